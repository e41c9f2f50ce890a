#!/bin/sh
# Usage: start-redis.sh primary | cluster | replica <primary's address> | sentinel <primary's address>
# The configuration is written once, into the data volume, because Redis and Sentinel record failovers in it.
set -eu
role="$1"

configuration() {
  echo "requirepass $REDIS_PASSWORD"
  if [ "$role" = sentinel ]; then
    echo "port 26379"
    echo "sentinel monitor taotao $1 6379 2"
    echo "sentinel auth-pass taotao $REDIS_PASSWORD"
    echo "sentinel down-after-milliseconds taotao 3000"
    echo "sentinel failover-timeout taotao 15000"
    return
  fi
  echo "masterauth $REDIS_PASSWORD"
  # It holds only a cache. The change log has no expiry, so this policy never evicts it.
  echo 'save ""'
  echo "maxmemory-policy volatile-lru"
  case "$role" in
    replica) echo "replicaof $1 6379" ;;
    cluster) printf 'cluster-enabled yes\ncluster-node-timeout 3000\n' ;;
  esac
}

[ -s redis.conf ] || configuration "${2:-}" > redis.conf
if [ "$role" = sentinel ]; then exec redis-server redis.conf --sentinel; fi
exec redis-server redis.conf --maxmemory "$REDIS_MAXMEMORY"
