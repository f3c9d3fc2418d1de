add_executable(rill-quota-tests quota_test.cpp ${PROJECT_SOURCE_DIR}/src/backend/cpu/quota.cpp)
target_include_directories(rill-quota-tests PRIVATE ${PROJECT_SOURCE_DIR}/src/backend)
target_link_libraries(rill-quota-tests PRIVATE GTest::gtest_main)
add_test(NAME quota COMMAND rill-quota-tests)
