rill_add_program(sum_of_squares sum_of_squares.c)

rill_glob(sources column_statistics/*.c)
rill_add_program(column_statistics ${sources})
set_target_properties(sum_of_squares column_statistics PROPERTIES C_EXTENSIONS OFF)
target_compile_definitions(column_statistics PRIVATE _POSIX_C_SOURCE=200809L)
