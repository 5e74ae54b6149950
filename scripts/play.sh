#!/usr/bin/env bash
# Installs what is missing, builds the game and opens it.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/lib/setup.sh"

need_rust
need_web_view
exec cargo run --locked --release --bin pino-a-pino -- "$@"
