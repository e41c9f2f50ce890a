#!/bin/sh
# Usage: form-cluster.sh <six addresses>. Does nothing if they already form a cluster.
set -eu

nodes=""
for address in "$@"; do
  until redis-cli -h "$address" ping | grep -q PONG; do sleep 1; done
  nodes="$nodes $address:6379"
done
if redis-cli -h "$1" cluster info | grep -q cluster_slots_assigned:16384; then exit 0; fi
# shellcheck disable=SC2086 # One argument per node.
exec redis-cli --cluster create $nodes --cluster-replicas 1 --cluster-yes
