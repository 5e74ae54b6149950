#!/usr/bin/env bash
# Fails if a crate of the app or the server, on any system, has a licence or a source that
# packaging/deny.toml does not allow, or if the notices that the packages carry cannot be written.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/lib/setup.sh"
source scripts/lib/conda.sh

need_rust
need_node_modules
need_program cargo-deny 0.19

cargo-deny --locked --workspace check --config packaging/deny.toml licenses sources
for package in pino-a-pino pino-ranking; do
  node scripts/licence-notices.js "$package" "$(rustc --print host-tuple)" >/dev/null
done
