#!/usr/bin/env bash
# Installs what is missing and runs the formatters, linters and type checks.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/lib/setup.sh"

need_rust
need_web_view
need_packages git shellcheck
need_node_modules

cargo fmt --all --check
npm run --silent format:check
npm run --silent lint
npm run --silent typecheck
git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck --external-sources
cargo clippy --locked --workspace --all-targets -- -D warnings
