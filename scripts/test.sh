#!/usr/bin/env bash
# Installs what is missing and runs every test, those in the real window too. It needs no display.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/lib/setup.sh"
source scripts/lib/steps.sh

install_tools() {
  local packages=(webkit2gtk-driver xvfb xauth openbox xdotool postgresql util-linux mount fonts-dejavu-core curl openssl iproute2 xz-utils)
  [ -n "${CHROMIUM:-}" ] || command -v chromium >/dev/null || command -v google-chrome >/dev/null || packages+=(chromium)
  [ -n "${FIREFOX:-}" ] || command -v firefox-esr >/dev/null || command -v firefox >/dev/null || packages+=(firefox-esr)
  need_packages "${packages[@]}"
  # The page's tests run faster in this one, which not every distribution has.
  ! apt-cache show chromium-headless-shell >/dev/null 2>&1 || need_packages chromium-headless-shell
  need_node_modules
}

prepare_browsers() {
  step "Installing the tests' tools" install_tools
  step "Building the browser version" env -u RUSTC_WORKSPACE_WRAPPER scripts/package.sh web
}

# A folder with an index.js is run in one process.
suites() {
  local suite files
  for suite; do
    files=("tests/$suite"/*.test.js)
    [ ! -f "tests/$suite/index.js" ] || files=("tests/$suite/index.js")
    step "tests/$suite" node --test --test-reporter=spec --test-concurrency=1 "${files[@]}"
  done
}

need_rust
need_web_view
beside prepare_browsers
# This also builds the app, the server and the bridge, which the Node suites run.
step "Building the tests" cargo test --locked --workspace --no-run
gather

# Each suite spends part of its time waiting, so three at once keep two cores busy.
beside suites page
beside suites window classes web
step "Rust tests" cargo test --locked --workspace --no-fail-fast
suites structure packaging faults
gather
