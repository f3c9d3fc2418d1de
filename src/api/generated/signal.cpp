// Generated from spec/ by tools/generate. Do not edit.
#include "api/call.hpp"
#include "ops/signal.hpp"

using namespace rill;
using namespace rill::api;

rill_status rill_polyadd(rill_array* result, rill_array a1, rill_array a2,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& a1_found = call.array(a1, "a1");
    auto&& a2_found = call.array(a2, "a2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::polyadd(a1_found, a2_found));
  });
}

rill_status rill_polysub(rill_array* result, rill_array a1, rill_array a2,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& a1_found = call.array(a1, "a1");
    auto&& a2_found = call.array(a2, "a2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::polysub(a1_found, a2_found));
  });
}

rill_status rill_polymul(rill_array* result, rill_array a1, rill_array a2,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& a1_found = call.array(a1, "a1");
    auto&& a2_found = call.array(a2, "a2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::polymul(a1_found, a2_found));
  });
}

rill_status rill_polydiv(rill_array* quotient, rill_array* remainder, rill_array u, rill_array v,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& u_found = call.array(u, "u");
    auto&& v_found = call.array(v, "v");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::polydiv(u_found, v_found);
    call.finish_all({{quotient, &found.quotient}, {remainder, &found.remainder}});
  });
}

rill_status rill_polyint(rill_array* result, rill_array p, int64_t m, rill_array k,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& p_found = call.array(p, "p");
    auto&& k_found = call.optional_array(k, "k");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::polyint(p_found, m, k_found));
  });
}

rill_status rill_poly(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::poly(x_found));
  });
}

rill_status rill_roots(rill_array* result, rill_array p, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& p_found = call.array(p, "p");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::roots(p_found));
  });
}

rill_status rill_kaiser(rill_array* result, int64_t length, double beta,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::kaiser(length, beta));
  });
}

rill_status rill_fft(rill_array* result, rill_array x, int64_t length, int32_t axis,
    rill_fft_norm norm, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::fft(x_found, length, axis,
        constant_argument(norm, 0, 2, "norm", "rill_fft_norm"), call.request()));
  });
}

rill_status rill_ifft(rill_array* result, rill_array x, int64_t length, int32_t axis,
    rill_fft_norm norm, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ifft(x_found, length, axis,
        constant_argument(norm, 0, 2, "norm", "rill_fft_norm"), call.request()));
  });
}

rill_status rill_rfft(rill_array* result, rill_array x, int64_t length, int32_t axis,
    rill_fft_norm norm, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::rfft(x_found, length, axis,
        constant_argument(norm, 0, 2, "norm", "rill_fft_norm"), call.request()));
  });
}

rill_status rill_ihfft(rill_array* result, rill_array x, int64_t length, int32_t axis,
    rill_fft_norm norm, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ihfft(x_found, length, axis,
        constant_argument(norm, 0, 2, "norm", "rill_fft_norm"), call.request()));
  });
}

rill_status rill_irfft(rill_array* result, rill_array x, int64_t length, int32_t axis,
    rill_fft_norm norm, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::irfft(x_found, length, axis,
        constant_argument(norm, 0, 2, "norm", "rill_fft_norm"), call.request()));
  });
}

rill_status rill_hfft(rill_array* result, rill_array x, int64_t length, int32_t axis,
    rill_fft_norm norm, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::hfft(x_found, length, axis,
        constant_argument(norm, 0, 2, "norm", "rill_fft_norm"), call.request()));
  });
}

rill_status rill_fftn(rill_array* result, rill_array x, const int64_t* lengths, const int32_t* axes,
    int32_t count, rill_fft_norm norm, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::fftn(x_found,
        list_argument(lengths, lengths == nullptr ? std::min(count, 0) : count, "lengths"),
        axes_argument(axes, axes == nullptr ? std::min(count, 0) : count, "axes"),
        constant_argument(norm, 0, 2, "norm", "rill_fft_norm"), call.request()));
  });
}

rill_status rill_ifftn(rill_array* result, rill_array x, const int64_t* lengths,
    const int32_t* axes, int32_t count, rill_fft_norm norm, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ifftn(x_found,
        list_argument(lengths, lengths == nullptr ? std::min(count, 0) : count, "lengths"),
        axes_argument(axes, axes == nullptr ? std::min(count, 0) : count, "axes"),
        constant_argument(norm, 0, 2, "norm", "rill_fft_norm"), call.request()));
  });
}

rill_status rill_rfftn(rill_array* result, rill_array x, const int64_t* lengths,
    const int32_t* axes, int32_t count, rill_fft_norm norm, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::rfftn(x_found,
        list_argument(lengths, lengths == nullptr ? std::min(count, 0) : count, "lengths"),
        axes_argument(axes, axes == nullptr ? std::min(count, 0) : count, "axes"),
        constant_argument(norm, 0, 2, "norm", "rill_fft_norm"), call.request()));
  });
}

rill_status rill_irfftn(rill_array* result, rill_array x, const int64_t* lengths,
    const int32_t* axes, int32_t count, rill_fft_norm norm, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::irfftn(x_found,
        list_argument(lengths, lengths == nullptr ? std::min(count, 0) : count, "lengths"),
        axes_argument(axes, axes == nullptr ? std::min(count, 0) : count, "axes"),
        constant_argument(norm, 0, 2, "norm", "rill_fft_norm"), call.request()));
  });
}

rill_status rill_fftfreq(rill_array* result, int64_t length, double spacing, rill_dtype dtype,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::fftfreq(length, spacing, dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_rfftfreq(rill_array* result, int64_t length, double spacing, rill_dtype dtype,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::rfftfreq(length, spacing, dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_fftshift(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::fftshift(x_found, axes_argument(axes, count, "axes")));
  });
}

rill_status rill_ifftshift(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ifftshift(x_found, axes_argument(axes, count, "axes")));
  });
}

rill_status rill_convolve(rill_array* result, rill_array x1, rill_array x2, const int32_t* axes,
    int32_t count, rill_overlap overlap, rill_convolution_method method,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::convolve(x1_found, x2_found, axes_argument(axes, count, "axes"),
        constant_argument(overlap, 0, 2, "overlap", "rill_overlap"),
        constant_argument(method, 0, 2, "method", "rill_convolution_method"), call.request()));
  });
}

rill_status rill_correlate(rill_array* result, rill_array x1, rill_array x2, const int32_t* axes,
    int32_t count, rill_overlap overlap, rill_convolution_method method,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::correlate(x1_found, x2_found, axes_argument(axes, count, "axes"),
        constant_argument(overlap, 0, 2, "overlap", "rill_overlap"),
        constant_argument(method, 0, 2, "method", "rill_convolution_method"), call.request()));
  });
}

rill_status rill_convolve_vectors(rill_array* result, rill_array a, rill_array v,
    rill_overlap overlap, rill_convolution_method method, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& a_found = call.array(a, "a");
    auto&& v_found = call.array(v, "v");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::convolve_vectors(a_found, v_found,
        constant_argument(overlap, 0, 2, "overlap", "rill_overlap"),
        constant_argument(method, 0, 2, "method", "rill_convolution_method"), call.request()));
  });
}

rill_status rill_correlate_vectors(rill_array* result, rill_array a, rill_array v,
    rill_overlap overlap, rill_convolution_method method, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& a_found = call.array(a, "a");
    auto&& v_found = call.array(v, "v");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::correlate_vectors(a_found, v_found,
        constant_argument(overlap, 0, 2, "overlap", "rill_overlap"),
        constant_argument(method, 0, 2, "method", "rill_convolution_method"), call.request()));
  });
}

rill_status rill_fftconvolve(rill_array* result, rill_array x1, rill_array x2, rill_overlap overlap,
    const int32_t* axes, int32_t count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::fftconvolve(x1_found, x2_found,
        constant_argument(overlap, 0, 2, "overlap", "rill_overlap"),
        axes_argument(axes, count, "axes"), call.request()));
  });
}

rill_status rill_convolve2d(rill_array* result, rill_array x1, rill_array x2, rill_overlap overlap,
    rill_border border, rill_array fill, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    auto&& fill_found = call.optional_array(fill, "fill");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::convolve2d(x1_found, x2_found,
        constant_argument(overlap, 0, 2, "overlap", "rill_overlap"),
        constant_argument(border, 0, 4, "border", "rill_border"), fill_found, call.request()));
  });
}

rill_status rill_correlate2d(rill_array* result, rill_array x1, rill_array x2, rill_overlap overlap,
    rill_border border, rill_array fill, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    auto&& fill_found = call.optional_array(fill, "fill");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::correlate2d(x1_found, x2_found,
        constant_argument(overlap, 0, 2, "overlap", "rill_overlap"),
        constant_argument(border, 0, 4, "border", "rill_border"), fill_found, call.request()));
  });
}

rill_status rill_interp(rill_array* result, rill_array x, rill_array xp, rill_array fp,
    rill_array left, rill_array right, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& xp_found = call.array(xp, "xp");
    auto&& fp_found = call.array(fp, "fp");
    auto&& left_found = call.optional_array(left, "left");
    auto&& right_found = call.optional_array(right, "right");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::interp(x_found, xp_found, fp_found, left_found, right_found, call.request()));
  });
}

rill_status rill_interp_periodic(rill_array* result, rill_array x, rill_array xp, rill_array fp,
    double period, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& xp_found = call.array(xp, "xp");
    auto&& fp_found = call.array(fp, "fp");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::interp_periodic(x_found, xp_found, fp_found, period, call.request()));
  });
}
