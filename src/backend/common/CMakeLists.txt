rill_glob(sources *.cpp)
list(FILTER sources EXCLUDE REGEX "plugin_table.cpp$")
add_library(rill_backend_common STATIC ${sources})
target_include_directories(rill_backend_common PUBLIC ${PROJECT_SOURCE_DIR}/src/backend)
target_link_libraries(rill_backend_common PUBLIC rill_headers Threads::Threads)
rill_precompile_standard_headers(rill_backend_common)

add_library(rill_plugin_table OBJECT plugin_table.cpp)
target_link_libraries(rill_plugin_table PRIVATE rill_backend_common)

include(RillEmbed)
rill_glob(math_source math/*.inc)
rill_embed_text(rill_backend_common math_source ${math_source})
