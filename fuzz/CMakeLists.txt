# The core judges one function, and is all that a plain libFuzzer program needs.
file(GLOB core CONFIGURE_DEPENDS
     cases/*.cpp functions/*.cpp generators/*.cpp judging/*.cpp operations/*.cpp probing/*.cpp process/*.cpp
     engines/case_bytes.cpp engines/feedback.cpp engines/variation.cpp)
add_library(seamfuzz_core STATIC ${core})
target_link_libraries(seamfuzz_core PUBLIC seamfuzz::adapter seamfuzz_results PRIVATE seamfuzz_oracle)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${core})
add_library(seamfuzz_fuzz STATIC ${sources})
target_link_libraries(seamfuzz_fuzz
  PUBLIC seamfuzz_core
  PRIVATE seamfuzz::kernels seamfuzz_oracle seamfuzz_json Boost::boost nlohmann_json::nlohmann_json PkgConfig::stb
          ${SEAMFUZZ_LIBFUZZER} Threads::Threads ${CMAKE_DL_LIBS})

set_source_files_properties(level/box_index.cpp PROPERTIES COMPILE_DEFINITIONS BOOST_ALLOW_DEPRECATED_HEADERS)

if(SEAMFUZZ_FUZZ_READERS)
  file(GLOB readers level/readers/*.cpp input/encoding.cpp)
  set_source_files_properties(${readers} PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endif()

# Only the kernels' branches guide libFuzzer, not the harness's own.
set_source_files_properties(builtin/adaptive.cpp builtin/builtin.cpp builtin/games.cpp
  PROPERTIES COMPILE_OPTIONS -fsanitize-coverage=inline-8bit-counters)

# The program carries its headers and runners with it, so it works wherever it is copied.
seamfuzz_embed(seamfuzz_fuzz seamfuzz::fuzz
  ${PROJECT_SOURCE_DIR}/values seamfuzz/*.hpp
  ${PROJECT_SOURCE_DIR}/kernels seamfuzz/*.hpp
  ${CMAKE_CURRENT_SOURCE_DIR}/adapter seamfuzz/*.hpp
  ${CMAKE_CURRENT_SOURCE_DIR}/sources runners/*)
