# shellcheck shell=bash
# Sourced after setup.sh: compiles the engine for browsers.
source scripts/lib/conda.sh

WASM_TARGET=wasm32-unknown-unknown
# conda-forge has both the compiler and this target's standard library in this version.
WASM_CONDA_RUST=1.96.0

has_wasm_target() {
  [ -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]
}

# It may put another Rust first on PATH, so call it in a subshell.
need_wasm_target() {
  has_wasm_target && return 0
  if [ ! -d target/tools/rust-wasm ] && rustup target add "$WASM_TARGET" 2>/dev/null; then
    return 0
  fi
  need_conda_packages rust-wasm "Rust for WebAssembly (rustup could not add $WASM_TARGET)" --no-deps \
    "rust=$WASM_CONDA_RUST" rust-std-{"$(rustc --print host-tuple)","$WASM_TARGET"}"=$WASM_CONDA_RUST"
  has_wasm_target || fail "this Rust has no standard library for $WASM_TARGET"
}

# build_engine FOLDER: writes engine.js, opening.xz, rest.xz and atlas.xz there.
build_engine() {
  local builds=${CARGO_TARGET_DIR:-target}
  (
    need_wasm_target
    # Hints take three times as long without the vector instructions. Even when it optimises for
    # size, LLVM gives functions marked #[inline] six times the allowance of others.
    export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-feature=+simd128 -C llvm-args=--inlinehint-threshold=30 -C llvm-args=--inline-threshold=15 -C link-arg=--emit-relocs -C link-arg=--export=__stack_pointer"
    cargo build --locked --profile web --package pino-web --target "$WASM_TARGET"
  )
  # With the whole workspace's features, it shares its libraries with the tests' build.
  cargo build --locked --quiet --workspace --bin pino-bindgen
  local cut=("$builds/debug/pino-bindgen" "$builds/$WASM_TARGET/web/pino_web.wasm" packaging/web/rehearsal.js)
  local atlas=src-tauri/engine/src/games/resta1/data/atlas.bin parts=$builds/$WASM_TARGET/web/parts
  # Cutting and packing take half a minute, so they are done again only after a change.
  if [ ! -f "$parts/done" ] || [ -n "$(find "${cut[@]}" "$atlas" scripts/lib/wasm.sh -newer "$parts/done")" ]; then
    rm -rf "$parts"
    "${cut[@]}" "$parts"
    need_packages xz-utils
    local pack=(xz --check=crc32 --threads=1) options=--lzma2=preset=9e,dict=4MiB,pb=0
    "${pack[@]}" "$options" "$parts"/{opening,rest}
    "${pack[@]}" "$options,lc=0" <"$atlas" >"$parts/atlas.xz"
    touch "$parts/done"
  fi
  mkdir -p "$1"
  cp "$parts"/{engine.js,*.xz} "$1"
}
