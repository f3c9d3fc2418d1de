# Tests of the plugin ABI. They load the plugins themselves, without librill.
rill_glob(reference_sources reference/*.cpp)
add_library(rill_reference STATIC ${reference_sources})
target_include_directories(rill_reference PUBLIC . ${PROJECT_SOURCE_DIR}/src/backend)
target_link_libraries(rill_reference PUBLIC rill_headers)

rill_glob(catalogue_sources catalogue/*.cpp)
add_library(rill_catalogue STATIC ${catalogue_sources})
target_link_libraries(rill_catalogue PUBLIC rill_reference)

rill_glob(abi_sources abi/*.cpp)
add_executable(rill-plugin-tests ${abi_sources})
target_link_libraries(rill-plugin-tests PRIVATE rill_catalogue GTest::gtest ${CMAKE_DL_LIBS})

# Optimising code that only describes cases would cost more time than it saves.
set_source_files_properties(catalogue/indexing.cpp catalogue/maps.cpp catalogue/reductions.cpp
  catalogue/rows.cpp catalogue/scans.cpp abi/optional_primitive_tests.cpp abi/stream_tests.cpp abi/suite.cpp
  nvrtc/nvrtc_tests.cpp PROPERTIES COMPILE_OPTIONS -O0)

foreach(backend cpu opencl cuda)
  add_test(NAME plugin-${backend}
    COMMAND rill-plugin-tests --gtest_brief=1 --gtest_filter=${backend}.*)
  set_tests_properties(plugin-${backend} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
set_tests_properties(plugin-opencl PROPERTIES COST 300)
rill_skip_pocl_optimiser(plugin-opencl)

if(RILL_CUDA)
  find_package(CUDAToolkit QUIET)
endif()
if(TARGET CUDA::nvrtc)
  add_executable(rill-nvrtc-tests nvrtc/nvrtc_tests.cpp
    ${PROJECT_SOURCE_DIR}/src/backend/cuda/solver/jacobi.cpp
    ${PROJECT_SOURCE_DIR}/src/backend/cuda/solver/pivot_guard.cpp
    ${PROJECT_SOURCE_DIR}/src/backend/cuda/solver/underflow_guard.cpp)
  target_link_libraries(rill-nvrtc-tests PRIVATE
    rill_catalogue rill_backend_gpu GTest::gtest CUDA::nvrtc)
  rill_glob(kernels ${PROJECT_SOURCE_DIR}/src/backend/cuda/solver/kernels/*.inc)
  rill_embed_text(rill-nvrtc-tests solver_kernels ${kernels})
  add_test(NAME nvrtc COMMAND rill-nvrtc-tests --gtest_brief=1)
  set_tests_properties(nvrtc PROPERTIES COST 100)
endif()
