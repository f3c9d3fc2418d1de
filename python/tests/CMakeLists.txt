foreach(backend cpu opencl cuda)
  add_test(NAME python-${backend} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${Python_EXECUTABLE} -m pytest -q -rs --backend=${backend})
  set_tests_properties(python-${backend} PROPERTIES SKIP_RETURN_CODE 77
    ENVIRONMENT PYTHONPATH=${CMAKE_BINARY_DIR}/python)
endforeach()

add_test(NAME oclgrind WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/oclgrind.sh ${Python_EXECUTABLE})
set_tests_properties(oclgrind PROPERTIES SKIP_RETURN_CODE 77
  ENVIRONMENT PYTHONPATH=${CMAKE_BINARY_DIR}/python)
