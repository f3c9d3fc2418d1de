# Writes to OUTPUT, as C strings, the name of every function in HEADERS that takes options.
foreach(header ${HEADERS})
  list(APPEND includes -include ${header})
endforeach()
execute_process(COMMAND ${COMPILER} -E -P -I${INCLUDE} ${includes} -x c /dev/null
  OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "rill_[a-z0-9_]+[ \n]*\\([^;{}]*rill_options" operations "${text}")
list(TRANSFORM operations REPLACE "^([a-z0-9_]+).*" "\"\\1\",\n")
file(WRITE ${OUTPUT} ${operations})
