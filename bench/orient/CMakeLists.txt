# Times the exact signs beside their peers. A project of its own, because it is built with g++:
#   cmake -S bench/orient -B build/bench-orient && cmake --build build/bench-orient
cmake_minimum_required(VERSION 3.22)

if(NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  set(CMAKE_CXX_COMPILER g++)
endif()
set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Flags of a release build")
project(seamfuzz_bench_orient LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE TRUE)
find_package(benchmark REQUIRED)
find_package(CGAL REQUIRED)
find_package(GEOS REQUIRED)
find_library(TET_LIBRARY tet REQUIRED)

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
set(SEAMFUZZ ${root}/build/seamfuzz CACHE FILEPATH "The program, which writes one contender")
include(generated.cmake)
include_directories(${root} ${root}/kernels ${root}/values)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion)

# Both programs share these, and so get the same inputs. The two libraries come compiled.
add_library(common OBJECT main.cpp inputs.cpp table.cpp libraries.cpp)
target_compile_options(common PRIVATE -ffp-contract=off)
target_link_libraries(common PUBLIC benchmark::benchmark GEOS::geos_c ${TET_LIBRARY})

# The header-only contenders get the given flags, and the compiler's default contraction.
function(add_orient_benchmark name)
  # A target of its own keeps CGAL's -frounding-math from the other files.
  add_library(${name}_cgal OBJECT cgal.cpp)
  target_link_libraries(${name}_cgal PRIVATE CGAL::CGAL)
  target_compile_options(${name}_cgal PRIVATE ${ARGN})
  add_executable(${name} adaptive.cpp generated.cpp)
  seamfuzz_generate_signs(${name} ${SEAMFUZZ})
  target_link_libraries(${name} PRIVATE common ${name}_cgal)
  target_compile_options(${name} PRIVATE ${ARGN})
endfunction()

add_orient_benchmark(orient_plain)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_orient_benchmark(orient_fma -mavx2 -mfma)
endif()
