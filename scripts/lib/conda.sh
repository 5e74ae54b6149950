# shellcheck shell=bash
# Sourced after setup.sh: programs that Debian lacks come from conda-forge, into target/tools.

# need_conda_packages FOLDER WHAT ARGUMENT...: installs once, and puts the programs first on PATH.
need_conda_packages() {
  local prefix="$PWD/target/tools/$1" what=$2
  shift 2
  if [ "$(cat "$prefix/installed" 2>/dev/null)" != "$*" ]; then
    command -v micromamba >/dev/null || fail "$what is missing, and so is micromamba, which could install it"
    echo "Installing $what from conda-forge"
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" ||
      fail "could not install $what"
    echo "$*" >"$prefix/installed"
  fi
  PATH="$prefix/bin:$PATH"
}

# need_program NAME VERSION: one that is already on PATH will do.
need_program() {
  command -v "$1" >/dev/null || need_conda_packages "$1" "$1" "$1=$2"
}
