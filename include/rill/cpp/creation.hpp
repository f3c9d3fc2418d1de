// New arrays.
#pragma once

#include <rill/creation.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

inline Array empty(const Shape& shape, DType dtype = kDefaultType, const Options& options = {}) {
  return detail::produce(rill_empty, options, dtype, detail::rank_of(shape), shape.data());
}
inline Array zeros(const Shape& shape, DType dtype = kDefaultType, const Options& options = {}) {
  return detail::produce(rill_zeros, options, dtype, detail::rank_of(shape), shape.data());
}
inline Array ones(const Shape& shape, DType dtype = kDefaultType, const Options& options = {}) {
  return detail::produce(rill_ones, options, dtype, detail::rank_of(shape), shape.data());
}
inline Array full(const Shape& shape, const Operand& value, DType dtype = kDefaultType,
                  const Options& options = {}) {
  return detail::produce(rill_full, options, value.handle(), dtype, detail::rank_of(shape),
                         shape.data());
}

inline Array arange(const Operand& start, const Operand& stop, const Operand& step = 1,
                    DType dtype = kDefaultType, const Options& options = {}) {
  return detail::produce(rill_arange, options, start.handle(), stop.handle(), step.handle(), dtype);
}
inline Array arange(const Operand& stop, DType dtype = kDefaultType, const Options& options = {}) {
  return arange(0, stop, 1, dtype, options);
}
inline Array linspace(const Operand& start, const Operand& stop, int64_t count,
                      bool endpoint = true, DType dtype = kDefaultType,
                      const Options& options = {}) {
  return detail::produce(rill_linspace, options, start.handle(), stop.handle(), count, endpoint,
                         dtype);
}
inline Array eye(int64_t rows, int64_t columns, int64_t k = 0, DType dtype = kDefaultType,
                 const Options& options = {}) {
  return detail::produce(rill_eye, options, rows, columns, k, dtype);
}
inline Array eye(int64_t rows, DType dtype = kDefaultType, const Options& options = {}) {
  return eye(rows, rows, 0, dtype, options);
}

}  // namespace v1
}  // namespace rill
