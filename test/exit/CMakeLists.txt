if(NOT TARGET rill OR NOT TARGET rill-opencl)
  return()
endif()

add_executable(rill-exit-tests exit_test.cpp)
target_link_libraries(rill-exit-tests PRIVATE rill_test_support)
# So that the plugin binds to this program's OpenCL functions.
set_target_properties(rill-exit-tests PROPERTIES ENABLE_EXPORTS ON)
add_dependencies(rill-exit-tests rill-opencl)
add_test(NAME exit-opencl COMMAND rill-exit-tests --gtest_brief=1 --gtest_filter=*/opencl)
set_tests_properties(exit-opencl PROPERTIES SKIP_RETURN_CODE 77)
