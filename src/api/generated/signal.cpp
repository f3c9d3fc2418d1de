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

rill_status rill_dctn(rill_array* result, rill_array x, int32_t type, const int64_t* lengths,
    const int32_t* axes, int32_t count, rill_fft_norm norm, bool orthogonalize,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::dctn(x_found, type,
        list_argument(lengths, lengths == nullptr ? std::min(count, 0) : count, "lengths"),
        axes_argument(axes, axes == nullptr ? std::min(count, 0) : count, "axes"),
        constant_argument(norm, 0, 2, "norm", "rill_fft_norm"), orthogonalize));
  });
}

rill_status rill_idctn(rill_array* result, rill_array x, int32_t type, const int64_t* lengths,
    const int32_t* axes, int32_t count, rill_fft_norm norm, bool orthogonalize,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::idctn(x_found, type,
        list_argument(lengths, lengths == nullptr ? std::min(count, 0) : count, "lengths"),
        axes_argument(axes, axes == nullptr ? std::min(count, 0) : count, "axes"),
        constant_argument(norm, 0, 2, "norm", "rill_fft_norm"), orthogonalize));
  });
}

rill_status rill_dstn(rill_array* result, rill_array x, int32_t type, const int64_t* lengths,
    const int32_t* axes, int32_t count, rill_fft_norm norm, bool orthogonalize,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::dstn(x_found, type,
        list_argument(lengths, lengths == nullptr ? std::min(count, 0) : count, "lengths"),
        axes_argument(axes, axes == nullptr ? std::min(count, 0) : count, "axes"),
        constant_argument(norm, 0, 2, "norm", "rill_fft_norm"), orthogonalize));
  });
}

rill_status rill_idstn(rill_array* result, rill_array x, int32_t type, const int64_t* lengths,
    const int32_t* axes, int32_t count, rill_fft_norm norm, bool orthogonalize,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::idstn(x_found, type,
        list_argument(lengths, lengths == nullptr ? std::min(count, 0) : count, "lengths"),
        axes_argument(axes, axes == nullptr ? std::min(count, 0) : count, "axes"),
        constant_argument(norm, 0, 2, "norm", "rill_fft_norm"), orthogonalize));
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

rill_status rill_oaconvolve(rill_array* result, rill_array x1, rill_array x2, rill_overlap overlap,
    const int32_t* axes, int32_t count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::oaconvolve(x1_found, x2_found,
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

rill_status rill_find_peaks(rill_array* peaks, rill_array* left_edges, rill_array* right_edges,
    rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::find_peaks(x_found);
    call.finish_all({{peaks, &found.peaks}, {left_edges, &found.left_edges},
        {right_edges, &found.right_edges}});
  });
}

rill_status rill_spaced_peaks(rill_array* result, rill_array x, rill_array peaks, int64_t distance,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& peaks_found = call.array(peaks, "peaks");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::spaced_peaks(x_found, peaks_found, distance));
  });
}

rill_status rill_peak_prominences(rill_array* prominences, rill_array* left_bases,
    rill_array* right_bases, rill_array x, rill_array peaks, int64_t window_length,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& peaks_found = call.array(peaks, "peaks");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::peak_prominences(x_found, peaks_found, window_length);
    call.finish_all({{prominences, &found.prominences}, {left_bases, &found.left_bases},
        {right_bases, &found.right_bases}});
  });
}

rill_status rill_peak_widths(rill_array* widths, rill_array* heights, rill_array* left_places,
    rill_array* right_places, rill_array x, rill_array peaks, rill_array prominences,
    rill_array left_bases, rill_array right_bases, double depth, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& peaks_found = call.array(peaks, "peaks");
    auto&& prominences_found = call.array(prominences, "prominences");
    auto&& left_bases_found = call.array(left_bases, "left_bases");
    auto&& right_bases_found = call.array(right_bases, "right_bases");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::peak_widths(x_found, peaks_found, prominences_found, left_bases_found,
        right_bases_found, depth);
    call.finish_all({{widths, &found.widths}, {heights, &found.heights},
        {left_places, &found.left_places}, {right_places, &found.right_places}});
  });
}

rill_status rill_get_window(rill_array* result, rill_taper taper, int64_t length,
    const double* parameters, int32_t count, bool is_periodic, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::get_window(constant_argument(taper, 0, 23, "taper", "rill_taper"), length,
        list_argument(parameters, count, "parameters"), is_periodic));
  });
}

rill_status rill_stft(rill_array* result, rill_array x, rill_array window, int64_t hop,
    int64_t length, double rate, rill_trend trend, bool is_one_sided, rill_spectrum_scaling scaling,
    int32_t axis, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& window_found = call.array(window, "window");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::stft(x_found, window_found, hop, length, rate,
        constant_argument(trend, 0, 2, "trend", "rill_trend"), is_one_sided,
        constant_argument(scaling, 0, 1, "scaling", "rill_spectrum_scaling"), axis));
  });
}

rill_status rill_spectrogram(rill_array* result, rill_array x, rill_array window, int64_t hop,
    int64_t length, double rate, rill_trend trend, bool is_one_sided, rill_spectrum_scaling scaling,
    int32_t axis, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& window_found = call.array(window, "window");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::spectrogram(x_found, window_found, hop, length, rate,
        constant_argument(trend, 0, 2, "trend", "rill_trend"), is_one_sided,
        constant_argument(scaling, 0, 1, "scaling", "rill_spectrum_scaling"), axis));
  });
}

rill_status rill_welch(rill_array* result, rill_array x, rill_array window, int64_t hop,
    int64_t length, double rate, rill_trend trend, bool is_one_sided, rill_spectrum_scaling scaling,
    int32_t axis, rill_segment_average average, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& window_found = call.array(window, "window");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::welch(x_found, window_found, hop, length, rate,
        constant_argument(trend, 0, 2, "trend", "rill_trend"), is_one_sided,
        constant_argument(scaling, 0, 1, "scaling", "rill_spectrum_scaling"), axis,
        constant_argument(average, 0, 1, "average", "rill_segment_average")));
  });
}

rill_status rill_csd(rill_array* result, rill_array x, rill_array y, rill_array window, int64_t hop,
    int64_t length, double rate, rill_trend trend, bool is_one_sided, rill_spectrum_scaling scaling,
    int32_t axis, rill_segment_average average, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& y_found = call.array(y, "y");
    auto&& window_found = call.array(window, "window");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::csd(x_found, y_found, window_found, hop, length, rate,
        constant_argument(trend, 0, 2, "trend", "rill_trend"), is_one_sided,
        constant_argument(scaling, 0, 1, "scaling", "rill_spectrum_scaling"), axis,
        constant_argument(average, 0, 1, "average", "rill_segment_average")));
  });
}

rill_status rill_istft(rill_array* signal, rill_array* coverage, rill_array x, rill_array window,
    int64_t hop, int64_t length, double rate, bool is_one_sided, rill_spectrum_scaling scaling,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& window_found = call.array(window, "window");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::istft(x_found, window_found, hop, length, rate, is_one_sided,
        constant_argument(scaling, 0, 1, "scaling", "rill_spectrum_scaling"));
    call.finish_all({{signal, &found.signal}, {coverage, &found.coverage}});
  });
}

rill_status rill_lfilter(rill_array* y, rill_array* zf, rill_array b, rill_array a, rill_array x,
    int32_t axis, rill_array zi, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& b_found = call.array(b, "b");
    auto&& a_found = call.array(a, "a");
    auto&& x_found = call.array(x, "x");
    auto&& zi_found = call.optional_array(zi, "zi");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::lfilter(b_found, a_found, x_found, axis, zi_found);
    call.finish_all({{y, &found.y}, {zf, &found.zf}});
  });
}

rill_status rill_lfilter_zi(rill_array* result, rill_array b, rill_array a,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& b_found = call.array(b, "b");
    auto&& a_found = call.array(a, "a");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::lfilter_zi(b_found, a_found));
  });
}

rill_status rill_filtfilt(rill_array* result, rill_array b, rill_array a, rill_array x,
    int32_t axis, rill_extension extension, int64_t pad_length, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& b_found = call.array(b, "b");
    auto&& a_found = call.array(a, "a");
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::filtfilt(b_found, a_found, x_found, axis,
        constant_argument(extension, 0, 8, "extension", "rill_extension"), pad_length));
  });
}

rill_status rill_filtfilt_gustafsson(rill_array* result, rill_array b, rill_array a, rill_array x,
    int32_t axis, int64_t response_length, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& b_found = call.array(b, "b");
    auto&& a_found = call.array(a, "a");
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::filtfilt_gustafsson(b_found, a_found, x_found, axis, response_length));
  });
}

rill_status rill_sosfilt(rill_array* y, rill_array* zf, rill_array sos, rill_array x, int32_t axis,
    rill_array zi, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& sos_found = call.array(sos, "sos");
    auto&& x_found = call.array(x, "x");
    auto&& zi_found = call.optional_array(zi, "zi");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::sosfilt(sos_found, x_found, axis, zi_found);
    call.finish_all({{y, &found.y}, {zf, &found.zf}});
  });
}

rill_status rill_sosfiltfilt(rill_array* result, rill_array sos, rill_array x, int32_t axis,
    rill_extension extension, int64_t pad_length, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& sos_found = call.array(sos, "sos");
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::sosfiltfilt(sos_found, x_found, axis,
        constant_argument(extension, 0, 8, "extension", "rill_extension"), pad_length));
  });
}

rill_status rill_upfirdn(rill_array* result, rill_array h, rill_array x, int64_t up, int64_t down,
    int32_t axis, rill_extension extension, rill_array fill, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& h_found = call.array(h, "h");
    auto&& x_found = call.array(x, "x");
    auto&& fill_found = call.optional_array(fill, "fill");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::upfirdn(h_found, x_found, up, down, axis,
        constant_argument(extension, 0, 8, "extension", "rill_extension"), fill_found));
  });
}

rill_status rill_resample_poly(rill_array* result, rill_array x, int64_t up, int64_t down,
    int32_t axis, rill_array h, rill_extension extension, rill_array fill,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& h_found = call.optional_array(h, "h");
    auto&& fill_found = call.optional_array(fill, "fill");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::resample_poly(x_found, up, down, axis, h_found,
        constant_argument(extension, 0, 8, "extension", "rill_extension"), fill_found));
  });
}

rill_status rill_firwin(rill_array* result, rill_array window, double cutoff,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& window_found = call.array(window, "window");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::firwin(window_found, cutoff));
  });
}

rill_status rill_decimate(rill_array* result, rill_array x, int64_t factor, int64_t order,
    int32_t axis, bool zero_phase, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::decimate(x_found, factor, order, axis, zero_phase));
  });
}

rill_status rill_resample(rill_array* result, rill_array x, int64_t count, int32_t axis,
    rill_array weights, bool is_spectrum, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& weights_found = call.optional_array(weights, "weights");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::resample(x_found, count, axis, weights_found, is_spectrum));
  });
}

rill_status rill_hilbert(rill_array* result, rill_array x, int64_t length, int32_t axis,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::hilbert(x_found, length, axis));
  });
}

rill_status rill_detrend(rill_array* result, rill_array x, int32_t axis, rill_trend trend,
    const int64_t* breaks, int32_t count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::detrend(x_found, axis, constant_argument(trend, 0, 2, "trend", "rill_trend"),
        list_argument(breaks, count, "breaks")));
  });
}

rill_status rill_savgol_filter(rill_array* result, rill_array x, int64_t window_length,
    int64_t degree, int64_t derivative, double spacing, int32_t axis, bool fits_ends,
    rill_border border, double fill, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::savgol_filter(x_found, window_length, degree, derivative, spacing, axis,
        fits_ends, constant_argument(border, 0, 4, "border", "rill_border"), fill));
  });
}
