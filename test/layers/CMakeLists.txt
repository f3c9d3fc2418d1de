# Checks of the source tree, which need no build.
find_program(RILL_PYTHON3 python3)
if(RILL_PYTHON3)
  add_test(NAME layers COMMAND ${RILL_PYTHON3} -B ${CMAKE_CURRENT_SOURCE_DIR}/layers.py)
  add_test(NAME layers-can-fail
    COMMAND ${RILL_PYTHON3} -B ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.py)
  add_test(NAME generated COMMAND ${RILL_PYTHON3} -B ${PROJECT_SOURCE_DIR}/tools/generate --check)
endif()
