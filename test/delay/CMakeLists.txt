# A backend for tests. It is built apart from librill, so only RILL_PLUGIN_PATH finds it.
add_library(rill-delay MODULE compute.cpp plugin.cpp queue.cpp)
target_link_libraries(rill-delay PRIVATE rill_headers rill_reference Threads::Threads)
target_link_options(rill-delay PRIVATE
  LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/plugin.map LINKER:--no-undefined)
set_target_properties(rill-delay PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(suites Streams Hazards Memory Threads Tasks HostMemory Graphs RandomPrograms RandomLoops)
list(JOIN suites ".*:" filter)
# These are about large arrays and random bits, which the interpreter is no place for.
set(left_out Graphs.CoverThe*:Graphs.DrawThe*:Graphs.Survive*:RandomLoops.*Large*)
# These need the optional primitives that the plugin leaves out.
string(APPEND left_out :Graphs.RaiseTheFaultsOfChoose*:Graphs.ScatterAndLabel*)
foreach(name delay delay-unfused)
  add_test(NAME ${name} COMMAND rill-tests --gtest_brief=1 --gtest_filter=${filter}.*-${left_out})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT
    "RILL_PLUGIN_PATH=${CMAKE_CURRENT_BINARY_DIR};RILL_TEST_BACKENDS=delay")
endforeach()
set_property(TEST delay-unfused APPEND PROPERTY ENVIRONMENT RILL_FUSION=0)

# What ThreadSanitizer runs on the CPU. The second backend lets threads share arrays across two.
if(RILL_SANITIZE STREQUAL thread)
  add_test(NAME threads COMMAND rill-tests --gtest_brief=1
    --gtest_filter=*Thread*/cpu:Streams.*/cpu:Hazards.*/cpu:Task*/cpu:Graphs.*/cpu:RandomLoops.*/cpu)
  set_tests_properties(threads PROPERTIES ENVIRONMENT
    "RILL_PLUGIN_PATH=${CMAKE_CURRENT_BINARY_DIR};RILL_TEST_BACKENDS=cpu,delay")
endif()
