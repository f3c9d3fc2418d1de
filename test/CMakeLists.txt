find_package(GTest REQUIRED)

# These checks of pointers double the time that tests take to compile. The libraries keep them.
if(RILL_SANITIZE MATCHES undefined)
  add_compile_options(-fno-sanitize=alignment,null,object-size,pointer-overflow,vptr)
endif()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
  get_filename_component(directory ${suite} DIRECTORY)
  add_subdirectory(${directory})
endforeach()
