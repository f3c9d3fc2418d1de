find_program(RILL_PYTHON3 python3)
if(TARGET rill-cpu AND RILL_PYTHON3)
  add_test(NAME misuse COMMAND ${RILL_PYTHON3} -B ${CMAKE_CURRENT_SOURCE_DIR}/misuse.py
    $<TARGET_FILE:rill>)
  if(RILL_SANITIZE MATCHES address)
    # Python is not built with ASan, and frees little at exit.
    foreach(runtime asan stdc++)
      execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=lib${runtime}.so
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
      string(APPEND preload "${path} ")
    endforeach()
    set_tests_properties(misuse PROPERTIES
      ENVIRONMENT "LD_PRELOAD=${preload};ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1")
  endif()
endif()
