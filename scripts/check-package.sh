#!/usr/bin/env bash
# Checks the Linux packages in dist/: validates them, installs the .deb, plays it as an ordinary
# user away from the checkout, installs it again, and looks for the save. It removes the package
# afterwards, and touches nobody's own save.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/lib/setup.sh"
source packaging/common.sh

MAX_BYTES=5000000

command -v dpkg >/dev/null || fail "this check needs Debian, or a system derived from it"
deb=$PWD/dist/pino-a-pino_${VERSION}_$(dpkg --print-architecture).deb
rpm=$PWD/dist/pino-a-pino-$VERSION-1.$(uname -m).rpm
[[ -f $deb && -f $rpm ]] || fail "dist/ lacks the packages of $VERSION; run scripts/package.sh"
[ ! -e /usr/bin/pino-a-pino ] || fail "pino-a-pino is installed, and this check would remove it"

need_packages desktop-file-utils appstream lintian rpm util-linux webkit2gtk-driver xvfb openbox xdotool
need_node_modules
away=$(mktemp -d)
trap 'as_root dpkg --purge pino-a-pino >/dev/null 2>&1; rm -rf "$away"' EXIT

validate() {
  local package files=$away/files
  for package in "$deb" "$rpm"; do
    [ "$(wc -c <"$package")" -le $MAX_BYTES ] || fail "$package is over $MAX_BYTES bytes"
  done
  dpkg-deb --extract "$deb" "$files"
  desktop-file-validate "$files"/usr/share/applications/*.desktop
  appstreamcli validate --no-net "$files"/usr/share/metainfo/*.xml
  lintian --allow-root --fail-on error "$deb"
  # The .rpm cannot be installed here, but it must hold the very files that are about to be played.
  diff <(cd "$files" && find usr -type f -exec sha256sum {} + | sort) \
    <(rpm --dbpath "$away/rpm" -qp --qf '[%{FILEDIGESTS}  %{FILENAMES}\n]' "$rpm" | sed -n 's|^\([0-9a-f]\+  \)/|\1|p' | sort) ||
    fail "the .deb and the .rpm hold different files"
}

install_deb() {
  cp "$deb" "$away/package.deb"
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --reinstall "$away/package.deb" >/dev/null
}

# Root's Node and checkout may be closed to others, so the player gets copies.
prepare_player() {
  mkdir -p "$away/tests" "$away/home"
  cp -R tests/support tests/package "$away/tests/"
  cp package.json "$(node -p process.execPath)" "$away/"
  chmod -R a+rX "$away"
  [ "$(id -u)" -ne 0 ] || chown nobody "$away/home"
}

as_player() {
  local user=()
  [ "$(id -u)" -ne 0 ] || user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
  (cd "$away/home" && "${user[@]}" env -i PATH=/usr/bin:/bin HOME="$away/home" "$@")
}

validate
prepare_player
install_deb
[ "$(as_player pino-a-pino --version)" = "pino-a-pino $VERSION" ] || fail "--version does not say $VERSION"
[[ $(as_player pino-a-pino --help) == *Usage:* ]] || fail "--help does not show the usage"
as_player ../node ../tests/package/installed.js play
saved=$(find "$away/home" -name save.json -exec sha256sum {} +)
install_deb
sha256sum --check --quiet <<<"$saved" || fail "installing again changed the save"
as_player ../node ../tests/package/installed.js resume
echo "The packages pass"
