# Faults planted in exact code, their correct twins, and a plain libFuzzer harness to compare with.

add_library(planted_shared OBJECT exact/geometry.cpp exact/sum.cpp offer.cpp)
target_link_libraries(planted_shared PUBLIC seamfuzz::adapter)
target_compile_options(planted_shared PUBLIC -fsanitize=fuzzer-no-link)
# These hold no geometry, so their branches are no guide, and they are slow to instrument.
set_source_files_properties(offer.cpp twins.cpp
                            PROPERTIES COMPILE_OPTIONS "-O1;-fno-sanitize=fuzzer-no-link")
set_target_properties(planted_shared PROPERTIES POSITION_INDEPENDENT_CODE ON)
seamfuzz_trace(planted_shared)

add_library(planted_faults MODULE)
seamfuzz_sources(planted_faults planted/*.cpp)
add_library(planted_aside MODULE)
seamfuzz_sources(planted_aside aside/*.cpp)
add_library(planted_twins MODULE twins.cpp)
foreach(plugin planted_faults planted_aside planted_twins)
  target_link_libraries(${plugin} PRIVATE planted_shared)
  set_target_properties(${plugin} PROPERTIES PREFIX "" SUFFIX ".so")
  seamfuzz_trace(${plugin})
endforeach()

# Those in space and in colliders stand on the library's exact algorithms, and the plain harness does not take them.
foreach(folder space space/aside colliders colliders/aside)
  string(MAKE_C_IDENTIFIER planted_${folder} plugin)
  add_library(${plugin} MODULE)
  seamfuzz_sources(${plugin} ${folder}/*.cpp)
  target_link_libraries(${plugin} PRIVATE seamfuzz::adapter seamfuzz::kernels Boost::boost)
  target_compile_options(${plugin} PRIVATE -fsanitize=fuzzer-no-link)
  set_target_properties(${plugin} PROPERTIES PREFIX "" SUFFIX ".so")
  seamfuzz_trace(${plugin})
endforeach()

add_library(plain_double MODULE plain/double.cpp)
target_link_libraries(plain_double PRIVATE seamfuzz::adapter seamfuzz::kernels)
target_compile_options(plain_double PRIVATE -fsanitize=fuzzer-no-link)
set_target_properties(plain_double PROPERTIES PREFIX "" SUFFIX ".so")

# Only the plugins are instrumented, so both fuzzers get their coverage from the same code.
add_executable(plain_fuzzer plain/main.cpp)
seamfuzz_sources(plain_fuzzer plain/decode.cpp plain/subject.cpp plain/verdict.cpp plain/witnesses.cpp)
target_link_libraries(plain_fuzzer PRIVATE seamfuzz::adapter seamfuzz_oracle ${CMAKE_DL_LIBS})
target_link_options(plain_fuzzer PRIVATE
  -fsanitize=fuzzer LINKER:--dynamic-list=${PROJECT_SOURCE_DIR}/cmake/coverage-symbols.list)
add_dependencies(plain_fuzzer planted_faults planted_aside planted_twins plain_double)

add_test(NAME planted_faults_have_witnesses
         COMMAND plain_fuzzer --witnesses=${CMAKE_CURRENT_SOURCE_DIR}/witnesses.txt)
