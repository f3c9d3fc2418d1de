# Each language's package is built by its test, so the build needs no more compilers.
if(NOT TARGET rill-cpu)
  return()
endif()

foreach(language rust fortran julia)
  add_test(NAME language-${language} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${language}.sh
    ${PROJECT_BINARY_DIR} ${CMAKE_COMMAND} ${CMAKE_INSTALL_LIBDIR})
  set_tests_properties(language-${language} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
add_test(NAME language-ctypes COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/ctypes.sh ${PROJECT_BINARY_DIR})
if(RILL_PROGRAMS)
  add_test(NAME language-c COMMAND black_scholes)
endif()
add_test(NAME language-gdb
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/gdb.sh ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER})
set_tests_properties(language-ctypes language-gdb PROPERTIES SKIP_RETURN_CODE 77)
