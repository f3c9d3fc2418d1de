// Spreads products over the threads: by batch, then by tiles of the result, then along the sum.
#include "cpu/blas/matmul.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <string>

#include "common/dtype.hpp"
#include "common/error.hpp"
#include "cpu/blas/product.hpp"
#include "cpu/blas/small_product.hpp"
#include "cpu/blas/symmetric_product.hpp"
#include "cpu/blas/tiny_product.hpp"
#include "cpu/memory.hpp"
#include "cpu/parallel.hpp"

namespace rill::backend::cpu {
namespace {

// Multiplications that are worth waking a thread for.
constexpr double kLeastTask = 1 << 17;
// A narrow or small product is bound by memory or by its call, not by multiplications.
constexpr int64_t kLeastCountedSide = 8;
constexpr int64_t kTileMultiple = 16;
// Along a shorter side of a tile, packing the other operand takes too large a share.
constexpr int64_t kLeastGoodTile = 64;
// The processor prefetches shorter pieces of a matrix's rows poorly.
constexpr int64_t kLeastGoodPieceOfRow = 1024;
constexpr int64_t kLeastPieceOfDot = 8192;
constexpr int64_t kMostPiecesOfDots = 64;

// How each product of the batch is cut.
struct Cuts {
  int64_t tile_m, tile_n, tile_k;
  int64_t tiles_m = 1, tiles_n = 1, tiles_k = 1;
  int64_t tiles_per_task = 1;
  int workers = 1;

  int64_t tiles() const { return tiles_m * tiles_n * tiles_k; }
};

void cut_side(int64_t length, int64_t wanted, int64_t& tile, int64_t& tiles) {
  tile = std::min(length, round_up(ceil_divide(length, wanted), kTileMultiple));
  tiles = ceil_divide(length, tile);
}

// Of the grids of `parts` tiles, takes the one that packs the least.
void cut_result(const MatmulWork& matmul, int64_t parts, Cuts& cuts) {
  const auto packed = [&](int64_t down) { return down * matmul.n + parts / down * matmul.m; };
  int64_t best = parts;
  for (int64_t down = 1; down < parts; ++down) {
    if (parts % down == 0 && packed(down) < packed(best)) best = down;
  }
  cut_side(matmul.m, best, cuts.tile_m, cuts.tiles_m);
  cut_side(matmul.n, parts / best, cuts.tile_n, cuts.tiles_n);
}

// Whether the result is a weighted sum of one matrix's stored rows.
bool adds_up_rows(const MatmulWork& matmul) {
  return (matmul.m == 1 && matmul.b.form == RILL_MATRIX_PLAIN) ||
         (matmul.n == 1 && matmul.a.form != RILL_MATRIX_PLAIN);
}

double work_of_each(const MatmulWork& matmul) {
  return static_cast<double>(std::max(matmul.m, kLeastCountedSide)) *
         static_cast<double>(std::max(matmul.n, kLeastCountedSide)) *
         static_cast<double>(std::max(matmul.k, kLeastCountedSide)) *
         (dtype_kind(matmul.dtype) == 'c' ? 2 : 1);
}

int64_t products_per_task(const MatmulWork& matmul) {
  return static_cast<int64_t>(std::max(1.0, kLeastTask / 2 / work_of_each(matmul)));
}

Cuts choose_cuts(const MatmulWork& matmul) {
  Cuts cuts{matmul.m, matmul.n, matmul.k};
  cuts.workers = openblas_callers();
  cuts.tiles_per_task = products_per_task(matmul);
  const double work = work_of_each(matmul);
  if (matmul.m == 1 && matmul.n == 1) {
    // As with a reduction, the pieces and so the bits do not depend on the count of threads.
    const int64_t pieces =
        std::min(matmul.k / kLeastPieceOfDot, kMostPiecesOfDots / matmul.batches);
    if (pieces > 1) cut_side(matmul.k, pieces, cuts.tile_k, cuts.tiles_k);
    return cuts;
  }
  if (matmul.batches >= int64_t{4} * cuts.workers) return cuts;
  // As many tiles as give every thread the same number.
  const int64_t even = cuts.workers / std::gcd(matmul.batches, cuts.workers);
  const auto parts = static_cast<int64_t>(std::min(static_cast<double>(even), work / kLeastTask));
  if (parts < 2) return cuts;
  const int64_t side = std::max(matmul.m, matmul.n);
  const bool keeps_rows_whole = adds_up_rows(matmul) && side < kLeastGoodPieceOfRow * parts &&
                                matmul.k >= kLeastGoodTile * parts;
  if (keeps_rows_whole || (side < kLeastGoodTile * parts && matmul.k >= side * parts)) {
    cut_side(matmul.k, parts, cuts.tile_k, cuts.tiles_k);
  } else {
    cut_result(matmul, parts, cuts);
  }
  return cuts;
}

template <class T>
T scalar_from(const double* parts) {
  if constexpr (std::is_floating_point_v<T>) {
    return static_cast<T>(parts[0]);
  } else {
    return T(std::complex<double>(parts[0], parts[1]));
  }
}

template <class T>
Product<T> product_in_batch(const MatmulWork& matmul, int64_t batch) {
  const auto start = [&](const MatrixOperand& matrix) {
    return static_cast<T*>(matrix.data.buffer) + matrix.data.offset + batch * matrix.batch_stride;
  };
  return {{start(matmul.a), matmul.a.leading, matmul.a.form},
          {start(matmul.b), matmul.b.leading, matmul.b.form},
          start(matmul.c),
          matmul.c.leading,
          matmul.m,
          matmul.n,
          matmul.k,
          scalar_from<T>(matmul.alpha),
          scalar_from<T>(matmul.beta)};
}

template <class T>
void run_tiny(const MatmulWork& matmul, int64_t begin, int64_t end) {
  Product<T> product = product_in_batch<T>(matmul, begin);
  for (int64_t batch = begin; batch < end; ++batch) {
    TinyProduct<T>::run(product);
    product.a.data += matmul.a.batch_stride;
    product.b.data += matmul.b.batch_stride;
    product.c += matmul.c.batch_stride;
  }
}

template <class T>
class BatchedProduct {
 public:
  BatchedProduct(const MatmulWork& matmul, void* workspace)
      : matmul_(matmul), cuts_(choose_cuts(matmul)), partial_sums_(static_cast<T*>(workspace)) {}

  void run() const {
    const int64_t tiles = matmul_.batches * cuts_.tiles();
    const int64_t tasks = ceil_divide(tiles, cuts_.tiles_per_task);
    const auto run_task = [&](int64_t task, int) {
      const int64_t end = std::min(tiles, (task + 1) * cuts_.tiles_per_task);
      for (int64_t index = task * cuts_.tiles_per_task; index < end; ++index) run_tile(index);
    };
    const BlasUse use(BlasUse::kOurThreads);
    parallel_items(tasks, cuts_.workers, std::cref(run_task));
    if (cuts_.tiles_k > 1) add_partial_sums();
  }

 private:
  Product<T> whole(int64_t batch) const { return product_in_batch<T>(matmul_, batch); }

  void run_tile(int64_t index) const {
    if constexpr (std::is_floating_point_v<T>) {
      const Product<T> product = whole(index / cuts_.tiles());
      if (product.m > 1 && is_symmetric(product)) {
        if (cuts_.tiles_k > 1) return run_symmetric_rows(tile(index), 0, product.m);
        const int64_t part = index % cuts_.tiles();
        const int64_t begin = symmetric_band(product.m, part, cuts_.tiles());
        const int64_t end = symmetric_band(product.m, part + 1, cuts_.tiles());
        if (begin < end) run_symmetric_rows(product, begin, end);
        return;
      }
    }
    tile(index).run_in_blas();
  }

  Product<T> tile(int64_t index) const {
    Product<T> part = whole(index / cuts_.tiles());
    const int64_t within = index % cuts_.tiles();
    const int64_t depth = within % cuts_.tiles_k * cuts_.tile_k;
    const int64_t column = within / cuts_.tiles_k % cuts_.tiles_n * cuts_.tile_n;
    const int64_t row = within / cuts_.tiles_k / cuts_.tiles_n * cuts_.tile_m;
    part.a = part.a.from(row, depth);
    part.b = part.b.from(depth, column);
    part.c += row * part.c_leading + column;
    part.m = std::min(cuts_.tile_m, part.m - row);
    part.n = std::min(cuts_.tile_n, part.n - column);
    part.k = std::min(cuts_.tile_k, part.k - depth);
    if (cuts_.tiles_k > 1) {
      part.c = partial_sums_ + index * part.m * part.n;
      part.c_leading = part.n;
      part.alpha = T{1};
      part.beta = T{0};
    }
    return part;
  }

  void add_partial_sums() const {
    const int64_t size = matmul_.m * matmul_.n;
    const auto add_rows = [&](int64_t begin, int64_t end) {
      for (int64_t index = begin; index < end; ++index) {
        const int64_t batch = index / matmul_.m;
        const int64_t row = index % matmul_.m;
        const Product<T> product = whole(batch);
        const T* parts = partial_sums_ + batch * cuts_.tiles_k * size + row * matmul_.n;
        for (int64_t column = 0; column < matmul_.n; ++column) {
          T sum{};
          for (int64_t part = 0; part < cuts_.tiles_k; ++part) sum += parts[part * size + column];
          product.store(product.c[row * product.c_leading + column], sum);
        }
      }
    };
    parallel_for(matmul_.batches * matmul_.m, std::cref(add_rows));
  }

  const MatmulWork& matmul_;
  Cuts cuts_;
  T* partial_sums_;
};

// NULL if the product is one for OpenBLAS.
ProductKernel find_own_kernel(const MatmulWork& matmul) {
  if (const ProductKernel kernel = find_small_product(matmul)) return kernel;
  if (!is_tiny_product(matmul.m, matmul.n, matmul.k, dtype_kind(matmul.dtype) == 'c')) {
    return nullptr;
  }
  switch (matmul.dtype) {
    case RILL_FLOAT32: return run_tiny<float>;
    case RILL_FLOAT64: return run_tiny<double>;
    case RILL_COMPLEX64: return run_tiny<std::complex<float>>;
    case RILL_COMPLEX128: return run_tiny<std::complex<double>>;
    default: return nullptr;
  }
}

void run_own_kernel(const MatmulWork& matmul, ProductKernel kernel) {
  if (matmul.batches == 1) return kernel(matmul, 0, 1);
  const int64_t each = products_per_task(matmul);
  const auto run_tasks = [&](int64_t begin, int64_t end) {
    kernel(matmul, begin * each, std::min(matmul.batches, end * each));
  };
  parallel_for(ceil_divide(matmul.batches, each), std::cref(run_tasks));
}

}  // namespace

bool needs_openblas(const MatmulWork& matmul) { return find_own_kernel(matmul) == nullptr; }

int64_t workspace_bytes(const MatmulWork& matmul) {
  if (dtype_bytes(matmul.dtype) < 4 ||
      (dtype_kind(matmul.dtype) != 'f' && dtype_kind(matmul.dtype) != 'c')) {
    throw Error(RILL_ERROR_UNSUPPORTED,
                std::string("OpenBLAS has no matmul of ") + dtype_name(matmul.dtype));
  }
  const Cuts cuts = choose_cuts(matmul);
  if (cuts.tiles_k == 1) return 0;
  return matmul.batches * cuts.tiles_k * matmul.m * matmul.n * dtype_bytes(matmul.dtype);
}

void run_matmul(const MatmulWork& matmul, void* workspace) {
  if (const ProductKernel kernel = find_own_kernel(matmul)) return run_own_kernel(matmul, kernel);
  switch (matmul.dtype) {
    case RILL_FLOAT32: return BatchedProduct<float>(matmul, workspace).run();
    case RILL_FLOAT64: return BatchedProduct<double>(matmul, workspace).run();
    case RILL_COMPLEX64: return BatchedProduct<std::complex<float>>(matmul, workspace).run();
    default: return BatchedProduct<std::complex<double>>(matmul, workspace).run();
  }
}

}  // namespace rill::backend::cpu
