#include "api/arguments.hpp"
#include "api/convert.hpp"
#include "api/elementwise.hpp"
#include "api/primitive.hpp"
#include "api/reduction.hpp"
#include "api/views.hpp"
#include "core/steps.hpp"
#include "core/write.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

namespace {

// How BLAS would see a stack of matrices, if it can without a copy.
std::optional<rill_plugin_matrix> as_blas(const Array& x) {
  const Layout batches = x.layout.axes(0, x.rank() - 2).merged();
  const int64_t batch_stride = batches.rank() == 0 ? 0 : batches.strides[0];
  if (batches.rank() > 1 || batch_stride < 0) return std::nullopt;
  for (const bool is_transposed : {false, true}) {
    const int along = x.rank() - (is_transposed ? 2 : 1);
    const int across = x.rank() - (is_transposed ? 1 : 2);
    const int64_t length = x.shape()[along];
    const int64_t leading = x.shape()[across] == 1 ? length : x.layout.strides[across];
    if ((length > 1 && x.layout.strides[along] != 1) || leading < length || leading > INT32_MAX ||
        (x.conjugated && !(is_transposed && is_complex(x.dtype)))) {
      continue;
    }
    const int transposed_form = x.conjugated ? RILL_MATRIX_ADJOINT : RILL_MATRIX_TRANSPOSED;
    return rill_plugin_matrix{{}, leading, batch_stride, is_transposed ? transposed_form : 0};
  }
  return std::nullopt;
}

void multiply_with_blas(const Context& context, Array a, Array b, const Array& product) {
  for (Array* input : {&a, &b}) {
    if (!as_blas(*input)) *input = copy_step(context, *input);
  }
  const auto matmul = primitive(context.device(), &rill_plugin::matmul, "matmul");
  run_primitive(context, {&a, &b}, {&product}, [&](const rill_plugin_call& call) {
    const auto matrix = [](const Array& x) {
      rill_plugin_matrix seen = *as_blas(x);
      seen.data = x.span();
      return seen;
    };
    const int64_t m = a.shape()[a.rank() - 2];
    const int64_t n = b.shape().back();
    const rill_plugin_matmul work{.size = sizeof work,
                                  .a = matrix(a),
                                  .b = matrix(b),
                                  .c = matrix(product),
                                  .batches = product.size() / (m * n),
                                  .m = m,
                                  .n = n,
                                  .k = a.shape().back(),
                                  .alpha = {1, 0},
                                  .dtype = product.dtype};
    return matmul(&call, &work);
  });
}

Array with_batches(const Array& x, Dims batches) {
  batches.append({x.shape().end() - 2, x.shape().end()});
  return x.broadcast_to(batches);
}

}  // namespace

rill_status rill_matmul(rill_array* result, rill_array x1, rill_array x2,
                        const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& left = call.array(x1, "x1");
    const Array& right = call.array(x2, "x2");
    const Context& context = call.begin(result, options, kAllOptions);
    if (left.rank() == 0 || right.rank() == 0 ||
        left.shape().back() != right.shape()[std::max(right.rank() - 2, 0)]) {
      fail(RILL_ERROR_SHAPE, "shapes ", left.shape(), " and ", right.shape(), " do not multiply");
    }
    const rill_dtype dtype = dtype_or(call.dtype(), promote(left.dtype, right.dtype));
    const rill_dtype computed =
        context.device().has(RILL_DEVICE_HALF_MATMUL) ? dtype : without_half(dtype);
    const auto prepared = [&](const Array& x, int vector_axis) {
      const Array typed = convert(context, convert(context, x, dtype), computed);
      return x.rank() == 1 ? expand_dims(typed, vector_axis) : typed;
    };
    Array a = prepared(left, 0);
    Array b = prepared(right, 1);
    Dims shape = broadcast_shapes(a.layout.axes(0, a.rank() - 2).shape,
                                  b.layout.axes(0, b.rank() - 2).shape);
    a = with_batches(a, shape);
    b = with_batches(b, shape);
    const int row_axis = shape.size();
    shape.append(std::array{a.shape()[row_axis], b.shape().back()});

    Array product;
    if (is_inexact(dtype) && a.size() > 0 && b.size() > 0 &&
        std::max({shape[row_axis], shape.back(), a.shape().back()}) <= INT32_MAX) {
      const bool is_final = computed == dtype && left.rank() > 1 && right.rank() > 1;
      product = is_final ? call.destination(dtype, shape) : new_array(context, computed, shape);
      multiply_with_blas(context, a, b, product);
    } else {
      const Array terms =
          op::multiply(context, expand_dims(a, row_axis + 2), expand_dims(b, row_axis));
      product = reduce(context, terms, RILL_COMBINE_SUM, {row_axis + 1});
    }
    if (right.rank() == 1) product = select(product, row_axis + 1, 0);
    if (left.rank() == 1) product = select(product, row_axis, 0);
    call.finish(convert(context, product, dtype));
  });
}
