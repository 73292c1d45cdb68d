#!/usr/bin/env bash
# Makes the traced build of a kernel: the same code, unoptimised, and reporting both sides of each
# comparison. It only steers the search.
#
# Usage: build-traced.sh Clang|GNU alone|beside OBJECTS COMMAND...
#
# COMMAND compiles or links, and has `-o FILE`. This writes FILE.traced, and takes X.traced in place
# of any input X that has one. With `beside` it then runs COMMAND itself, whose status is all that
# counts, so it can be CMake's launcher. OBJECTS is `-`, or a folder of files that list the objects
# of static libraries, one on each line.
set -uo pipefail
compiler=$1 mode=$2 objects=$3
shift 3
flags=(-O0 -gdwarf-4 -g1 -w -fno-omit-frame-pointer -fno-lto)

# clang has no hook for comparisons of floats, so a call goes before each one in its LLVM text.
add_hooks() {
  local type
  sed -E 's/^.* = [fi]cmp ([a-z]+ )+(float|double|x86_fp80|i32|i64) ([^ ,]+), ([^ ,]+)(, !dbg ![0-9]+)?$/  call void @seamfuzz_trace_\2(\2 \3, \2 \4)\5\n&/'
  for type in float double x86_fp80 i32 i64; do
    echo "declare void @seamfuzz_trace_$type($type, $type)"
  done
}

build() {
  local words=() sources=() word previous='' output='' i archive
  for word; do
    if [[ $previous == -o ]]; then
      output=$word.traced
      word=$output
    elif [[ $word == -fsanitize-coverage=* || $word == -fsanitize=fuzzer-no-link ]]; then
      continue
    elif [[ $word == *.o && -f $word.traced ]]; then
      word+=.traced
    elif [[ $word == *.a && $objects != - && ! -v archive ]]; then
      archive=$work/traced.a
      cat "$objects"/* | while read -r i; do
        [[ ! -f $i.traced ]] || echo "$i.traced"
      done | xargs -d '\n' ar qcs "$archive"
      words+=("$archive")
    elif [[ $word =~ \.(cpp|cc|cxx|c|C|c\+\+)$ && $previous != -include ]]; then
      sources+=("${#words[@]}")
    fi
    words+=("$word")
    previous=$word
  done
  rm -f "$output"
  if [[ $compiler != Clang ]]; then
    "${words[@]}" "${flags[@]}" -fsanitize-coverage=trace-cmp
    return
  fi
  local others=("${words[@]}")
  for i in "${sources[@]}"; do unset 'others[i]'; done
  for i in "${sources[@]}"; do
    "${others[@]}" "${flags[@]}" -S -emit-llvm "${words[i]}" -o - | add_hooks >"$work/$i.ll" || return
    words[i]=$work/$i.ll
  done
  "${words[@]}" "${flags[@]}"
}

work=$(mktemp -d) || exit
trap 'rm -rf "$work"' EXIT
if [[ $mode == alone ]]; then
  build "$@"
else
  build "$@" >"$work/log" 2>&1 && traced=yes
  "$@" || exit
  [[ -v traced ]] || echo "seamfuzz: this has no traced build, so its comparisons will not steer the search:
$(head -n 5 "$work/log")" >&2
fi
