rill_glob(interpreter program/*.cpp)
if(NOT interpreter)
  return()
endif()

find_package(hwy CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)

rill_glob(sources *.cpp)
rill_add_plugin(cpu ${sources})
target_link_libraries(rill-cpu PRIVATE hwy::hwy TBB::tbb)
include(${CMAKE_CURRENT_SOURCE_DIR}/program/program.cmake OPTIONAL)
