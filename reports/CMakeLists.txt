file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(seamfuzz_reports STATIC ${sources})
target_link_libraries(seamfuzz_reports PUBLIC seamfuzz_results PRIVATE fmt::fmt)
