#!/bin/sh
# doxdiff in one file. The first run unpacks the archive after these lines into the user's cache.
set -eu
home=${XDG_CACHE_HOME:-${HOME:-}/.cache}/doxdiff-program
program=$home/@DIGEST@
if [ ! -d "$program" ]; then
  # Exit code 1 would say that a gate has tripped.
  trap 'rm -rf "${part:-}"; echo "doxdiff: error: cannot unpack $0 into $home" >&2; exit 2' EXIT
  mkdir -p "$home"
  part=$(mktemp -d "$home/part-XXXXXX")
  tail -n +@ARCHIVE_LINE@ "$0" | tar -xzf - -C "$part"
  # Of two runs at once, the second finds the folder there.
  mv -T "$part" "$program" 2>/dev/null || rm -rf "$part"
  trap - EXIT
fi
exec "$program/loader" --library-path "$program/lib" "$program/doxdiff" "$@"
