# seamfuzz_generate_signs(TARGET PROGRAM) gives the target the functions that `epsilon --remedy exact` writes.
function(seamfuzz_generate_signs target program)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}_generated)
  file(MAKE_DIRECTORY ${folder})
  foreach(formula cross orient3d incircle insphere)
    add_custom_command(OUTPUT ${folder}/${formula}_sign.hpp DEPENDS ${program}
      COMMAND ${program} epsilon --formula ${formula} --type f64 --remedy exact > ${folder}/${formula}_sign.hpp)
    list(APPEND headers ${folder}/${formula}_sign.hpp)
  endforeach()
  add_custom_target(${target}_signs ALL DEPENDS ${headers})
  add_dependencies(${target} ${target}_signs)
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()
