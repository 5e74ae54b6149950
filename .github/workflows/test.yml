name: Test

on:
  push:
    branches: ['**']
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # The checks get actionlint and cargo-deny through it.
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - name: Let the tests mount a small disk in a namespace of their own
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
