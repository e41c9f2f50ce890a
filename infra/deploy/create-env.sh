#!/bin/sh
# Writes the .env that Compose reads, with fresh passwords.
set -eu
cd "$(dirname "$0")"

mode="${1:-single}"
public_url="${2:-http://localhost:8081}"
if [ ! -f "compose.$mode.yaml" ]; then
  echo "Usage: create-env.sh [single | sentinel | cluster] [the shop's public URL]" >&2
  exit 1
fi
if [ -e .env ]; then
  echo "$PWD/.env exists, and may hold the passwords of your data. Edit it instead." >&2
  exit 1
fi

umask 077
{
  echo "COMPOSE_FILE=compose.yaml:compose.$mode.yaml"
  echo "PUBLIC_URL=${public_url%/}"
  for name in MYSQL_ROOT_PASSWORD MYSQL_ADMIN_PASSWORD MYSQL_REST_PASSWORD REDIS_PASSWORD SYNC_TOKEN; do
    echo "$name=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')"
  done
} > .env
echo "Wrote $PWD/.env"
