# Prometheus rules. They expect the scrape jobs `taotao-rest` and `taotao-admin`.
groups:
  - name: taotao
    rules:
      - alert: TaotaoDown
        expr: up{job=~"taotao-(rest|admin)"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: A process does not answer, or refuses the scrape's sync token.

      - alert: TaotaoReadsFailing
        expr: sum(rate(taotao_cache_reads_total{source="failed"}[5m])) / sum(rate(taotao_cache_reads_total[5m])) > 0.01
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Over 1% of reads fail. MySQL is down or overloaded.

      - alert: TaotaoSavesNotLive
        expr: max(taotao_outbox_age_seconds) > 30
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: Saves are stored, but shoppers may not see them. Run taotao doctor with admin's settings.

      - alert: TaotaoServingExpired
        expr: increase(taotao_cache_reads_total{source="stale"}[5m]) > 0
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: rest cannot reach MySQL, and serves expired entries.

      - alert: TaotaoRedisUnusable
        expr: taotao_cache_log_trusted == 0
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: rest cannot rely on Redis, so its reads go to MySQL. Run taotao doctor.

      - alert: TaotaoRedisNodeFailing
        expr: taotao_cache_breaker_open == 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: A Redis node keeps failing, and is passed by.

      - alert: TaotaoWorkersFailing
        expr: taotao_workers_answering < taotao_workers_configured or increase(taotao_workers_replaced_total[15m]) > 3
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: A worker of rest stays away, or workers keep ending. rest's log says why.

      - alert: TaotaoCacheKeepsEmptying
        expr: increase(taotao_cache_epoch_changes_total[15m]) > 5
        labels: { severity: warning }
        annotations:
          summary: Redis or MySQL keeps restarting or failing over, or Redis evicts the change log. Set maxmemory-policy to volatile-lru.

      - alert: TaotaoWebhooksWaiting
        expr: max by (receiver) (taotao_webhook_waiting_seconds) > 600
        labels: { severity: warning }
        annotations:
          summary: A webhook receiver has accepted nothing for 10 minutes. The console's cache page has the cause.

      # A shop that never follows the binlog has chosen the 60 s limit, and gets none of the next three.
      - alert: TaotaoBinlogNotFollowed
        expr: max(taotao_cache_binlog_followed) == 0 and max(max_over_time(taotao_cache_binlog_followed[1d])) == 1
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: No admin follows the binlog any more, so a row changed by SQL can be 60 s old. Run taotao doctor with admin's settings.

      - alert: TaotaoBinlogBehind
        expr: max(taotao_binlog_behind_seconds and taotao_binlog_following == 1) > 5
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: Rows changed by SQL take over 5 s to reach shoppers.

      - alert: TaotaoRowsChangedWithoutSync
        expr: increase(taotao_cache_audit_differences_total[15m]) > 0 and min_over_time(taotao_cache_binlog_followed[16m]) == 1
        labels: { severity: warning }
        annotations:
          summary: Cached entries differed from MySQL while the binlog was followed. Something changes rows without logging them.
