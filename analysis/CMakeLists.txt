add_library(seamfuzz_analysis STATIC)
seamfuzz_sources(seamfuzz_analysis *.cpp epsilon/*.cpp formula/*.cpp)
target_link_libraries(seamfuzz_analysis PUBLIC seamfuzz_fuzz PRIVATE seamfuzz::kernels seamfuzz_oracle Boost::boost Threads::Threads)
