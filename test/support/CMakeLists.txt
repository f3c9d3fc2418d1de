if(NOT TARGET rill)
  return()
endif()

# What tests of the public API share, with their main().
rill_glob(sources *.cpp)
add_library(rill_test_support STATIC ${sources})
target_include_directories(rill_test_support PUBLIC ${PROJECT_SOURCE_DIR}/test)
target_link_libraries(rill_test_support PUBLIC rill rill_headers GTest::gtest Threads::Threads
  PRIVATE ${CMAKE_DL_LIBS})
target_compile_options(rill_test_support PRIVATE -O1)
