add_library(seamfuzz_adapter INTERFACE)
add_library(seamfuzz::adapter ALIAS seamfuzz_adapter)
target_include_directories(seamfuzz_adapter INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(seamfuzz_adapter INTERFACE seamfuzz::values)
