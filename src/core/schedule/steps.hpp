// Builds pending arrays, one for each kind of instruction in program.h, whose rules for types hold
// here. Inputs broadcast together, and may be constants, but not weak ones.
#pragma once

#include "core/graph/array.hpp"

namespace rill::core {

// A 0-d array that stands for any element. Steps built on it are symbolic too, and never run.
Array symbol(const Context& context, rill_dtype dtype);

// Halves are allowed: they compute as float32 and round back. `result` picks one of several.
Array apply_step(const Context& context, int operation, rill_dtype dtype,
                 std::span<const Array* const> inputs, int result = 0);
// Always has storage of its own.
Array copy_step(const Context& context, const Array& x);
Array cast_step(const Context& context, const Array& x, rill_dtype dtype);
Array bitcast_step(const Context& context, const Array& x, rill_dtype dtype);
// Each element's place in `layout`, as int64.
Array index_step(const Context& context, const Layout& layout);

// For int64 indices into an axis of positive length. One that raises gets a new ticket by default.
Array bound_step(const Context& context, const Array& indices, int64_t length, int mode,
                 int64_t ticket = 0);
// The elements `offsets` (int64) past those of `base`, or zero where the optional mask is false.
Array gather_step(const Context& context, const Array& base, const Array& offsets,
                  const Array& mask = {});
// `base` has the first of the `length` (1 or more) sorted, adjacent elements to search.
Array search_step(const Context& context, const Array& base, int64_t length, const Array& values,
                  bool after_equals);

// Over the last `inner_rank` axes, which have at least one element.
Array reduce_step(const Context& context, const Array& x, int combiner, int inner_rank);
// Inclusive, and starting afresh where the optional `restart` is true.
Array scan_step(const Context& context, const Array& x, int combiner, int axis,
                const Array& restart = {});

// x with any conjugation made a step of its own, as the inputs of kernels must be.
Array resolved(const Context& context, const Array& x);

}  // namespace rill::core
