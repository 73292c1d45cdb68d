# A user's project: against an installed seamfuzz, or with SEAMFUZZ_SOURCE against the headers alone.
cmake_minimum_required(VERSION 3.22)
project(consumer CXX)
enable_testing()

if(SEAMFUZZ_SOURCE)
  include(FetchContent)
  FetchContent_Declare(seamfuzz SOURCE_DIR ${SEAMFUZZ_SOURCE})
  FetchContent_MakeAvailable(seamfuzz)
else()
  find_package(seamfuzz 0.1 REQUIRED)
endif()

add_library(game STATIC game.cpp)
target_link_libraries(game PRIVATE seamfuzz::kernels)

if(NOT SEAMFUZZ_SOURCE)
  seamfuzz_add_kernel(game_kernel SOURCES adapter.cpp LIBRARIES game ARGS --cases 2000 --seed 1)
  seamfuzz_add_kernel(gap_kernel SOURCES gap_adapter.cpp LIBRARIES game ARGS --cases 20000 --seed 1)
  set_tests_properties(gap_kernel PROPERTIES PASS_REGULAR_EXPRESSION "orient/logic.*line .*game.cpp:")
  seamfuzz_add_fuzzer(game_fuzzer SOURCES adapter.cpp LIBRARIES game)
  seamfuzz_add_fuzzer(overflow_fuzzer SOURCES adapter.cpp LIBRARIES game RANGE 30000)
  target_link_options(overflow_fuzzer PRIVATE -fsanitize=address)
endif()
