add_library(seamfuzz_results INTERFACE)
target_link_libraries(seamfuzz_results INTERFACE seamfuzz::values)

add_library(seamfuzz_json STATIC)
seamfuzz_sources(seamfuzz_json *.cpp)
target_link_libraries(seamfuzz_json PUBLIC seamfuzz_results PRIVATE nlohmann_json::nlohmann_json)
