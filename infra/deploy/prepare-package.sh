#!/bin/sh
# Builds the command before it is packed, by pnpm, by npm, or by npm installing from a git URL.
set -eu

case "${npm_lifecycle_event:-} ${npm_config_user_agent:-}" in
  'prepack pnpm/'*) exec pnpm build ;;
  # pnpm runs `prepare` after every install, and npm runs it after `prepack`.
  *' pnpm/'* | 'prepack '*) exit 0 ;;
esac

# npm knows nothing of the workspace, so pnpm installs it.
pnpm="$(node -p "require('./package.json').packageManager")"
# `npm install --global` hands its flags down, and npx would then look in the wrong place.
unset npm_config_global npm_config_prefix npm_config_location
CI=true npx --yes "$pnpm" install --frozen-lockfile --ignore-scripts >&2
npx --yes "$pnpm" build >&2
