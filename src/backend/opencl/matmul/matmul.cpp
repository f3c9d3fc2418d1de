// Cuts a product into pieces that CLBlast can index in 32 bits, with no allocation of its own.
#include "opencl/matmul/matmul.hpp"

#include <algorithm>
#include <vector>

#include "common/dtype.hpp"
#include "opencl/matmul/clblast.hpp"

namespace rill::backend::opencl {
namespace {

using Product = MatmulWork;

constexpr int64_t kSubBufferAlignment = 4096;  // in elements; above any device's need
constexpr int64_t kLargestExtent = INT32_MAX - 2 * kSubBufferAlignment;
constexpr int64_t kLargestGrid = 65535;  // along a GPU's second and third axes
constexpr int64_t kSmallestTile = 8;
// Padding a thin matrix to whole tiles multiplies its size. Below this, that does not matter.
constexpr int64_t kModestScratchBytes = 64 << 20;

bool is_plain(const MatrixOperand& matrix) { return matrix.form == RILL_MATRIX_PLAIN; }

// From the first element to past the last, of a batch of matrices used as rows x columns.
int64_t extent(const MatrixOperand& matrix, int64_t batches, int64_t rows, int64_t columns) {
  if (!is_plain(matrix)) std::swap(rows, columns);
  return (batches - 1) * matrix.batch_stride + (rows - 1) * matrix.leading + columns;
}

void skip(MatrixOperand& matrix, int64_t batches, int64_t rows, int64_t columns) {
  matrix.data.offset += extent(matrix, batches + 1, rows + 1, columns + 1) - 1;
}

// One of a product's four lengths.
using Axis = int64_t Product::*;

std::pair<Product, Product> halve(const Product& whole, Axis axis) {
  Product first = whole;
  Product second = whole;
  first.*axis = whole.*axis / 2;
  second.*axis -= first.*axis;
  const auto done = [&](Axis along) { return along == axis ? first.*axis : 0; };
  const int64_t batches = done(&Product::batches);
  skip(second.a, batches, done(&Product::m), done(&Product::k));
  skip(second.b, batches, done(&Product::k), done(&Product::n));
  skip(second.c, batches, done(&Product::m), done(&Product::n));
  if (axis == &Product::k) {
    second.beta[0] = 1;
    second.beta[1] = 0;
  }
  return {first, second};
}

// The axis to halve so that a matrix can be indexed, or null.
Axis axis_beyond_reach(const Product& product, const MatrixOperand& matrix, Axis rows,
                       Axis columns) {
  if (extent(matrix, product.batches, product.*rows, product.*columns) <= kLargestExtent) {
    return nullptr;
  }
  if (product.batches > 1) return &Product::batches;
  if (!is_plain(matrix)) std::swap(rows, columns);
  return product.*rows > 1 ? rows : columns;
}

Axis axis_beyond_reach(const Product& p) {
  if (p.batches > kLargestGrid) return &Product::batches;
  if (p.m > kLargestGrid * kSmallestTile) return &Product::m;
  if (const Axis axis = axis_beyond_reach(p, p.a, &Product::m, &Product::k)) return axis;
  if (const Axis axis = axis_beyond_reach(p, p.b, &Product::k, &Product::n)) return axis;
  return axis_beyond_reach(p, p.c, &Product::m, &Product::n);
}

Axis longest_axis(const Product& p) {
  if (p.k > std::max(p.m, p.n)) return &Product::k;
  return p.m > p.n ? &Product::m : &Product::n;
}

class Multiplication {
 public:
  explicit Multiplication(ClStream& stream)
      : hardware_(stream.device().hardware()), queue_(stream.queue()) {}

  void plan(const Product& whole) {
    std::vector<Product> waiting = {whole};
    while (!waiting.empty()) {
      const Product product = waiting.back();
      waiting.pop_back();
      if (const Axis axis = add_or_choose_cut(product)) {
        const auto [first, second] = halve(product, axis);
        waiting.push_back(second);
        waiting.push_back(first);
      }
    }
  }

  void run(const Workspace& workspace) const {
    auto* scratch =
        static_cast<cl_mem>(scratch_bytes_ > 0 ? workspace.allocate(scratch_bytes_) : nullptr);
    for (const Piece& piece : pieces_) {
      if (piece.is_padded) {
        clblast::multiply_padded(hardware_, queue_, piece.product, scratch);
      } else {
        clblast::multiply_batch(hardware_, queue_, piece.product);
      }
    }
  }

 private:
  struct Piece {
    Product product;
    bool is_padded;
  };

  Axis add_or_choose_cut(Product product) {
    if (const Axis axis = axis_beyond_reach(product)) return axis;
    const bool is_padded = clblast::uses_padded_kernel(hardware_, queue_, product);
    if (is_padded) {
      if (product.batches > 1) return &Product::batches;
      const int64_t bytes = clblast::scratch_bytes(hardware_, queue_, product);
      if (bytes > scratch_limit(product)) return longest_axis(product);
      scratch_bytes_ = std::max(scratch_bytes_, bytes);
    }
    bring_within_reach(product, product.a, product.m, product.k);
    bring_within_reach(product, product.b, product.k, product.n);
    bring_within_reach(product, product.c, product.m, product.n);
    pieces_.push_back({product, is_padded});
    return nullptr;
  }

  int64_t scratch_limit(const Product& p) const {
    const int64_t elements = std::min(2 * (p.m * p.k + p.k * p.n + p.m * p.n), kLargestExtent);
    return std::min(std::max(elements * dtype_bytes(p.dtype), kModestScratchBytes),
                    hardware_.max_buffer_bytes);
  }

  // Moves an offset that is too large into a sub-buffer, which takes no memory.
  void bring_within_reach(const Product& product, MatrixOperand& matrix, int64_t rows,
                          int64_t columns) {
    const int64_t end = matrix.data.offset + extent(matrix, product.batches, rows, columns);
    if (end <= kLargestExtent) return;
    const int64_t origin = matrix.data.offset / kSubBufferAlignment * kSubBufferAlignment;
    const size_t bytes = dtype_bytes(product.dtype);
    compute::buffer whole(static_cast<cl_mem>(matrix.data.buffer));
    sub_buffers_.push_back(checked("making a sub-buffer", [&] {
      return whole.create_subbuffer(0, origin * bytes, (end - origin) * bytes);
    }));
    matrix.data = {sub_buffers_.back().get(), matrix.data.offset - origin};
  }

  const Hardware& hardware_;
  cl_command_queue queue_;
  std::vector<Piece> pieces_;
  std::vector<compute::buffer> sub_buffers_;
  int64_t scratch_bytes_ = 0;
};

}  // namespace

void multiply_matrices(ClStream& stream, const MatmulWork& product, const Workspace& workspace) {
  Multiplication multiplication(stream);
  multiplication.plan(product);
  multiplication.run(workspace);
  ++stream.device().counters().kernels_launched;
}

}  // namespace rill::backend::opencl
