add_library(seamfuzz_level STATIC)
seamfuzz_sources(seamfuzz_level *.cpp readers/*.cpp)
target_link_libraries(seamfuzz_level PUBLIC seamfuzz_results seamfuzz_input
                      PRIVATE seamfuzz_oracle Boost::boost nlohmann_json::nlohmann_json PkgConfig::stb PkgConfig::assimp)
set_source_files_properties(box_index.cpp PROPERTIES COMPILE_DEFINITIONS BOOST_ALLOW_DEPRECATED_HEADERS)

if(SEAMFUZZ_FUZZ_READERS)
  file(GLOB readers readers/*.cpp)
  set_source_files_properties(${readers} PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
  target_compile_options(seamfuzz_input PRIVATE -fsanitize=fuzzer-no-link)
endif()
