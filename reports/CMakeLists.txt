find_path(SEAMFUZZ_MUSTACHE kainjow/mustache.hpp REQUIRED)

add_library(seamfuzz_reports STATIC)
seamfuzz_sources(seamfuzz_reports *.cpp)
target_include_directories(seamfuzz_reports SYSTEM PRIVATE ${SEAMFUZZ_MUSTACHE})
target_link_libraries(seamfuzz_reports PUBLIC seamfuzz_results $<BUILD_INTERFACE:fmt::fmt> $<INSTALL_INTERFACE:fmt> PRIVATE
                      $<BUILD_INTERFACE:Boost::boost> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
seamfuzz_embed(seamfuzz_reports seamfuzz::reports ${CMAKE_CURRENT_SOURCE_DIR}/assets *)
