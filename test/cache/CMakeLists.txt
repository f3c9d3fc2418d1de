rill_glob(sources *.cpp)
add_executable(rill-cache-tests ${sources})
target_link_libraries(rill-cache-tests PRIVATE rill_backend_gpu GTest::gtest_main)
add_test(NAME cache COMMAND rill-cache-tests)
