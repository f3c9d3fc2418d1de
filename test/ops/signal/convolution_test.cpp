// NumPy's and SciPy's forms of convolution and interpolation. Python's tests compare them in full.
#include "support/support.hpp"

namespace rill::test {
namespace {

RILL_TEST(Convolution, OfVectorsIsAsLongAsTheLonger) {
  const Array pair = array_of(kInt32, {1, 2});
  const Array line = array_of(kInt32, {1, 2, 3, 4});
  expect_values(convolve_vectors(pair, line, Overlap::kSame), {1, 4, 7, 10});
  expect_values(correlate_vectors(pair, line, Overlap::kSame), {11, 8, 5, 2});
  expect_near(fftconvolve(line, pair), {kFloat64, {5}, {1, 4, 7, 10, 8}}, {1e-14});
}

RILL_TEST(Convolution, OfPlanesHasABorder) {
  const Array row = upload({kInt32, {1, 3}, {1, 2, 3}});
  const Array pair = upload({kInt32, {1, 2}, {1, 2}});
  expect_values(convolve2d(row, pair, Overlap::kSame, Border::kWrap), {7, 4, 7});
  expect_values(correlate2d(row, pair, Overlap::kSame, Border::kConstant, 5), {5, 8, 13});
}

RILL_TEST(Interp, RepeatsWithAPeriod) {
  const Array places = array_of(kFloat64, {0, 2, 7.5});
  expect_values(interp_periodic(places, array_of(kFloat64, {3, 5}), array_of(kFloat64, {8, 0}), 4),
                {4, 4, 6});
}

}  // namespace
}  // namespace rill::test
