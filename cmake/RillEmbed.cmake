include_guard(GLOBAL)

# rill_embed_text(TARGET NAME FILE...) lets TARGET include "embedded/NAME.hpp", which holds each
# file's text as a C string in rill::embedded: radix_scan.inc becomes kRadixScan. A text starts with
# a new line, so that it may follow any other source.
# The header is written when CMake configures, so linters find it before anything is built, and
# editing one of the files configures again.
function(rill_embed_text target name)
  set(header "#pragma once\n\nnamespace rill::embedded {\n")
  foreach(file ${ARGN})
    get_filename_component(path ${file} ABSOLUTE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    get_filename_component(stem ${file} NAME_WE)
    string(REPLACE "_" ";" words ${stem})
    set(constant k)
    foreach(word ${words})
      string(SUBSTRING ${word} 0 1 initial)
      string(SUBSTRING ${word} 1 -1 rest)
      string(TOUPPER ${initial} initial)
      string(APPEND constant ${initial}${rest})
    endforeach()
    file(READ ${path} text)
    string(APPEND header
      "inline constexpr const char* ${constant} = R\"rill_text(\n${text})rill_text\";\n")
  endforeach()
  string(APPEND header "}  // namespace rill::embedded\n")

  # Copying only on a change spares a rebuild.
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.hpp)
  file(WRITE ${output}.new "${header}")
  file(COPY_FILE ${output}.new ${output} ONLY_IF_DIFFERENT)
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
