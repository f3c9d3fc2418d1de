// Stacks of matrices: arrays whose last two axes are rows and columns, and the others a batch.
#pragma once

#include "ops/view/views.hpp"

namespace rill::ops {

inline int64_t row_count(const Array& x) { return x.shape()[x.rank() - 2]; }
inline int64_t column_count(const Array& x) { return x.shape().back(); }
inline Dims batch_shape(const Array& x) { return x.layout.axes(0, x.rank() - 2).shape; }
inline Dims stack_shape(Dims batch, const Dims& last) {
  batch.append(last);
  return batch;
}

// These fail unless the argument of that name is such a stack, with a LinAlgError in Python.
const Array& checked_factorisable(const Array& x, const char* name);
const Array& checked_squares(const Array& x, const char* name);

// Ones on the main diagonals, in x's type and shape.
Array identity_like(const Array& x);

// The type that is asked for, which must be able to take `promoted`; else `promoted`.
rill_dtype asked_type(const Request& request, rill_dtype promoted);
// A request for the same type, which wants all of an operation's results but these.
Request skipping(std::initializer_list<int> results, const Request& request = {});
// Of a float or complex type.
double epsilon_of(rill_dtype dtype);

// The types of a factorisation, each float32, float64 or a complex one.
struct Precision {
  rill_dtype working;
  rill_dtype result;

  // A real or complex x, row-major and in the results' precision. False if x is.
  Array rounded(const Array& x) const;
};
// Both take the type that is asked for. Else NumPy works in double precision, and gives it for
// integers too. SciPy works in the least precision that holds the inputs.
Precision numpy_precision(const Request& request, std::initializer_list<const Array*> inputs);
Precision scipy_precision(const Request& request, std::initializer_list<const Array*> inputs);
// An inexact type in double precision, unless a type is asked for or the device has none.
rill_dtype working_type(const Request& request, rill_dtype dtype);

}  // namespace rill::ops
