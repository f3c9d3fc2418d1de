# run.sh builds these with clang. This target only gives scripts/lint their flags.
add_library(rill_fuzzers OBJECT EXCLUDE_FROM_ALL npy_fuzzer.cpp pgm_fuzzer.c)
target_link_libraries(rill_fuzzers PRIVATE rill_headers)
target_include_directories(rill_fuzzers PRIVATE
  ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/examples/find_regions)
