#include "filters.h"

#include <math.h>
#include <stdlib.h>

#include "steps.h"

/* The spectrum of a Gaussian that is cut off at `radius` and wrapped round a line of `points`. */
static rill_array gaussian_spectrum(double sigma, int64_t radius, int64_t points) {
  float* weights = allocate(points, sizeof *weights);
  for (int64_t step = -radius; step <= radius; ++step) {
    const double distance = (double)step / sigma;
    weights[(step + points) % points] = (float)exp(-0.5 * distance * distance);
  }
  rill_array* line = temporary();
  check(rill_from_host(line, weights, RILL_FLOAT32, 1, &points, NULL));
  free(weights);
  rill_array* spectrum = temporary();
  check(rill_fft(spectrum, binary(rill_divide, *line, reduce(rill_sum, *line, kAllAxes)), -1, 0,
                 RILL_FFT_NORM_BACKWARD, NULL));
  return unary(rill_real, *spectrum);
}

rill_array blur(rill_array image, double sigma) {
  const int64_t radius = (int64_t)lround(4 * sigma);
  if (radius == 0) return image;
  /* A mirrored margin keeps one edge from leaking round to the other. */
  const int64_t margins[] = {radius, radius, radius, radius};
  rill_array* padded = temporary();
  check(rill_pad(padded, image, margins, 4, RILL_PAD_SYMMETRIC, 0, NULL));
  const int64_t shape[] = {length(*padded, 0), length(*padded, 1)};

  rill_array* spectrum = temporary();
  check(rill_rfftn(spectrum, *padded, NULL, NULL, 0, RILL_FFT_NORM_BACKWARD, NULL));
  const int32_t second_axis = 1;
  rill_array* down = temporary();
  check(rill_expand_dims(down, gaussian_spectrum(sigma, radius, shape[0]), &second_axis, 1, NULL));
  const rill_array across = slice(gaussian_spectrum(sigma, radius, shape[1]), 0, shape[1] / 2 + 1);
  const rill_array filtered =
      binary(rill_multiply, *spectrum, binary(rill_multiply, *down, across));
  rill_array* blurred = temporary();
  check(rill_irfftn(blurred, filtered, shape, NULL, 2, RILL_FFT_NORM_BACKWARD, NULL));

  rill_array* cropped = temporary();
  check(rill_slice(cropped, slice(*blurred, radius, shape[0] - radius), 1, radius,
                   shape[1] - radius, 1, NULL));
  /* A mean lies among its terms; rounding must not give a flat image regions. */
  rill_array* result = temporary();
  check(rill_clip(result, *cropped, reduce(rill_min, image, kAllAxes),
                  reduce(rill_max, image, kAllAxes), NULL));
  return *result;
}

double otsu_threshold(rill_array image) {
  enum { kBins = 256 };
  const double range[] = {value_of(reduce(rill_min, image, kAllAxes)),
                          value_of(reduce(rill_max, image, kAllAxes))};
  if (range[0] == range[1]) return range[0];
  rill_array* histogram = temporary();
  check(rill_histogram(histogram, temporary(), image, kBins, range, 0, false, NULL));
  double counts[kBins];
  const rill_options as_double = {.size = sizeof as_double, .dtype = RILL_FLOAT64};
  check(rill_to_host(counts, sizeof counts, *histogram, &as_double));

  double pixels = 0;
  double sum = 0;
  for (int bin = 0; bin < kBins; ++bin) {
    pixels += counts[bin];
    sum += counts[bin] * bin;
  }
  double dark_pixels = 0;
  double dark_sum = 0;
  double best_variance = 0;
  int best_bin = 0;
  for (int bin = 0; bin < kBins - 1; ++bin) {
    dark_pixels += counts[bin];
    dark_sum += counts[bin] * bin;
    const double gap = dark_sum / dark_pixels - (sum - dark_sum) / (pixels - dark_pixels);
    const double variance = dark_pixels * (pixels - dark_pixels) * gap * gap;
    if (variance > best_variance) {
      best_variance = variance;
      best_bin = bin;
    }
  }
  return range[0] + (best_bin + 0.5) * (range[1] - range[0]) / kBins;
}
