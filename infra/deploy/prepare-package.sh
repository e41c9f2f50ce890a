#!/bin/sh
# npm runs this before it packs, and when it installs from a git URL. It knows nothing of the workspace, so pnpm builds.
set -eu

# pnpm runs it after every install, where no build is wanted.
case "${npm_config_user_agent:-}" in pnpm/*) exit 0 ;; esac

pnpm="$(node -p "require('./package.json').packageManager")"
# `npm install --global` hands its flag down, and npx would then look in the wrong place.
unset npm_config_global npm_config_prefix npm_config_location
CI=true npx --yes "$pnpm" install --frozen-lockfile --ignore-scripts >&2
npx --yes "$pnpm" build >&2
