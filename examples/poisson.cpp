// Flattens the texture of a photograph, and keeps its edges. Of the differences between
// neighbouring pixels only the strongest stay, and conjugate gradients find the picture that fits
// them best:
//
//   (D'D + c I) u = D' strongest(D image) + c image
//
// That is Poisson's equation, with a small c that ties the solution to the image's brightness.
#include <rill/rill.hpp>

#include <cstdlib>
#include <iostream>

extern "C" {
#include "find_regions/files.h"
}

namespace {

using rill::Array;
using rill::CompressedRows;

constexpr double kTie = 1e-3;

Array times(const CompressedRows& a, const Array& x) {
  return rill::sparse_matmul(a.data, a.indices, a.indptr, x);
}

// D has a row for each pair of neighbours, with -1 for the first and 1 for the second.
CompressedRows differences(int64_t rows, int64_t columns) {
  const Array pixels = rill::reshape(rill::arange(rows * columns), {rows, columns});
  const auto neighbours = [&](int64_t start, int64_t stop) {
    return rill::concat({rill::ravel(rill::slice(pixels, 0, {start, stop})),
                         rill::ravel(rill::slice(pixels, 1, {start, stop}))});
  };
  const Array ends = rill::stack({neighbours(0, -1), neighbours(1, INT64_MAX)}, 1);
  const int64_t pairs = ends.shape()[0];
  const Array signs = rill::tile(rill::from_vector(std::vector<float>{-1, 1}), {pairs});
  return {signs, rill::ravel(ends), 2 * rill::arange(pairs + 1)};
}

Array flattened_texture(const Array& image, double kept_share) {
  const int64_t count = image.size();
  const CompressedRows d = differences(image.shape()[0], image.shape()[1]);
  const CompressedRows dt = rill::sparse_transpose(d.data, d.indices, d.indptr, count);
  const CompressedRows laplacian = rill::sparse_matmul_sparse(dt.data, dt.indices, dt.indptr,
                                                              d.data, d.indices, d.indptr, count);
  const CompressedRows a =
      rill::sparse_combine("add", laplacian.data, laplacian.indices, laplacian.indptr,
                           kTie * rill::ones({count}, rill::kFloat32), rill::arange(count),
                           rill::arange(count + 1), count);

  const Array pixels = rill::ravel(image);
  const Array steps = times(d, pixels);
  const Array threshold = rill::quantile(rill::abs(steps), rill::scalar(1 - kept_share));
  const Array b = times(dt, rill::where(rill::abs(steps) >= threshold, steps, 0)) + kTie * pixels;
  const auto [u, info] = rill::sparse_solve(rill::Solver::kCg, {a, count}, b);
  if (info != 0) throw std::runtime_error("conjugate gradients did not converge");
  std::cout << count << " unknowns, " << a.data.size() << " entries; residual "
            << rill::item<double>(rill::vector_norm(times(a, u) - b)) << " of "
            << rill::item<double>(rill::vector_norm(b)) << "; mean change "
            << rill::item<double>(rill::mean(rill::abs(u - pixels))) << '\n';
  return rill::reshape(u, image.shape());
}

void write_side_by_side(const char* path, const Array& image, const Array& result) {
  const Array low = rill::min(image);
  const Array range = rill::maximum(rill::max(image) - low, 1e-30);
  const Array grey = rill::clip((rill::concat({image, result}, 1) - low) / range, 0, 1);
  const Array bytes = rill::astype(255 * grey + 0.5, rill::kUint8);
  write_colours(path, rill::stack({bytes, bytes, bytes}, 2).handle());
}

}  // namespace

int main(int count, char** arguments) try {
  char* end = nullptr;
  const double kept_share = count == 4 ? std::strtod(arguments[3], &end) : 0.15;
  if (count < 3 || count > 4 || (end != nullptr && *end != 0) ||
      !(kept_share > 0 && kept_share <= 1)) {
    std::cerr << "usage: poisson IMAGE.{pgm,npy} PICTURE.png [SHARE]\n"
                 "SHARE of the differences between neighbours are kept, above 0 and up to 1; "
                 "by default 0.15\n";
    return 2;
  }
  rill_array handle = 0;
  rill::check(rill_retain(&handle, read_grey_image(arguments[1])));
  const Array image(rill::kAdopt, handle);
  if (image.size() < 2) throw std::runtime_error("the image has only one pixel");
  write_side_by_side(arguments[2], image, flattened_texture(image, kept_share));
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 1;
}
