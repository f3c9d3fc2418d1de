set(CMAKE_C_EXTENSIONS OFF)
rill_add_program(sum_of_squares sum_of_squares.c)
rill_add_program(black_scholes black_scholes.c)
target_link_libraries(black_scholes PRIVATE m)

add_library(rill_example_steps OBJECT common/steps.c)
target_include_directories(rill_example_steps PUBLIC common)
target_link_libraries(rill_example_steps PRIVATE rill)

rill_glob(sources column_statistics/*.c)
rill_add_program(column_statistics ${sources})
target_link_libraries(column_statistics PRIVATE rill_example_steps)
target_compile_definitions(column_statistics PRIVATE _POSIX_C_SOURCE=200809L)

find_package(PNG 1.6 QUIET)
if(PNG_FOUND)
  add_library(rill_example_images OBJECT find_regions/files.c find_regions/pgm.c)
  target_link_libraries(rill_example_images PUBLIC rill rill_example_steps PNG::PNG m)
  target_compile_definitions(rill_example_images PUBLIC _XOPEN_SOURCE=700)
  rill_add_program(find_regions find_regions/filters.c find_regions/main.c)
  rill_add_program(poisson poisson.cpp)
  foreach(program find_regions poisson)
    target_link_libraries(${program} PRIVATE rill_example_images rill_example_steps)
  endforeach()
else()
  message(STATUS "Rill: the examples find_regions and poisson are left out: libpng was not found")
endif()

# These only call libraries, and are slow to optimise.
set_source_files_properties(mixing/main.cpp mixing/smoothing.cpp mixing/with_boost_compute.cpp
  PROPERTIES COMPILE_OPTIONS -O0)
add_library(rill_example_mixing_main OBJECT EXCLUDE_FROM_ALL mixing/main.cpp)
add_library(rill_example_smoothing OBJECT EXCLUDE_FROM_ALL mixing/smoothing.cpp)
target_link_libraries(rill_example_mixing_main PRIVATE rill)
target_link_libraries(rill_example_smoothing PRIVATE rill)

if(TARGET rill-opencl)
  find_package(OpenCL REQUIRED)
  rill_add_program(mixing_boost_compute mixing/with_boost_compute.cpp)
  target_include_directories(mixing_boost_compute SYSTEM PRIVATE ${RILL_BOOST_COMPUTE_INCLUDE})
  target_link_libraries(mixing_boost_compute PRIVATE
    rill_example_mixing_main rill_example_smoothing OpenCL::OpenCL)
endif()

# Sets `variable` to the object that nvcc makes of a source.
function(rill_compile_cuda variable source)
  list(GET RILL_CUDA_ARCHITECTURES 0 architecture)
  cmake_path(GET source STEM name)
  set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
  add_custom_command(OUTPUT ${object}
    COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} -c -std=c++17 -arch=sm_${architecture} -Xcompiler=-fPIC
      -I${PROJECT_SOURCE_DIR}/include -MD -MF ${object}.d -o ${object}
      ${CMAKE_CURRENT_SOURCE_DIR}/${source}
    DEPENDS ${source}
    DEPFILE ${object}.d
    VERBATIM)
  set(${variable} ${object} PARENT_SCOPE)
endfunction()

if(TARGET rill-cuda)
  find_package(CUDAToolkit 12.4 QUIET)
endif()
if(TARGET rill-cuda AND CUDAToolkit_FOUND)
  # A library, since the audit watches it too. nvcc is slow, so it is built only on request.
  rill_compile_cuda(object mixing/with_thrust.cu)
  add_library(rill_example_thrust STATIC EXCLUDE_FROM_ALL ${object}
    $<TARGET_OBJECTS:rill_example_smoothing>)
  set_target_properties(rill_example_thrust PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(rill_example_thrust INTERFACE mixing)
  target_link_libraries(rill_example_thrust PRIVATE rill CUDA::cudart_static)
  rill_add_program(mixing_thrust $<TARGET_OBJECTS:rill_example_mixing_main>)
  target_link_libraries(mixing_thrust PRIVATE rill_example_thrust)
  set_target_properties(mixing_thrust PROPERTIES EXCLUDE_FROM_ALL ON)

  rill_compile_cuda(object cub_transform_reduce.cu)
  rill_add_program(cub_transform_reduce ${object})
  set_target_properties(cub_transform_reduce PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(cub_transform_reduce PRIVATE CUDA::cudart_static)
endif()
