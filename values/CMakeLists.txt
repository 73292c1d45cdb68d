add_library(seamfuzz_values INTERFACE)
add_library(seamfuzz::values ALIAS seamfuzz_values)
target_include_directories(seamfuzz_values INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(seamfuzz_values INTERFACE cxx_std_17)
