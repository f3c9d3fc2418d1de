find_program(RILL_PYTHON3 python3)
if(RILL_PYTHON3)
  add_test(NAME abi
    COMMAND ${RILL_PYTHON3} ${CMAKE_CURRENT_SOURCE_DIR}/abi.py check $<TARGET_FILE:rill>)
  set_tests_properties(abi PROPERTIES SKIP_RETURN_CODE 77)
endif()
