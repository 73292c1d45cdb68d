include(${CMAKE_CURRENT_LIST_DIR}/seamfuzz-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/seamfuzz-functions.cmake)
