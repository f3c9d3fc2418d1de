// The frequencies of a transform's terms, and their order.
#include <rill/fft.h>
#include "api/call.hpp"
#include "ops/shape/creation.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

namespace {

rill_status run_frequencies(const char* function, rill_array* result, int64_t length,
                            double spacing, rill_dtype dtype, bool is_halved,
                            const rill_options* options) {
  return run(function, [&](Call& call) {
    call.begin(result, options, kAllButDtype);
    const rill_dtype type = dtype_or(dtype, RILL_FLOAT64);
    if (!is_float(type)) fail(RILL_ERROR_TYPE, "dtype is ", name_of(type), ", not a real float");
    if (length < 1) fail(RILL_ERROR_ARGUMENT, "length is ", length, ", and must be 1 or more");
    if (spacing == 0) fail(RILL_ERROR_ARGUMENT, "spacing is 0");
    Array cycles = iota(is_halved ? length / 2 + 1 : length);
    if (!is_halved) {
      cycles = where(cycles < (length - length / 2), cycles, cycles - length);
    }
    const rill_dtype wide =
        context().device().has(RILL_DEVICE_FLOAT64) ? RILL_FLOAT64 : RILL_FLOAT32;
    const Array step = weak(1 / (static_cast<double>(length) * spacing));
    call.finish(convert(convert(cycles, wide) * step, type));
  });
}

rill_status run_shift(const char* function, rill_array* result, rill_array x, const int32_t* axes,
                      int32_t count, int direction, const rill_options* options) {
  return run(function, [&](Call& call) {
    const Array input = strong(call.array(x, "x"));
    call.begin(result, options, kAllButDtype);
    const Axes along = checked_axes(axes, count, input.rank());
    Dims shifts;
    for (const int axis : along) shifts.push_back(direction * (input.shape()[axis] / 2));
    call.finish(roll(input, shifts, along));
  });
}

}  // namespace

rill_status rill_fftfreq(rill_array* result, int64_t length, double spacing, rill_dtype dtype,
                         const rill_options* options) {
  return run_frequencies(__func__, result, length, spacing, dtype, false, options);
}

rill_status rill_rfftfreq(rill_array* result, int64_t length, double spacing, rill_dtype dtype,
                          const rill_options* options) {
  return run_frequencies(__func__, result, length, spacing, dtype, true, options);
}

rill_status rill_fftshift(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                          const rill_options* options) {
  return run_shift(__func__, result, x, axes, count, 1, options);
}

rill_status rill_ifftshift(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                           const rill_options* options) {
  return run_shift(__func__, result, x, axes, count, -1, options);
}
