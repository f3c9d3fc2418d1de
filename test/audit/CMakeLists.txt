if(NOT TARGET rill)
  return()
endif()

rill_glob(cases cases/*.cpp)
add_library(rill_audit_cases STATIC ${cases} case.cpp generated_cases.cpp trial.cpp)
target_link_libraries(rill_audit_cases PUBLIC rill_test_support)
# Compiling these takes longer than running them.
target_compile_options(rill_audit_cases PUBLIC -O0)

rill_add_program(rill-audit audit_test.cpp)
target_link_libraries(rill-audit PRIVATE rill_audit_cases)

add_test(NAME audit-complete COMMAND rill-audit --gtest_filter=AuditList.*)
foreach(backend cpu opencl cuda)
  add_test(NAME audit-${backend} COMMAND rill-audit --gtest_brief=1 --gtest_filter=*/${backend})
  set_tests_properties(audit-${backend} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
# Instrumented, the whole takes five minutes. The misuse suite calls every function there.
if(RILL_SANITIZE)
  set_tests_properties(audit-cpu PROPERTIES ENVIRONMENT "GTEST_TOTAL_SHARDS=8;GTEST_SHARD_INDEX=0")
endif()

# A program apart, so that the rest starts where CUPTI is missing. Its records vary by version.
if(TARGET rill-cuda)
  find_package(CUDAToolkit 13 QUIET)
endif()
if(TARGET CUDA::cupti)
  rill_add_program(rill-audit-cupti cupti_test.cpp cupti_watch.cpp)
  target_link_libraries(rill-audit-cupti PRIVATE rill_audit_cases CUDA::cupti ${CMAKE_DL_LIBS})
  add_test(NAME audit-cupti COMMAND rill-audit-cupti --gtest_brief=1 --gtest_filter=*/cuda)
  set_tests_properties(audit-cupti PROPERTIES SKIP_RETURN_CODE 77)
endif()
# The test mixing-cuda builds and runs this where there is a GPU.
if(TARGET CUDA::cupti AND TARGET rill_example_thrust)
  rill_add_program(rill-audit-thrust EXCLUDE_FROM_ALL cupti_thrust_test.cpp cupti_watch.cpp)
  target_link_libraries(rill-audit-thrust PRIVATE
    rill_test_support rill_example_thrust CUDA::cupti ${CMAKE_DL_LIBS})
endif()
