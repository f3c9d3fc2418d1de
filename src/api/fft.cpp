#include <cmath>

#include "api/arguments.hpp"
#include "api/convert.hpp"
#include "api/elementwise.hpp"
#include "api/primitive.hpp"
#include "api/views.hpp"
#include "core/steps.hpp"
#include "core/transfer.hpp"
#include "core/write.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

namespace {

// The last axis cut or padded with zeros, row-major from the start of a buffer.
Array resized(const Context& context, const Array& x, int64_t length) {
  const int last = x.rank() - 1;
  const int64_t given = x.shape().back();
  if (length <= given) {
    const Array cut = slice(x, last, 0, length);
    return cut.layout.offset == 0 && !cut.storage->escaped ? row_major(context, cut)
                                                           : copy_step(context, cut);
  }
  Dims shape = x.shape();
  shape.back() = length;
  Array padded = new_array(context, x.dtype, shape);
  assign(context, slice(padded, last, 0, given), x);
  assign(context, slice(padded, last, given, length), constant(0, x.dtype));
  return padded;
}

rill_status run_fft(const char* function, rill_array* result, rill_array x, int64_t length,
                    int32_t axis, rill_norm norm, int kind, const rill_options* options) {
  return run(function, [&](Call& call) {
    const Array& input = call.array(x, "x");
    const Context& context = call.begin(result, options, kAllButDtype);
    const int along = checked_axis(axis, input.rank());
    const int last = input.rank() - 1;
    const int64_t n = length == -1 ? input.shape()[along] : length;
    if (n < 1) fail(RILL_ERROR_ARGUMENT, "length is ", n, ", and a transform needs 1 or more");
    if (norm < RILL_NORM_BACKWARD || norm > RILL_NORM_FORWARD) {
      fail(RILL_ERROR_ARGUMENT, "norm is ", norm, ", which is not a rill_norm");
    }
    const rill_dtype dtype = is_inexact(input.dtype) ? complex_type(input.dtype) : RILL_COMPLEX128;
    const Array signal =
        resized(context, convert(context, move_axis(input, along, last), dtype), n);
    if (n == 1 || signal.size() == 0) {
      return call.finish(copy_step(context, move_axis(signal, last, along)));
    }
    const Array spectrum = new_array(context, dtype, signal.shape());
    const auto fft = primitive(context.device(), &rill_plugin::fft, "FFT");
    run_primitive(context, {&signal}, {&spectrum}, [&](const rill_plugin_call& plugin_call) {
      const rill_plugin_fft work{.size = sizeof work,
                                 .input = signal.span().buffer,
                                 .output = spectrum.span().buffer,
                                 .batches = signal.size() / n,
                                 .lengths = {n},
                                 .rank = 1,
                                 .kind = kind,
                                 .dtype = dtype};
      return fft(&plugin_call, &work);
    });
    Array value = move_axis(spectrum, last, along);
    if (norm == RILL_NORM_ORTHO || (norm == RILL_NORM_FORWARD) == (kind == RILL_FFT_FORWARD)) {
      const auto divisor = static_cast<double>(n);
      value = op::multiply(context, value,
                           weak(1 / (norm == RILL_NORM_ORTHO ? std::sqrt(divisor) : divisor)));
    }
    call.finish(row_major(context, value));
  });
}

}  // namespace

rill_status rill_fft(rill_array* result, rill_array x, int64_t length, int32_t axis, rill_norm norm,
                     const rill_options* options) {
  return run_fft(__func__, result, x, length, axis, norm, RILL_FFT_FORWARD, options);
}

rill_status rill_ifft(rill_array* result, rill_array x, int64_t length, int32_t axis,
                      rill_norm norm, const rill_options* options) {
  return run_fft(__func__, result, x, length, axis, norm, RILL_FFT_INVERSE, options);
}
