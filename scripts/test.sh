#!/usr/bin/env bash
# Installs what is missing and runs every test, those in the real window too. It needs no display.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/lib/setup.sh"

need_rust
need_web_view
need_packages webkit2gtk-driver xvfb xauth openbox xdotool postgresql util-linux mount fonts-dejavu-core curl openssl iproute2
[ -n "${CHROMIUM:-}" ] || command -v chromium >/dev/null || command -v google-chrome >/dev/null || need_packages chromium
# The page's tests run faster in this one, which not every distribution has.
! apt-cache show chromium-headless-shell >/dev/null 2>&1 || need_packages chromium-headless-shell
[ -n "${FIREFOX:-}" ] || command -v firefox-esr >/dev/null || command -v firefox >/dev/null || need_packages firefox-esr
need_node_modules

# This also builds the app, the server and the bridge, which the page and window tests run.
cargo test --locked --workspace
scripts/package.sh web
node --test --test-reporter=spec --test-concurrency=2 tests/structure/*.test.js tests/packaging/*.test.js tests/classes/*.test.js tests/faults/*.test.js tests/page/*.test.js tests/window/*.test.js tests/web/*.test.js
