# Tests of what users get: the libraries' linkage, the installed tree and the example program.
function(rill_add_script_test name)
  add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${PROJECT_BINARY_DIR} ${ARGN})
endfunction()

rill_add_script_test(linkage)
if(TARGET rill-cpu)
  rill_add_script_test(moved_install ${CMAKE_COMMAND} ${CMAKE_INSTALL_LIBDIR} ${PROJECT_VERSION})
  set_tests_properties(moved_install PROPERTIES
    ENVIRONMENT "CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER}")
endif()
if(TARGET rill-cpu AND RILL_PROGRAMS)
  rill_add_script_test(cpu_only)
  rill_add_script_test(column_statistics)
  if(TARGET find_regions)
    rill_add_script_test(find_regions)
    rill_add_script_test(poisson)
  endif()
endif()
