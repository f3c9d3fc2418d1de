if(NOT TARGET rill)
  return()
endif()

add_executable(rill-bandwidth bandwidth.cpp vendor_copy.cpp)
target_link_libraries(rill-bandwidth PRIVATE rill rill_headers ${CMAKE_DL_LIBS})

rill_add_program(rill-graphs graphs.cpp)
rill_add_program(rill-user-kernel user_kernel.cpp)

add_executable(rill-tasks tasks.cpp)
target_link_libraries(rill-tasks PRIVATE rill rill_headers ${CMAKE_DL_LIBS})
