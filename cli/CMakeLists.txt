find_package(tomlplusplus 3 REQUIRED)

add_library(seamfuzz_options OBJECT names.cpp option_values.cpp)
target_link_libraries(seamfuzz_options PRIVATE seamfuzz_core fmt::fmt)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(names|option_values).cpp$")
add_executable(seamfuzz ${sources} $<TARGET_OBJECTS:seamfuzz_options>)
add_executable(seamfuzz::seamfuzz ALIAS seamfuzz)
target_link_libraries(seamfuzz PRIVATE
  seamfuzz_fuzz seamfuzz_reports seamfuzz_json CLI11::CLI11 fmt::fmt tomlplusplus::tomlplusplus)
target_link_options(seamfuzz PRIVATE LINKER:--dynamic-list=${PROJECT_SOURCE_DIR}/cmake/coverage-symbols.list)
# See comparisons.hpp and builtin_coverage.hpp in fuzz/engines.
target_link_options(seamfuzz PRIVATE LINKER:--wrap=__sanitizer_cov_8bit_counters_init
  LINKER:--defsym=__wrap___sanitizer_cov_8bit_counters_init=seamfuzz_hold_counters)
foreach(hook cmp2 cmp4 cmp8 const_cmp2 const_cmp4 const_cmp8 switch)
  target_link_options(seamfuzz PRIVATE LINKER:--defsym=__sanitizer_cov_trace_${hook}=seamfuzz_trace_${hook})
endforeach()
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}} -ffp-contract=off" flags)
string(REPLACE "\"" "'" flags "${flags}")
set_source_files_properties(run.cpp PROPERTIES COMPILE_DEFINITIONS
  "SEAMFUZZ_COMPILER=\"clang ${CMAKE_CXX_COMPILER_VERSION}\";SEAMFUZZ_FLAGS=\"${flags}\"")
target_compile_definitions(seamfuzz PRIVATE SEAMFUZZ_VERSION="${PROJECT_VERSION}")
set_target_properties(seamfuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
seamfuzz_embed(seamfuzz seamfuzz::cli ${CMAKE_CURRENT_SOURCE_DIR}/starters *)
# Nothing in them is hot, and optimising CLI11 or toml++ takes as long as compiling it.
set_source_files_properties(main.cpp config.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_library(seamfuzz_fuzzer STATIC fuzzer/entry.cpp $<TARGET_OBJECTS:seamfuzz_options>)
add_library(seamfuzz::fuzzer ALIAS seamfuzz_fuzzer)
target_link_libraries(seamfuzz_fuzzer PRIVATE seamfuzz_core seamfuzz_reports)
