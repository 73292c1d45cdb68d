file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(seamfuzz ${sources})
target_link_libraries(seamfuzz PRIVATE seamfuzz_fuzz seamfuzz_reports seamfuzz_json CLI11::CLI11 fmt::fmt)
target_compile_definitions(seamfuzz PRIVATE SEAMFUZZ_VERSION="${PROJECT_VERSION}")
set_target_properties(seamfuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Nothing in it is hot, and optimising CLI11 takes as long as compiling it.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
