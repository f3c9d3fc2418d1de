#pragma once

#include <rill/program.h>

#include <cstdint>

namespace rill::backend::cpu {

// Scratch that grows with the data, which the caller takes from the call's allocator. Mostly 0.
int64_t workspace_bytes(const rill_program& program);

// Returns when the program has run. `workspace` holds workspace_bytes(program), 16-byte aligned.
void run_program(const rill_program& program, void* workspace);

// The longest row that a program of the row form may have.
int64_t max_fused_row();

}  // namespace rill::backend::cpu
