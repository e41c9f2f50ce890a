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

      - alert: TaotaoCacheKeepsEmptying
        expr: increase(taotao_cache_epoch_changes_total[15m]) > 5
        labels: { severity: warning }
        annotations:
          summary: Redis keeps restarting, failing over or evicting the change log. Set maxmemory-policy to volatile-lru.

      - alert: TaotaoRowsChangedWithoutSync
        expr: increase(taotao_cache_audit_differences_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: Cached entries differed from MySQL. Something writes rows without calling sync.
