# The examples in other languages. Each is compiled by its test, so the build needs no more compilers.
foreach(language rust fortran ctypes)
  add_test(NAME language-${language}
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/run_example.sh ${PROJECT_BINARY_DIR} ${language})
  set_tests_properties(language-${language} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
