# cmake --install, find_package(seamfuzz), and the .deb.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(installed values kernels adapter)
if(SEAMFUZZ_PROGRAM)
  # seamfuzz_add_fuzzer links the libraries.
  list(APPEND installed fuzzer core oracle reports results)
  install(TARGETS seamfuzz EXPORT seamfuzz-targets)
  install(DIRECTORY fuzz/sources/runners DESTINATION ${CMAKE_INSTALL_DATADIR}/seamfuzz PATTERN __pycache__ EXCLUDE)
endif()
foreach(name IN LISTS installed)
  set_target_properties(seamfuzz_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS seamfuzz_${name} EXPORT seamfuzz-targets
          ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/seamfuzz INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endforeach()
install(DIRECTORY values/seamfuzz kernels/seamfuzz fuzz/adapter/seamfuzz TYPE INCLUDE)
install(DIRECTORY docs examples TYPE DOC PATTERN __pycache__ EXCLUDE PATTERN CMakeLists.txt EXCLUDE)
install(FILES README.md TYPE DOC)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/seamfuzz)
write_basic_package_version_file(seamfuzz-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT seamfuzz-targets NAMESPACE seamfuzz:: DESTINATION ${package_folder})
install(FILES cmake/seamfuzz-config.cmake cmake/seamfuzz-functions.cmake cmake/build-traced.sh
              ${PROJECT_BINARY_DIR}/seamfuzz-config-version.cmake DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The seamfuzz maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Finds where geometry code disagrees with exact arithmetic")
set(CPACK_PACKAGE_DESCRIPTION "Fuzzes orientation and intersection kernels against CGAL's exact predicates.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang | g++")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "binutils, python3, nodejs, mono-mcs, default-jdk-headless, qemu-user, libboost-dev, libfmt-dev, libgmp-dev")
include(CPack)
