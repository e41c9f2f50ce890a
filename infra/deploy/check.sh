#!/bin/sh
# Checks what can be checked without a Docker engine. Needs docker-compose, promtool, actionlint and shellcheck.
set -eu
cd "$(dirname "$0")"

shellcheck ./*.sh scripts/*.sh ../../.ci/run
actionlint ../../.github/workflows/*.yaml
promtool test rules alerts.test.yaml

# On a copy, so that a real .env is neither read nor replaced.
copy="$(mktemp -d)"
trap 'rm -rf "$copy"' EXIT
cp -R ./* "$copy"
for mode in single sentinel cluster; do
  rm -f "$copy/.env"
  "$copy/create-env.sh" "$mode" > /dev/null
  (cd "$copy" && docker-compose config --quiet)
  echo "The Compose files for $mode are valid."
done
