// Products go to BLAS, unless they are bound by memory: those are reductions, which fuse.
#include "ops/linalg/matmul.hpp"
#include <rill/linalg.h>

#include <numeric>

#include "api/call.hpp"
#include "core/schedule/evaluate.hpp"
#include "ops/linalg/blas.hpp"
#include "ops/linalg/stacks.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// float64 holds the sum of this many products of limbs exactly.
constexpr int kLimbBits = 16;
constexpr int64_t kMaxLimbTerms = int64_t{1} << (53 - 2 * kLimbBits);
// Below this many multiplications, or with a shorter side for each limb, splitting does not pay.
constexpr double kLeastLimbWork = 1 << 18;
constexpr int64_t kLeastSidePerLimb = 16;

// alpha a b + beta c. The factors are stacks of matrices, and all three are of one type.
struct Terms {
  Array a;
  Array b;
  Array alpha = weak(1);
  Array beta;
  Array c;  // optional, and of the product's shape
};

bool is_escaped(const Array& x) { return x.storage && x.storage->escaped; }

Array product_by_reduction(Array a, Array b) {
  // The terms have one more axis than the factors, so at the highest rank one of length 1 makes
  // way.
  const auto is_spare = [](const Array& x, int from_end) {
    return from_end > x.rank() || x.shape()[x.rank() - from_end] == 1;
  };
  int spare = std::max(a.rank(), b.rank()) == RILL_MAX_RANK ? RILL_MAX_RANK : 0;
  while (spare > 2 && !(is_spare(a, spare) && is_spare(b, spare))) --spare;
  for (Array* x : {&a, &b}) {
    if (spare > 2 && spare <= x->rank()) *x = slice_at(*x, x->rank() - spare, 0);
  }
  const Array product =
      sum_of_products(expand_dims(a, a.rank() - 1),
                      expand_dims(swap_axes(b, b.rank() - 2, b.rank() - 1), b.rank() - 2));
  return spare > 2 ? expand_dims(product, RILL_MAX_RANK - spare) : product;
}

// The least of m, n and k, where a stack against one matrix counts as one long matrix.
int64_t shortest_side(const Array& a, const Array& b) {
  const int64_t k = a.shape().back();
  const int64_t m = a.shape()[a.rank() - 2];
  const int64_t n = b.shape().back();
  return std::min({b.size() == k * n ? a.size() / k : m, a.size() == m * k ? b.size() / k : n, k});
}

int limb_count(rill_dtype dtype) { return std::max(size_of(dtype) * 8 / kLimbBits, 1); }

bool suits_blas(const Array& a, const Array& b) {
  const int64_t k = a.shape().back();
  if (a.size() == 0 || b.size() == 0 || !a.storage || !b.storage ||
      std::max({a.shape()[a.rank() - 2], b.shape().back(), k}) > INT32_MAX) {
    return false;
  }
  // What reads escaped memory runs at once, so it would not fuse.
  if (is_inexact(a.dtype)) return shortest_side(a, b) > 1 || is_escaped(a) || is_escaped(b);
  return context().device().has(RILL_DEVICE_FLOAT64) && k <= kMaxLimbTerms &&
         shortest_side(a, b) >= kLeastSidePerLimb * limb_count(a.dtype) &&
         static_cast<double>(a.size()) * static_cast<double>(b.shape().back()) >= kLeastLimbWork;
}

// Integers multiply exactly in BLAS as limbs of 16 bits. What would wrap away is not computed.
Array product_of_limbs(const Array& a, const Array& b) {
  const auto limb = [&](const Array& x, int index) {
    const Array shifted = index == 0 ? x : x >> (kLimbBits * index);
    return convert(convert(shifted, RILL_UINT16), RILL_FLOAT64);
  };
  Array total = constant(0, RILL_INT64);
  for (int i = 0; i < limb_count(a.dtype); ++i) {
    const Array left = limb(a, i);
    for (int j = 0; i + j < limb_count(a.dtype); ++j) {
      const Array right = limb(b, j);
      const Array part = new_product(left, right);
      blas_multiply(left, right, part);
      total = total + (convert(part, RILL_INT64) << (kLimbBits * (i + j)));
    }
    if (i + 1 < limb_count(a.dtype)) evaluate(total);
  }
  return convert(total, a.dtype);
}

Array times(const Array& factor, const Array& x) {
  return factor.scalar().complex() == 1.0 ? x : factor * x;
}

// `out` is optional, and is the result if BLAS could write there.
Array evaluate_terms(const Terms& terms, const Array& out) {
  const rill_dtype dtype = terms.a.dtype;
  Array product;
  if (!suits_blas(terms.a, terms.b)) {
    product = times(terms.alpha, product_by_reduction(terms.a, terms.b));
  } else if (!is_inexact(dtype)) {
    product = times(terms.alpha, product_of_limbs(terms.a, terms.b));
  } else {
    const rill_dtype computed =
        context().device().has(RILL_DEVICE_HALF_MATMUL) ? dtype : without_half(dtype);
    const Array a = convert(terms.a, computed);
    const Array b = convert(terms.b, computed);
    const std::complex<double> alpha = terms.alpha.scalar().complex();
    if (out && computed == dtype && can_take_product(out, a, b) &&
        (!terms.c || is_same_view(terms.c, out))) {
      blas_multiply(a, b, out, alpha, terms.c ? terms.beta.scalar().complex() : 0);
      return out;
    }
    product = new_product(a, b);
    blas_multiply(a, b, product, alpha);
  }
  if (terms.c) {
    product = product + times(terms.beta, convert(terms.c, product.dtype));
  }
  return convert(product, dtype);
}

// Gives the call its result, of a shape that the terms' stack of matrices reshapes to.
void finish_terms(Call& call, const Terms& terms, const Dims& shape) {
  Array out;
  if (call.out_for_primitive() != nullptr && call.out()->shape() == shape) {
    const auto layout = call.out()->layout.reshaped(product_shape(terms.a, terms.b));
    if (layout) out = call.out()->with(*layout);
  }
  const Array value = evaluate_terms(terms, out);
  call.finish(out && value.storage == out.storage ? *call.out() : row_major(reshape(value, shape)));
}

// The shape of left @ right.
Dims matmul_shape(const Array& left, const Array& right) {
  const auto batches = [](const Array& x) {
    return x.layout.axes(0, std::max(x.rank() - 2, 0)).shape;
  };
  if (left.rank() == 0 || right.rank() == 0 ||
      left.shape().back() != right.shape()[std::max(right.rank() - 2, 0)]) {
    fail(RILL_ERROR_SHAPE, "shapes ", left.shape(), " and ", right.shape(), " do not multiply");
  }
  Dims shape = broadcast_shapes(batches(left), batches(right));
  if (left.rank() > 1) shape.push_back(left.shape()[left.rank() - 2]);
  if (right.rank() > 1) shape.push_back(right.shape().back());
  return shape;
}

Terms matmul_terms(const Array& left, const Array& right, rill_dtype dtype) {
  return {.a = convert(left.rank() == 1 ? expand_dims(left, 0) : left, dtype),
          .b = convert(right.rank() == 1 ? expand_dims(right, 1) : right, dtype)};
}

// The axes to sum over, in pairs, and in the order that is likeliest to need no copy.
std::pair<Axes, Axes> paired_axes(const Array& x1, const Array& x2, const int32_t* axes1,
                                  const int32_t* axes2, int32_t count) {
  Axes left;
  Axes right;
  if (axes1 == nullptr && axes2 == nullptr) {
    if (count < 0 || count > std::min(x1.rank(), x2.rank())) {
      fail(RILL_ERROR_AXIS, "count is ", count, " for ranks ", x1.rank(), " and ", x2.rank());
    }
    for (int i = 0; i < count; ++i) {
      left.push_back(x1.rank() - count + i);
      right.push_back(i);
    }
  } else if (count != 0) {
    left = checked_axes(axes1, count, x1.rank(), "axes1");
    right = checked_axes(axes2, count, x2.rank(), "axes2");
  }
  std::pair<Axes, Axes> sorted;
  for (int i = 0; i < count; ++i) {
    if (x1.shape()[left[i]] != x2.shape()[right[i]]) {
      fail(RILL_ERROR_SHAPE, "axis ", left[i], " of shape ", x1.shape(), " and axis ", right[i],
           " of shape ", x2.shape(), " differ in length");
    }
    const auto place = std::count_if(sorted.first.begin(), sorted.first.end(), [&](int axis) {
      return x1.layout.strides[axis] >= x1.layout.strides[left[i]];
    });
    sorted.first.insert(static_cast<int>(place), left[i]);
    sorted.second.insert(static_cast<int>(place), right[i]);
  }
  return sorted;
}

// With the summed axes as columns and the others, which are added to `shape`, as rows.
Array as_matrix(const Array& x, const Axes& summed, Dims& shape) {
  const Array moved = move_to_end(x, summed);
  const Layout kept = moved.layout.axes(0, x.rank() - summed.size());
  shape.append(kept.shape);
  return reshape(moved, {kept.size(), x.layout.permuted(summed).size()});
}

}  // namespace

rill_dtype product_type(const Call& call, std::span<const Array* const> inputs) {
  return asked_type(call, promoted_type(inputs));
}

Array sum_of_products(Array a, Array b, int summed) {
  const Dims shape = broadcast_shapes(a.shape(), b.shape());
  Axes axes(summed);
  std::iota(axes.begin(), axes.end(), shape.size() - summed);
  if (element_count(shape) > std::max(a.size(), b.size()) &&
      element_count({shape.end() - summed, shape.end()}) > 1) {
    // Either of these could make the terms run, and take memory, before they are summed.
    for (Array* factor : {&a, &b}) {
      if (is_escaped(*factor)) *factor = copy_step(*factor);
      evaluate(*factor);
    }
  }
  const Array products =
      apply_operation(RILL_OP_multiply, std::array<const Array*, 2>{&a, &b}, without_half(a.dtype));
  return summed == 0 ? products : reduce(products, RILL_COMBINE_SUM, axes);
}

Array matmul(const Array& a, const Array& b) { return evaluate_terms({.a = a, .b = b}, {}); }

}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_matmul(rill_array* result, rill_array x1, rill_array x2,
                        const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& left = call.array(x1, "x1");
    const Array& right = call.array(x2, "x2");
    call.begin(result, options, kAllOptions);
    const Dims shape = matmul_shape(left, right);
    const rill_dtype dtype = product_type(call, std::array{&left, &right});
    finish_terms(call, matmul_terms(left, right, dtype), shape);
  });
}

rill_status rill_gemm(rill_array* result, rill_array alpha, rill_array a, rill_array b,
                      rill_array beta, rill_array c, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& scale = call.array(alpha, "alpha");
    const Array& left = call.array(a, "a");
    const Array& right = call.array(b, "b");
    const Array& addend = call.optional_array(c, "c");
    const Array& weight = addend ? call.array(beta, "beta") : call.optional_array(beta, "beta");
    call.begin(result, options, kAllOptions);
    const bool has_product = scalar_argument(scale, "alpha").complex() != 0.0;
    const bool has_addend = weight && scalar_argument(weight, "beta").complex() != 0.0;
    if (has_addend && !addend) {
      fail(RILL_ERROR_ARGUMENT, "beta is ", weight.scalar().text(), ", and there is no c");
    }
    const Dims shape = matmul_shape(left, right);
    if (!broadcasts_to(addend.shape(), shape)) {
      fail(RILL_ERROR_SHAPE, "c has shape ", addend.shape(), ", and the product has ", shape);
    }
    SmallVector<const Array*, 5> inputs = {&scale, &left, &right};
    if (addend) inputs.append(std::array{&weight, &addend});
    const rill_dtype dtype = product_type(call, inputs);

    Terms terms = matmul_terms(left, right, dtype);
    terms.alpha = scale;
    if (!has_product) {
      terms.a = slice(terms.a, terms.a.rank() - 1, 0, 0);
      terms.b = slice(terms.b, terms.b.rank() - 2, 0, 0);
    }
    if (has_addend) {
      terms.beta = weight;
      terms.c =
          reshape(convert(addend, dtype).broadcast_to(shape), product_shape(terms.a, terms.b));
    }
    finish_terms(call, terms, shape);
  });
}

rill_status rill_vecdot(rill_array* result, rill_array x1, rill_array x2, int32_t axis,
                        const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& left = call.array(x1, "x1");
    const Array& right = call.array(x2, "x2");
    call.begin(result, options, kAllOptions);
    const rill_dtype dtype = product_type(call, std::array{&left, &right});
    const auto vectors = [&](const Array& x) {
      return convert(move_to_end(x, {checked_axis(axis, x.rank())}), dtype);
    };
    Array a = vectors(left);
    const Array b = vectors(right);
    if (a.shape().back() != b.shape().back()) {
      fail(RILL_ERROR_SHAPE, "shapes ", left.shape(), " and ", right.shape(),
           " differ in length along axis ", axis);
    }
    if (is_complex(dtype)) a = conj_view(a);
    call.finish(convert(sum_of_products(a, b), dtype));
  });
}

rill_status rill_tensordot(rill_array* result, rill_array x1, rill_array x2, const int32_t* axes1,
                           const int32_t* axes2, int32_t count, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& left = call.array(x1, "x1");
    const Array& right = call.array(x2, "x2");
    call.begin(result, options, kAllOptions);
    const auto [left_axes, right_axes] = paired_axes(left, right, axes1, axes2, count);
    const rill_dtype dtype = product_type(call, std::array{&left, &right});
    Dims shape;
    const Array a = as_matrix(left, left_axes, shape);
    const Array b = as_matrix(right, right_axes, shape);
    check_shape(shape, size_of(dtype));
    finish_terms(call, matmul_terms(a, swap_axes(b, 0, 1), dtype), shape);
  });
}
