#include "ops/shape/creation.hpp"
#include <rill/creation.h>

#include <cmath>

#include "api/call.hpp"
#include "core/runtime/pool.hpp"
#include "core/schedule/extremes.hpp"

namespace rill::ops {
namespace {

rill_dtype widest_float() {
  return context().device().has(RILL_DEVICE_FLOAT64) ? RILL_FLOAT64 : RILL_FLOAT32;
}

// start + i * step, computed in `dtype`.
Array ramp(int64_t count, const Array& start, const Array& step, rill_dtype dtype) {
  const Array positions = convert(iota(count), dtype);
  return positions * step + start;
}

Array integer_range(__int128 start, __int128 stop, __int128 step, rill_dtype dtype) {
  const __int128 count = std::max<__int128>((stop - start + step + (step > 0 ? -1 : 1)) / step, 0);
  if (count > INT64_MAX) fail(RILL_ERROR_SHAPE, "the range has too many values");
  const __int128 last = count > 0 ? start + (count - 1) * step : 0;
  if (is_integer(dtype) && count > 0) {
    for (const __int128 end : {start, last}) integer_scalar(end).bits_as(dtype);
  }
  // Arithmetic wraps, so the lower 64 bits are all that matter.
  const rill_dtype exact = std::max(start, last) > INT64_MAX ? RILL_UINT64 : RILL_INT64;
  const auto wrapped = [&](__int128 value) {
    return Array{.dtype = exact, .value = {{static_cast<uint64_t>(value)}}};
  };
  const Array values = ramp(static_cast<int64_t>(count), wrapped(start), wrapped(step), exact);
  if (exact == RILL_INT64) {
    note_extremes(values, {static_cast<int64_t>(std::min(start, last)),
                           static_cast<int64_t>(std::max(start, last))});
  }
  return convert(values, dtype);
}

Array float_range(double start, double stop, double step, rill_dtype dtype) {
  const double quotient = (stop - start) / step;
  if (!(quotient < 0x1p62)) {
    fail(std::isnan(quotient) ? RILL_ERROR_ARGUMENT : RILL_ERROR_SHAPE, "the range from ", start,
         " to ", stop, " by ", step, " has no length that an array can have");
  }
  // The quotient underflows if the step dwarfs the range, which still has its start.
  const bool has_start = step > 0 ? start < stop : start > stop;
  const int64_t count = has_start ? std::max<int64_t>(std::llround(std::ceil(quotient)), 1) : 0;
  if (is_integer(dtype) && count > 0) {
    // As in NumPy, the first two values are truncated, and the rest go on by their difference.
    const Array first = constant(start, dtype);
    const Array second = constant(count > 1 ? start + step : start, dtype);
    return ramp(count, first, second - first, dtype);
  }
  return convert(ramp(count, weak(start), weak(count > 1 ? step : 0), widest_float()), dtype);
}

// Whether a float64 on the way would round an end. Beyond that count, so would a product here.
bool needs_exact_linspace(const Scalar& start, const Scalar& stop, int64_t count) {
  if (is_inexact(start.dtype()) || is_inexact(stop.dtype()) || count > UINT32_MAX) return false;
  return std::max(std::abs(start.real()), std::abs(stop.real())) >= 0x1p53;
}

// The floor of each exact value, modulo 2^64.
Array exact_linspace(__int128 start, __int128 stop, int64_t count, bool endpoint) {
  const int64_t intervals = std::max<int64_t>(endpoint ? count - 1 : count, 1);
  const __int128 rest = ((stop - start) % intervals + intervals) % intervals;
  const auto word = [](__int128 value) { return weak(static_cast<uint64_t>(value)); };
  const Array carried = floor_divide(ramp(count, weak(0), word(rest), RILL_UINT64), intervals);
  return carried + ramp(count, word(start), word((stop - start - rest) / intervals), RILL_UINT64);
}

Array real_linspace(double start, double stop, int64_t count, bool endpoint) {
  const auto intervals = static_cast<double>(endpoint ? count - 1 : count);
  const double step = count > 1 ? stop / intervals - start / intervals : 0;
  const double span = stop - start;
  const double stride = count > 1 && std::isfinite(span) ? span / intervals : step;
  const rill_dtype dtype = widest_float();
  Array values;
  if (count > 1 && stride == 0 && span != 0) {  // the stride has underflowed
    const Array shares = ramp(count, weak(0), weak(1 / intervals), dtype);
    values = shares * span + start;
  } else {
    values = ramp(count, weak(start), weak(stride), dtype);
  }
  if (!endpoint || count < 2) return values;
  return where(iota(count) == (count - 1), stop, values);
}

// A filled array is asked for to be written to, so one that can never be stored is refused now.
Array storable_full(const Array& value, rill_dtype dtype, const Dims& shape) {
  check_shape(shape, size_of(dtype));
  const Device& device = context().device();
  const int64_t bytes = element_count(shape) * size_of(dtype);
  if (bytes > device.info().memory_bytes && context().allocator.get() == &device.pool()) {
    fail(RILL_ERROR_OUT_OF_MEMORY, "shape ", shape, " of ", name_of(dtype), " takes ", bytes,
         " bytes, and ", device.label(), " has ", device.info().memory_bytes);
  }
  return full(value, dtype, shape);
}

rill_status create_filled(const char* function, rill_array* result, int value, rill_dtype dtype,
                          int32_t rank, const int64_t* shape, const rill_options* options) {
  return run(function, [&](Call& call) {
    call.begin(result, options, kAllButDtype);
    call.finish(
        storable_full(weak(value), dtype_or(dtype, RILL_FLOAT64), shape_argument(rank, shape)));
  });
}

}  // namespace

Array full(const Array& value, rill_dtype dtype, const Dims& shape) {
  check_shape(shape, size_of(dtype));
  return copy_step(convert(value, dtype).broadcast_to(shape));
}

Array iota(int64_t count) { return index_step(Layout::row_major({count})); }

}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_empty(rill_array* result, rill_dtype dtype, int32_t rank, const int64_t* shape,
                       const rill_options* options) {
  return run(__func__, [&](Call& call) {
    call.begin(result, options, kPlacement);
    Array array = new_array(dtype_or(dtype, RILL_FLOAT64), shape_argument(rank, shape));
    // A bool byte must be 0 or 1, whatever the memory held.
    if (array.dtype == RILL_BOOL) store(array, constant(false, RILL_BOOL));
    acquire(context(), array);
    call.finish(std::move(array));
  });
}

rill_status rill_zeros(rill_array* result, rill_dtype dtype, int32_t rank, const int64_t* shape,
                       const rill_options* options) {
  return create_filled(__func__, result, 0, dtype, rank, shape, options);
}

rill_status rill_ones(rill_array* result, rill_dtype dtype, int32_t rank, const int64_t* shape,
                      const rill_options* options) {
  return create_filled(__func__, result, 1, dtype, rank, shape, options);
}

rill_status rill_full(rill_array* result, rill_array value, rill_dtype dtype, int32_t rank,
                      const int64_t* shape, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& filler = call.array(value, "value");
    call.begin(result, options, kAllButDtype);
    call.finish(storable_full(filler, dtype_or(dtype, filler.dtype), shape_argument(rank, shape)));
  });
}

rill_status rill_arange(rill_array* result, rill_array start, rill_array stop, rill_array step,
                        rill_dtype dtype, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Scalar first = scalar_argument(call.array(start, "start"), "start");
    const Scalar limit = scalar_argument(call.array(stop, "stop"), "stop");
    const Scalar stride = scalar_argument(call.array(step, "step"), "step");
    call.begin(result, options, kAllButDtype);
    const rill_dtype widest = std::max({first.dtype(), limit.dtype(), stride.dtype()});
    if (is_complex(widest)) fail(RILL_ERROR_TYPE, "start, stop and step must be real");
    if (stride.real() == 0) fail(RILL_ERROR_ARGUMENT, "step is 0");
    if (dtype == RILL_BOOL) fail(RILL_ERROR_TYPE, "dtype is bool, which has no ranges");
    call.finish(is_float(widest) ? float_range(first.real(), limit.real(), stride.real(),
                                               dtype_or(dtype, RILL_FLOAT64))
                                 : integer_range(first.integer(), limit.integer(), stride.integer(),
                                                 dtype_or(dtype, RILL_INT64)));
  });
}

rill_status rill_linspace(rill_array* result, rill_array start, rill_array stop, int64_t count,
                          bool endpoint, rill_dtype dtype, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Scalar first = scalar_argument(call.array(start, "start"), "start");
    const Scalar last = scalar_argument(call.array(stop, "stop"), "stop");
    call.begin(result, options, kAllButDtype);
    if (count < 0) fail(RILL_ERROR_ARGUMENT, "count is ", count, ", which is negative");
    const bool has_imaginary = is_complex(first.dtype()) || is_complex(last.dtype());
    const rill_dtype type = dtype_or(dtype, has_imaginary ? RILL_COMPLEX128 : RILL_FLOAT64);
    Array values = is_integer(type) && needs_exact_linspace(first, last, count)
                       ? exact_linspace(first.integer(), last.integer(), count, endpoint)
                       : real_linspace(first.real(), last.real(), count, endpoint);
    if (has_imaginary) {
      values = complex(
          values, real_linspace(first.complex().imag(), last.complex().imag(), count, endpoint));
    } else if (is_integer(type)) {
      values = floor(values);
    }
    values = convert(values, type);
    call.finish(std::move(values));
  });
}

rill_status rill_eye(rill_array* result, int64_t rows, int64_t columns, int64_t k, rill_dtype dtype,
                     const rill_options* options) {
  return run(__func__, [&](Call& call) {
    call.begin(result, options, kAllButDtype);
    const Array diagonal_numbers = index_step({{rows, columns}, {-1, 1}});
    call.finish(convert(diagonal_numbers == k, dtype_or(dtype, RILL_FLOAT64)));
  });
}
