rill_add_program(rill-info rill_info.cpp)
