file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "plugin_table.cpp$")
add_library(rill_backend_common STATIC ${sources})
target_include_directories(rill_backend_common PUBLIC ${PROJECT_SOURCE_DIR}/src/backend)
target_link_libraries(rill_backend_common PUBLIC rill_headers Threads::Threads)
rill_precompile_standard_headers(rill_backend_common)

add_library(rill_plugin_table OBJECT plugin_table.cpp)
target_link_libraries(rill_plugin_table PRIVATE rill_backend_common)

# The kernel generator, which a build for the CPU alone does without.
rill_glob(gpu_sources gpu/*.cpp math/*.cpp)
add_library(rill_backend_gpu STATIC EXCLUDE_FROM_ALL ${gpu_sources})
target_link_libraries(rill_backend_gpu PUBLIC rill_backend_common)
target_precompile_headers(rill_backend_gpu REUSE_FROM rill_backend_common)

include(RillEmbed)
rill_glob(math_source math/*.inc)
rill_embed_text(rill_backend_gpu math_source ${math_source})
rill_glob(kernels gpu/kernels/*.inc)
rill_embed_text(rill_backend_gpu gpu_kernels ${kernels})
