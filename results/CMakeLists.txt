add_library(seamfuzz_results INTERFACE)
target_link_libraries(seamfuzz_results INTERFACE seamfuzz::values)

add_library(seamfuzz_json STATIC advice_json.cpp json_reader.cpp json_values.cpp json_writer.cpp level_json.cpp)
target_link_libraries(seamfuzz_json PUBLIC seamfuzz_results PRIVATE nlohmann_json::nlohmann_json)
