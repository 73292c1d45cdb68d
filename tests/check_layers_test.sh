#!/usr/bin/env bash
# The layering rule lets a lawful include through, and names each unlawful one.
set -euo pipefail
check=$(realpath "$(dirname "$0")/../scripts/check-layers")
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

# expect pass|fail FILE INCLUDE [LINE OF CODE]
expect() {
  rm -rf "${tree:?}"/*
  mkdir -p "$tree/$(dirname "$2")"
  printf '#include %s\n%s\n' "$3" "${4:-}" >"$tree/$2"
  local got=pass
  "$check" "$tree" >/dev/null 2>&1 || got=fail
  [[ $got == "$1" ]] || { echo "$2 including $3 should $1" >&2; exit 1; }
}

expect pass fuzz/cases/a.cpp '"oracle/oracle.hpp"'
expect pass oracle/a.cpp '<CGAL/Mpzf.h>'
expect pass kernels/a.hpp '<cmath>'
expect fail fuzz/cases/a.cpp '<CGAL/Mpzf.h>'
expect fail fuzz/cases/a.cpp '"reports/text.hpp"'
expect fail fuzz/cases/a.cpp '<iostream>'
expect fail fuzz/adapter/seamfuzz/a.hpp '"fuzz/cases/case.hpp"'
expect fail reports/a.cpp '"fuzz/cases/case.hpp"'
expect fail reports/a.cpp '<seamfuzz/kernels/exact.hpp>'
expect fail oracle/a.cpp '<seamfuzz/concepts.hpp>'
expect fail kernels/a.hpp '<boost/multiprecision/cpp_int.hpp>'
expect pass fuzz/engines/a.cpp '"fuzz/cases/case.hpp"'
expect fail fuzz/cases/a.cpp '"fuzz/engines/engines.hpp"'
expect fail fuzz/cases/a.cpp '"oracle/predicates.hpp"'
expect fail fuzz/unlisted/a.cpp '"fuzz/cases/case.hpp"'
expect fail unlisted/a.cpp '"values/type.hpp"'
expect fail level/a.cpp '"fuzz/cases/case.hpp"'
expect fail input/a.cpp '"results/results.hpp"'
expect fail analysis/a.cpp '"reports/text.hpp"'
expect fail app/a.cpp '"cli/terminal.hpp"'
expect pass reports/a.cpp '<string>' 'if (key == "boundary") return;'
expect fail reports/a.cpp '<string>' 'if (op == "hull") return;'
expect fail reports/a.cpp '<string>' 'if (op.starts_with("point-in-")) return;'
