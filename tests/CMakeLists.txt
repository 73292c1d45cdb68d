find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB library_sources CONFIGURE_DEPENDS
     support/*.cpp kernels/*.cpp oracle/*.cpp results/*.cpp fuzz/*.cpp reports/*.cpp)
add_executable(library_tests ${library_sources})
target_link_libraries(library_tests PRIVATE
  seamfuzz::kernels seamfuzz_oracle seamfuzz_fuzz seamfuzz_json seamfuzz_reports
  Boost::boost GTest::gmock rapidcheck)
gtest_discover_tests(library_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS library)

# These run the program as its users do.
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(cli_tests ${cli_sources})
target_link_libraries(cli_tests PRIVATE GTest::gmock GTest::gtest_main nlohmann_json::nlohmann_json)
target_compile_definitions(cli_tests PRIVATE
  SEAMFUZZ_PROGRAM="$<TARGET_FILE:seamfuzz>" SEAMFUZZ_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  SEAMFUZZ_PLANTED_DIR="${PROJECT_BINARY_DIR}/bench/faults")
target_compile_options(cli_tests PRIVATE -O0)
add_dependencies(cli_tests seamfuzz planted_faults planted_twins)
gtest_discover_tests(cli_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS cli)

# The tests compile these themselves. This target shows them to the compiler's warnings and to clang-tidy.
add_library(sample_adapters OBJECT cli/kernels/adaptive_check.cpp cli/kernels/exact_conventions.cpp
            consumer/adapter.cpp consumer/game.cpp
            ${PROJECT_SOURCE_DIR}/cli/starters/my_kernel.cpp)
target_link_libraries(sample_adapters PRIVATE seamfuzz::adapter seamfuzz::kernels)
target_compile_options(sample_adapters PRIVATE -O0)

add_test(NAME Layers.BreachesAreCaught COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_layers_test.sh)

add_executable(level_fuzzer fuzzers/level_fuzzer.cpp)
target_link_libraries(level_fuzzer PRIVATE seamfuzz_fuzz)
target_link_options(level_fuzzer PRIVATE -fsanitize=fuzzer)
if(SEAMFUZZ_FUZZ_READERS)
  # libFuzzer writes to the first folder, and only reads the second.
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/level-corpus)
  add_test(NAME LevelReaders.SurviveFuzzing
           COMMAND level_fuzzer -seed=1 -runs=40000 -max_len=1000 -verbosity=0
                   level-corpus ${CMAKE_CURRENT_SOURCE_DIR}/samples/levels)
  set_tests_properties(LevelReaders.SurviveFuzzing PROPERTIES LABELS library)
endif()
