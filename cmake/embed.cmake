# seamfuzz_embed(TARGET NAMESPACE FOLDER GLOB [FOLDER GLOB ...])
#
# Gives the target a function NAMESPACE::embedded_files(). It holds the text of each file under
# FOLDER that matches GLOB, by its path from that folder.
function(seamfuzz_embed target namespace)
  while(ARGN)
    list(POP_FRONT ARGN folder pattern)
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/${pattern})
    list(FILTER names EXCLUDE REGEX "__pycache__")
    foreach(name IN LISTS names)
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
      file(READ ${folder}/${name} text)
      string(APPEND entries "      {\"${name}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
  endwhile()
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.cpp.in ${target}_embedded.cpp @ONLY)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}_embedded.cpp)
endfunction()
