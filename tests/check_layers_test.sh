#!/usr/bin/env bash
# The layering rule lets a lawful include through, and names each unlawful one.
set -euo pipefail
check=$(realpath "$(dirname "$0")/../scripts/check-layers")
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

# expect pass|fail FILE INCLUDE
expect() {
  rm -rf "${tree:?}"/*
  mkdir -p "$tree/$(dirname "$2")"
  echo "#include $3" >"$tree/$2"
  local got=pass
  "$check" "$tree" >/dev/null 2>&1 || got=fail
  [[ $got == "$1" ]] || { echo "$2 including $3 should $1" >&2; exit 1; }
}

expect pass fuzz/a.cpp '"oracle/oracle.hpp"'
expect pass oracle/a.cpp '<CGAL/Mpzf.h>'
expect pass kernels/a.hpp '<cmath>'
expect fail fuzz/a.cpp '<CGAL/Mpzf.h>'
expect fail fuzz/a.cpp '"reports/text.hpp"'
expect fail fuzz/a.cpp '<iostream>'
expect fail fuzz/adapter/seamfuzz/a.hpp '"fuzz/cases/case.hpp"'
expect fail reports/a.cpp '"fuzz/cases/case.hpp"'
expect fail reports/a.cpp '<seamfuzz/kernels/exact.hpp>'
expect fail oracle/a.cpp '<seamfuzz/concepts.hpp>'
expect fail kernels/a.hpp '<boost/multiprecision/cpp_int.hpp>'
expect fail cli/a.cpp '"oracle/oracle.hpp"'
