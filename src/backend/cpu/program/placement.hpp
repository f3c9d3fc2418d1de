// Decides where each step's result lives.
#pragma once

#include "cpu/program/plan.hpp"

namespace rill::backend::cpu {

// Whether every tile's elements of the operand are adjacent and in the order of a dense value.
bool is_dense_in_tile(const Plan& plan, int operand, Spread spread);
// The same, but a load may also take in what lies between the lines of a tile with a pitch.
bool can_load_in_place(const Plan& plan, int operand, Spread spread);

// Sends results straight to the operands that store them where that is safe, and gives the rest
// slots, reusing each as soon as its value is dead so that a tile stays in the L1 cache.
void place_results(Plan& plan, Steps& steps);

// Memory is idle during a long computation or a streaming store, so each such step is given one of
// the loads to fetch for the next tile.
void share_prefetching(const Plan& plan, Steps& steps);

}  // namespace rill::backend::cpu
