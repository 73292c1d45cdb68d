file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(seamfuzz_fuzz STATIC ${sources})
target_link_libraries(seamfuzz_fuzz
  PUBLIC seamfuzz::adapter seamfuzz_results
  PRIVATE seamfuzz::kernels seamfuzz_oracle seamfuzz_json Boost::boost ${SEAMFUZZ_LIBFUZZER} Threads::Threads)

# Only the kernels' branches guide libFuzzer, not the harness's own.
set_source_files_properties(builtin/builtin.cpp builtin/games.cpp
  PROPERTIES COMPILE_OPTIONS -fsanitize-coverage=inline-8bit-counters)
