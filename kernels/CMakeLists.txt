add_library(seamfuzz_kernels INTERFACE)
add_library(seamfuzz::kernels ALIAS seamfuzz_kernels)
target_include_directories(seamfuzz_kernels INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(seamfuzz_kernels INTERFACE seamfuzz::values)
target_compile_features(seamfuzz_kernels INTERFACE cxx_std_17)
# Compilers fuse multiply-add by default where the processor has it, which changes near-collinear signs.
target_compile_options(seamfuzz_kernels INTERFACE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
