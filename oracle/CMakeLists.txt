find_package(CGAL 5.4 REQUIRED)

add_library(seamfuzz_oracle STATIC)
seamfuzz_sources(seamfuzz_oracle *.cpp)
# Private, since CGAL's target brings compiler flags with it.
target_link_libraries(seamfuzz_oracle PUBLIC seamfuzz::values
                      PRIVATE $<BUILD_INTERFACE:CGAL::CGAL> $<INSTALL_INTERFACE:gmp>)
# CGAL's own checks refuse the flat and self-crossing rings that are asked about on purpose.
target_compile_definitions(seamfuzz_oracle PRIVATE CGAL_NDEBUG)
