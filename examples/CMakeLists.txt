# The C++ examples as plugins, for the tests and the linters. Users run them with `seamfuzz run`.
function(add_example name)
  add_library(${name} MODULE ${name}.cpp)
  target_link_libraries(${name} PRIVATE seamfuzz::adapter ${ARGN})
  set_target_properties(${name} PROPERTIES PREFIX "")
endfunction()

add_example(boost_geometry Boost::boost)
target_compile_definitions(boost_geometry PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
add_example(box2d -lbox2d)
add_example(clipper -lpolyclipping)
add_example(detour -lDetour)
add_example(geos -lgeos_c)
