/* Finds the objects in a grey image: blur, threshold, label, measure. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "filters.h"
#include "steps.h"

static const char kUsage[] =
    "usage: find_regions IMAGE OUTPUT.png [options]\n"
    "IMAGE is a 2-D .npy array or a PGM. RILL_BACKEND picks the backend.\n"
    "  --sigma PIXELS       of the Gaussian blur (2; 0 for none)\n"
    "  --background PIXELS  subtract a blur this wide, to even out the lighting (0: none)\n"
    "  --threshold LEVEL    objects are above it (Otsu's)\n"
    "  --dark               objects are below it\n"
    "  --diagonal           pixels that touch at a corner are joined\n"
    "  --top COUNT          how many of the largest regions to print (10)\n";

typedef struct {
  const char* paths[2];
  double sigma, background, threshold, top;
  bool is_dark, joins_corners;
} Settings;

static void stop_with_usage(void) {
  fputs(kUsage, stderr);
  exit(2);
}

static double option_value(char** option, double least, double most) {
  const char* text = option[1] != NULL ? option[1] : "";
  char* end = NULL;
  const double value = strtod(text, &end);
  if (end != text && *end == '\0' && value >= least && value <= most) return value;
  fprintf(stderr, "error: %s is '%s', not a number from %g to %g\n", option[0], text, least, most);
  exit(2);
}

static Settings read_settings(char** arguments) {
  Settings settings = {.sigma = 2, .threshold = NAN, .top = 10};
  int path_count = 0;
  for (char** at = arguments + 1; *at != NULL; ++at) {
    if (strcmp(*at, "--sigma") == 0) {
      settings.sigma = option_value(at++, 0, 1000);
    } else if (strcmp(*at, "--background") == 0) {
      settings.background = option_value(at++, 0, 1000);
    } else if (strcmp(*at, "--threshold") == 0) {
      settings.threshold = option_value(at++, -1e38, 1e38);
    } else if (strcmp(*at, "--top") == 0) {
      settings.top = option_value(at++, 0, 1e9);
    } else if (strcmp(*at, "--dark") == 0) {
      settings.is_dark = true;
    } else if (strcmp(*at, "--diagonal") == 0) {
      settings.joins_corners = true;
    } else if (**at != '-' && path_count < 2) {
      settings.paths[path_count++] = *at;
    } else {
      stop_with_usage();
    }
  }
  if (path_count < 2) stop_with_usage();
  /* This also keeps a second image, named by a wildcard, from being written over. */
  const char* suffix = strrchr(settings.paths[1], '.');
  if (suffix == NULL || (strcmp(suffix, ".png") != 0 && strcmp(suffix, ".PNG") != 0)) {
    fprintf(stderr, "error: the output, %s, does not end in .png\n", settings.paths[1]);
    exit(2);
  }
  return settings;
}

/* Those rows of x, `width` values each, for the caller to free. */
static double* fetch_rows(rill_array x, rill_array rows, int64_t width) {
  rill_array* taken = temporary();
  check(rill_take(taken, x, rows, 0, RILL_INDEX_RAISE, NULL));
  const int64_t count = length(rows, 0) * width;
  double* values = allocate(count, sizeof *values);
  const rill_options as_double = {.size = sizeof as_double, .dtype = RILL_FLOAT64};
  check(rill_to_host(values, count * (int64_t)sizeof *values, *taken, &as_double));
  return values;
}

static void print_largest(rill_array labels, int64_t count, int64_t shown) {
  rill_array* areas = temporary();
  rill_array* centroids = temporary();
  rill_array* boxes = temporary();
  check(rill_measure_regions(areas, centroids, boxes, labels, count, NULL));
  rill_array* order = temporary();
  check(rill_argsort(order, *areas, 0, true, NULL));
  const rill_array largest = slice(*order, 0, shown);

  int64_t* rows = allocate(shown, sizeof *rows);
  check(rill_to_host(rows, shown * (int64_t)sizeof *rows, largest, NULL));
  double* area = fetch_rows(*areas, largest, 1);
  double* centre = fetch_rows(*centroids, largest, 2);
  double* box = fetch_rows(*boxes, largest, 4);
  puts("   label     area       row    column  box [rows, columns]");
  for (int64_t i = 0; i < shown; ++i) {
    printf("%8" PRId64 " %8.0f %9.2f %9.2f  [%.0f:%.0f, %.0f:%.0f]\n", rows[i] + 1, area[i],
           centre[2 * i], centre[2 * i + 1], box[4 * i], box[4 * i + 2], box[4 * i + 1],
           box[4 * i + 3]);
  }
  free(rows);
  free(area);
  free(centre);
  free(box);
}

int main(int count, char** arguments) {
  if (count == 2 && strcmp(arguments[1], "--help") == 0) return fputs(kUsage, stdout) < 0;
  const Settings settings = read_settings(arguments);
  const rill_array raw = read_grey_image(settings.paths[0]);
  rill_array image = blur(raw, settings.sigma);
  if (settings.background > 0) image = binary(rill_subtract, image, blur(raw, settings.background));
  const double level = isnan(settings.threshold) ? otsu_threshold(image) : settings.threshold;
  const rill_array mask = binary(settings.is_dark ? rill_less : rill_greater, image, number(level));

  rill_array* labels = temporary();
  rill_array* found = temporary();
  check(rill_label(labels, found, mask, settings.joins_corners ? 2 : 1, NULL));
  const int64_t regions = (int64_t)value_of(*found);
  printf("%" PRId64 " rows, %" PRId64 " columns; threshold %.6g; regions: %" PRId64 "\n",
         length(raw, 0), length(raw, 1), level, regions);
  const int64_t shown = (int64_t)fmin(settings.top, (double)regions);
  if (shown > 0) print_largest(*labels, regions, shown);
  write_regions(settings.paths[1], *labels, regions);
  keep_only(0);
  return 0;
}
