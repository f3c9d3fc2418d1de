if(NOT TARGET rill)
  return()
endif()

rill_glob(sources *.cpp ../core/*.cpp ../io/*.cpp ../ops/*.cpp)
if(RILL_SANITIZE STREQUAL thread)
  list(FILTER sources INCLUDE REGEX
    "/(conventions|devices|graph|hazards|(host_)?memory|streams|tasks|threads)_test.cpp$")
endif()
add_executable(rill-tests ${sources})
target_link_libraries(rill-tests PRIVATE rill_test_support rill_math_reference)
# Compiling these takes longer than running them.
target_compile_options(rill-tests PRIVATE -O0)
target_precompile_headers(rill-tests PRIVATE ${PROJECT_SOURCE_DIR}/test/support/support.hpp)
get_property(plugins GLOBAL PROPERTY RILL_PLUGINS)
if(plugins)
  add_dependencies(rill-tests ${plugins})
endif()

foreach(backend cpu cuda)
  add_test(NAME api-${backend} COMMAND rill-tests --gtest_brief=1 --gtest_filter=*/${backend})
endforeach()
# These work on enough data to need PoCL's optimiser.
set(large Cases.SizesPass* Cases.SoDoPlaces* Cases.AFloat32Sum* Fusion.APendingSum* Fusion.ALongLoop*)
list(TRANSFORM large APPEND /opencl)
list(JOIN large : large)
add_test(NAME api-opencl-large COMMAND rill-tests --gtest_brief=1 --gtest_filter=${large})
add_test(NAME api-opencl COMMAND rill-tests --gtest_brief=1 --gtest_filter=*/opencl-${large})
rill_skip_pocl_optimiser(api-opencl)
add_test(NAME api-cpu-unfused COMMAND rill-tests --gtest_brief=1 --gtest_filter=*/cpu)
if(TARGET rill-cpu)
  add_test(NAME api-process COMMAND rill-tests --gtest_brief=1 --gtest_filter=CpuProcess.*)
endif()
set_tests_properties(api-cpu-unfused PROPERTIES ENVIRONMENT RILL_FUSION=0)
set_tests_properties(api-cpu api-opencl api-opencl-large api-cuda api-cpu-unfused
  PROPERTIES SKIP_RETURN_CODE 77)
# PoCL compiles for minutes, so CTest should start its tests first.
set_tests_properties(api-opencl PROPERTIES COST 500)
