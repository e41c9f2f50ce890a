# promtool test rules infra/deploy/alerts.test.yaml
rule_files: [alerts.yaml]
tests:
  # Ten minutes with only the blips of a failover, then ten with every fault.
  - interval: 1m
    input_series:
      - { series: 'up{job="taotao-rest"}', values: 1x10 0x9 }
      - { series: 'taotao_cache_reads_total{source="memory"}', values: 0+1000x20 }
      - { series: 'taotao_cache_reads_total{source="failed"}', values: 0+1x10 110+100x9 }
      - { series: 'taotao_cache_reads_total{source="stale"}', values: 0x10 5+5x9 }
      - { series: "taotao_outbox_age_seconds", values: 0 0 45 0x7 60+60x9 }
      - { series: "taotao_cache_log_trusted", values: 1 1 0 1x7 0x9 }
      - { series: 'taotao_cache_breaker_open{node="redis:6379"}', values: 0 0 1 0x7 1x9 }
      - { series: "taotao_cache_epoch_changes_total", values: 0 0 1x8 2+1x9 }
      - { series: "taotao_cache_audit_differences_total", values: 0x10 1x9 }
      - { series: "taotao_cache_binlog_followed", values: 1x20 }
      - { series: "taotao_binlog_following", values: 1x20 }
      - { series: "taotao_binlog_behind_seconds", values: 0 0 20 0x7 20x9 }
    alert_rule_test:
      - { alertname: TaotaoDown, eval_time: 3m, exp_alerts: [] }
      - alertname: TaotaoDown
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: critical, job: taotao-rest }
            exp_annotations:
              summary: A process does not answer, or refuses the scrape's sync token.
      - { alertname: TaotaoReadsFailing, eval_time: 3m, exp_alerts: [] }
      - alertname: TaotaoReadsFailing
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Over 1% of reads fail. MySQL is down or overloaded.
      - { alertname: TaotaoSavesNotLive, eval_time: 3m, exp_alerts: [] }
      - alertname: TaotaoSavesNotLive
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Saves are stored, but shoppers may not see them. Run taotao doctor with admin's settings.
      - { alertname: TaotaoServingExpired, eval_time: 3m, exp_alerts: [] }
      - alertname: TaotaoServingExpired
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning, source: stale }
            exp_annotations:
              summary: rest cannot reach MySQL, and serves expired entries.
      - { alertname: TaotaoRedisUnusable, eval_time: 3m, exp_alerts: [] }
      - alertname: TaotaoRedisUnusable
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: rest cannot rely on Redis, so its reads go to MySQL. Run taotao doctor.
      - { alertname: TaotaoRedisNodeFailing, eval_time: 3m, exp_alerts: [] }
      - alertname: TaotaoRedisNodeFailing
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning, node: "redis:6379" }
            exp_annotations:
              summary: A Redis node keeps failing, and is passed by.
      - { alertname: TaotaoCacheKeepsEmptying, eval_time: 3m, exp_alerts: [] }
      - alertname: TaotaoCacheKeepsEmptying
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Redis or MySQL keeps restarting or failing over, or Redis evicts the change log. Set maxmemory-policy to volatile-lru.
      - { alertname: TaotaoRowsChangedWithoutSync, eval_time: 3m, exp_alerts: [] }
      - alertname: TaotaoRowsChangedWithoutSync
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Cached entries differed from MySQL while the binlog was followed. Something changes rows without logging them.
      - { alertname: TaotaoBinlogNotFollowed, eval_time: 20m, exp_alerts: [] }
      - { alertname: TaotaoBinlogBehind, eval_time: 3m, exp_alerts: [] }
      - alertname: TaotaoBinlogBehind
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Rows changed by SQL take over 5 s to reach shoppers.

  # A shop that has an order service, and has never followed the binlog.
  - interval: 1m
    input_series:
      - { series: "taotao_cache_audit_differences_total", values: 0+50x20 }
      - { series: "taotao_cache_binlog_followed", values: 0x20 }
      - { series: "taotao_binlog_following", values: 0x20 }
    alert_rule_test:
      - { alertname: TaotaoRowsChangedWithoutSync, eval_time: 20m, exp_alerts: [] }
      - { alertname: TaotaoBinlogNotFollowed, eval_time: 20m, exp_alerts: [] }

  # One that stops following for ten minutes.
  - interval: 1m
    input_series:
      - { series: "taotao_cache_audit_differences_total", values: 0x9 50+50x9 500x10 }
      - { series: "taotao_cache_binlog_followed", values: 1x9 0x9 1x10 }
      - { series: "taotao_binlog_following", values: 1x9 0x9 1x10 }
      - { series: "taotao_binlog_behind_seconds", values: 0x9 60+60x9 0x10 }
    alert_rule_test:
      - alertname: TaotaoBinlogNotFollowed
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: No admin follows the binlog any more, so a row changed by SQL can be 60 s old. Run taotao doctor with admin's settings.
      - { alertname: TaotaoBinlogBehind, eval_time: 15m, exp_alerts: [] }
      - { alertname: TaotaoBinlogNotFollowed, eval_time: 22m, exp_alerts: [] }
      - { alertname: TaotaoRowsChangedWithoutSync, eval_time: 22m, exp_alerts: [] }

  # One receiver is away for three minutes, and another for good.
  - interval: 1m
    input_series:
      - { series: 'taotao_webhook_waiting_seconds{receiver="#1 https://a.example"}', values: 0+60x3 0x16 }
      - { series: 'taotao_webhook_waiting_seconds{receiver="#2 https://b.example"}', values: 0+60x20 }
    alert_rule_test:
      - { alertname: TaotaoWebhooksWaiting, eval_time: 3m, exp_alerts: [] }
      - alertname: TaotaoWebhooksWaiting
        eval_time: 11m
        exp_alerts:
          - exp_labels: { severity: warning, receiver: "#2 https://b.example" }
            exp_annotations:
              summary: A webhook receiver has accepted nothing for 10 minutes. The console's cache page has the cause.

  # One rest replaces a worker once, one cannot start a worker, and the workers of a third keep ending.
  - interval: 1m
    input_series:
      - { series: 'taotao_workers_configured{instance="once"}', values: 4x20 }
      - { series: 'taotao_workers_answering{instance="once"}', values: 4x8 3 4x10 }
      - { series: 'taotao_workers_replaced_total{instance="once"}', values: 0x8 1x11 }
      - { series: 'taotao_workers_configured{instance="short"}', values: 4x20 }
      - { series: 'taotao_workers_answering{instance="short"}', values: 3x20 }
      - { series: 'taotao_workers_replaced_total{instance="ending"}', values: 0+1x20 }
    alert_rule_test:
      - alertname: TaotaoWorkersFailing
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning, instance: short }
            exp_annotations:
              summary: A worker of rest stays away, or workers keep ending. rest's log says why.
          - exp_labels: { severity: warning, instance: ending }
            exp_annotations:
              summary: A worker of rest stays away, or workers keep ending. rest's log says why.
