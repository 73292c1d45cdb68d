# orient/ is a project of its own, since its peers are measured with g++.
add_subdirectory(faults)

if(SEAMFUZZ_BENCHMARKS)
  find_package(benchmark REQUIRED)
  find_package(CGAL 5.4 REQUIRED)
  add_library(sweep_peer OBJECT sweep/cgal.cpp)
  target_link_libraries(sweep_peer PRIVATE seamfuzz::values CGAL::CGAL)
  add_executable(sweep_bench sweep/main.cpp)
  target_link_libraries(sweep_bench PRIVATE sweep_peer seamfuzz_fuzz benchmark::benchmark)
endif()
