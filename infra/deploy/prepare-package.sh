#!/bin/sh
# Builds the command before it is packed, by pnpm, by npm, or by npm installing from a git URL.
set -eu

case "${npm_lifecycle_event:-} ${npm_execpath:-}" in
  'prepare '*/np[mx]-cli.js) ;;
  # npm runs `prepare` after `prepack`, and pnpm runs it after every install.
  'prepack '*/np[mx]-cli.js | 'prepare '*) exit 0 ;;
  *) exec pnpm build ;;
esac

# npm knows nothing of the workspace, so pnpm installs it.
pnpm="$(node -p "require('./package.json').packageManager")"
# `npm install --global` hands its flags down, and npx would then look in the wrong place.
unset npm_config_global npm_config_prefix npm_config_location
CI=true npx --yes "$pnpm" install --frozen-lockfile --ignore-scripts >&2
npx --yes "$pnpm" build >&2
