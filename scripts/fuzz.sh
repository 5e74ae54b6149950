#!/usr/bin/env bash
# Fuzzes each target of tests/fuzz with libFuzzer, for so many seconds (60 by default).
# An input that panics, takes over 2 s or needs over 256 MB stops it and is left in target/fuzz.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/lib/setup.sh"

seconds=${1:-60}
need_rust
host=$(rustc --print host-tuple)
coverage=(
  -Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 -Copt-level=2
  -Cllvm-args=-sanitizer-coverage-{inline-8bit-counters,pc-table,trace-compares}
)
# Naming the target keeps these flags off the build scripts.
RUSTFLAGS="${coverage[*]}" cargo build --locked -p pino-fuzz --features libfuzzer --example fuzz \
  --target "$host" --target-dir target/fuzz

for seeds in tests/saves tests/fuzz/seeds/*; do
  name=$(basename "$seeds")
  name=${name/saves/save}
  mkdir -p "target/fuzz/corpus/$name"
  PINO_FUZZ_TARGET=$name "target/fuzz/$host/debug/examples/fuzz" "target/fuzz/corpus/$name" "$seeds" \
    -max_total_time="$seconds" -timeout=2 -rss_limit_mb=256 -artifact_prefix="target/fuzz/$name-" \
    2>"target/fuzz/$name.log" || { tail -n 30 "target/fuzz/$name.log"; fail "$name has a finding"; }
  echo "$name: $(tail -n 1 "target/fuzz/$name.log")"
done
