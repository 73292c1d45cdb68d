find_path(SEAMFUZZ_MUSTACHE kainjow/mustache.hpp REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(seamfuzz_reports STATIC ${sources})
target_include_directories(seamfuzz_reports SYSTEM PRIVATE ${SEAMFUZZ_MUSTACHE})
target_link_libraries(seamfuzz_reports PUBLIC seamfuzz_results PRIVATE $<BUILD_INTERFACE:fmt::fmt> $<INSTALL_INTERFACE:fmt>
                      $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
seamfuzz_embed(seamfuzz_reports seamfuzz::reports ${CMAKE_CURRENT_SOURCE_DIR}/assets *)
