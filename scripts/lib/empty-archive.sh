#!/bin/sh
# Stands in for `ar` and `lib.exe` in check-targets.sh: it leaves an empty archive where one is asked for.
for argument; do
  case $argument in
    *.a | *.lib) printf '!<arch>\n' >"${argument#-out:}" && exit ;;
  esac
done
