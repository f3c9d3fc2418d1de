/* The smallest Rill program: cc sum_of_squares.c $(pkg-config --cflags --libs rill)
 * It runs on the backend that its argument names, or else on the default one. */
#include <rill/rill.h>
#include <stdio.h>

int main(int argc, char** argv) {
  const float host[6] = {1, 2, 3, 4, 5, 6};
  const int64_t shape[2] = {2, 3};
  rill_array x = 0, squares = 0, total = 0;
  float result = 0;

  /* RILL_OK is 0, so the first failure ends the chain. The square and the sum are one pass. */
  const bool failed = (argc > 1 && rill_set_backend(argv[1])) ||
                      rill_from_host(&x, host, RILL_FLOAT32, 2, shape, NULL) ||
                      rill_multiply(&squares, x, x, NULL) ||
                      rill_sum(&total, squares, NULL, 0, false, NULL) ||
                      rill_to_host(&result, sizeof result, total, NULL);
  if (failed) {
    fprintf(stderr, "%s\n", rill_last_error());
  } else {
    printf("%g\n", result);
  }

  rill_release(total);
  rill_release(squares);
  rill_release(x);
  return failed;
}
