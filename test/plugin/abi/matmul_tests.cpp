// The data are small integers, so the products are exact in any order.
#include <array>
#include <bit>
#include <cmath>
#include <complex>

#include "abi/compare.hpp"
#include "abi/suite.hpp"
#include "catalogue/primitive.hpp"

namespace rill::testing {
namespace {

using Factor = std::complex<double>;

struct MatmulCase {
  rill_dtype dtype = RILL_FLOAT32;
  int64_t m, n, k;
  int64_t batches = 1;
  int32_t a_form = RILL_MATRIX_PLAIN;
  int32_t b_form = RILL_MATRIX_PLAIN;
  int64_t pad = 0;  // before the first element, and after each row and each matrix
  bool repeats_a = false;
  bool repeats_b = false;
  Factor alpha = 1;
  Factor beta = 0;
  Fill a_fill = integers(-4, 4);
  Fill b_fill = integers(-4, 4);

  std::string describe() const {
    return std::string(dtype_name(dtype)) + " (batches, m, n, k) " + to_text({batches, m, n, k}) +
           " forms " + to_text({a_form, b_form}) + " pad " + std::to_string(pad) +
           (repeats_a ? ", one a" : "") + (repeats_b ? ", one b" : "") + ", alpha " +
           to_text({0, alpha.real(), alpha.imag()}, dtype) + " beta " +
           to_text({0, beta.real(), beta.imag()}, dtype);
  }
};

struct Matrix {
  Matrix(const MatmulCase& test, int64_t rows, int64_t columns, int32_t form, bool repeats,
         const Fill& fill, uint64_t seed)
      : dtype(test.dtype), offset(kGuardElements + test.pad) {
    if (form != RILL_MATRIX_PLAIN) std::swap(rows, columns);
    const int64_t leading = columns + test.pad;
    const int64_t stride = repeats ? 0 : rows * leading + test.pad;
    layout = {leading, stride, form};
    const int64_t extent = (test.batches - 1) * stride + (rows - 1) * leading + columns;
    bytes = make_array(dtype, offset, extent, fill, seed);
  }

  int64_t place(int64_t batch, int64_t row, int64_t column) const {
    if (layout.form != RILL_MATRIX_PLAIN) std::swap(row, column);
    return offset + batch * layout.batch_stride + row * layout.leading + column;
  }

  Factor at(int64_t batch, int64_t row, int64_t column) const {
    const Value value = read_element(bytes.data(), place(batch, row, column), dtype);
    return {value.re, layout.form == RILL_MATRIX_ADJOINT ? -value.im : value.im};
  }

  rill_dtype dtype;
  int64_t offset;
  rill_matrix_layout layout{};
  Bytes bytes;
};

void multiply_on_host(const MatmulCase& test, const Matrix& a, const Matrix& b, Matrix& c) {
  for (int64_t batch = 0; batch < test.batches; ++batch) {
    for (int64_t i = 0; i < test.m; ++i) {
      for (int64_t j = 0; j < test.n; ++j) {
        Factor total = 0;
        for (int64_t l = 0; l < test.k; ++l) total += a.at(batch, i, l) * b.at(batch, l, j);
        total *= test.alpha;
        if (test.beta != 0.0) total += test.beta * c.at(batch, i, j);
        write_element(c.bytes.data(), c.place(batch, i, j), test.dtype,
                      {0, total.real(), total.imag()});
      }
    }
  }
}

void check(const Device& device, const MatmulCase& test) {
  const Matrix a(test, test.m, test.k, test.a_form, test.repeats_a, test.a_fill, 1);
  const Matrix b(test, test.k, test.n, test.b_form, test.repeats_b, test.b_fill, 2);
  const Fill old = test.beta == 0.0 ? constant(NAN) : integers(-9, 9);
  Matrix c(test, test.m, test.n, RILL_MATRIX_PLAIN, false, old, 3);
  const Buffer a_buffer(device, a.bytes);
  const Buffer b_buffer(device, b.bytes);
  const Buffer c_buffer(device, c.bytes);
  const auto access = test.beta == 0.0 ? writing : updating;
  const Primitive<rill_matmul_attributes> matmul = {
      RILL_PRIMITIVE_MATMUL,
      {test.batches, test.m, test.n, test.k},
      {reading(a_buffer.get(), test.dtype, a.offset), reading(b_buffer.get(), test.dtype, b.offset),
       access(c_buffer.get(), test.dtype, c.offset)},
      {a.layout, b.layout, c.layout},
      {std::bit_cast<rill_scalar_bits>(test.alpha), std::bit_cast<rill_scalar_bits>(test.beta)}};
  run_with_refusals(device, {{c_buffer, c.bytes}}, [&](const rill_plugin_call* call) {
    return device.run(call, matmul.describe());
  });
  multiply_on_host(test, a, b, c);
  require_agreement("c", c_buffer.read(), c.bytes, test.dtype, {.any_zero = true});
  require_agreement("a", a_buffer.read(), a.bytes, test.dtype);
  require_agreement("b", b_buffer.read(), b.bytes, test.dtype);
}

void attempt(Trial& trial, const MatmulCase& test) {
  trial.attempt(test.describe(), [&] { check(trial.device, test); });
}

PLUGIN_TEST(matmul_forms) {
  for (rill_dtype dtype = RILL_FLOAT32; dtype <= RILL_COMPLEX128; ++dtype) {
    const double imaginary = dtype_kind(dtype) == 'c' ? 1 : 0;
    for (int32_t forms = 0; forms < 9; ++forms) {
      attempt(trial, {.dtype = dtype,
                      .m = 7,
                      .n = 34,
                      .k = 19,
                      .a_form = forms / 3,
                      .b_form = forms % 3,
                      .pad = forms % 2 == 0 ? 0 : 3});
    }
    attempt(trial, {.dtype = dtype,
                    .m = 9,
                    .n = 5,
                    .k = 6,
                    .pad = 1,
                    .alpha = {0.5, imaginary},
                    .beta = {-2, 3 * imaginary}});
  }
}

// Thin shapes are where a backend turns to dot and matrix-vector routines.
PLUGIN_TEST(matmul_shapes) {
  for (const auto& [m, n, k] : std::vector<std::array<int64_t, 3>>{{1, 1, 1},
                                                                   {1, 1, 5000},
                                                                   {1, 70, 33},
                                                                   {70, 1, 33},
                                                                   {40, 50, 1},
                                                                   {3, 3, 20001},
                                                                   {70001, 2, 3},
                                                                   {128, 128, 64},
                                                                   {257, 131, 65}}) {
    attempt(trial, {.m = m, .n = n, .k = k});
    attempt(trial, {.m = m, .n = n, .k = k, .a_form = RILL_MATRIX_TRANSPOSED, .pad = 1, .beta = 1});
    attempt(trial, {.dtype = RILL_COMPLEX64,
                    .m = m,
                    .n = n,
                    .k = k,
                    .a_form = RILL_MATRIX_ADJOINT,
                    .b_form = RILL_MATRIX_ADJOINT,
                    .pad = 2});
  }
}

PLUGIN_TEST(matmul_batches) {
  attempt(trial, {.m = 2, .n = 1, .k = 3, .batches = 70000, .repeats_a = true});
  attempt(trial, {.m = 3, .n = 2, .k = 2, .batches = 70000});
  attempt(trial, {.m = 33, .n = 20, .k = 17, .batches = 5, .pad = 1, .repeats_b = true});
  attempt(trial, {.m = 8, .n = 8, .k = 8, .batches = 3, .repeats_a = true, .repeats_b = true});
  attempt(trial, {.m = 65,
                  .n = 70,
                  .k = 40,
                  .batches = 3,
                  .b_form = RILL_MATRIX_TRANSPOSED,
                  .pad = 2,
                  .alpha = 2,
                  .beta = -1});
}

// These need 13 bits, and TF32 keeps 11.
PLUGIN_TEST(matmul_keeps_float32_precision) {
  attempt(trial, {.m = 256, .n = 256, .k = 64, .a_fill = integers(4097, 8191)});
}

PLUGIN_TEST(matmul_halves) {
  if ((trial.device.info.flags & RILL_DEVICE_HALF_MATMUL) == 0) return;
  for (const rill_dtype dtype : {RILL_FLOAT16, RILL_BFLOAT16}) {
    attempt(trial, {.dtype = dtype, .m = 64, .n = 32, .k = 48, .batches = 2});
    attempt(trial, {.dtype = dtype,
                    .m = 7,
                    .n = 9,
                    .k = 11,
                    .a_form = RILL_MATRIX_TRANSPOSED,
                    .pad = 1,
                    .alpha = 2,
                    .beta = 1});
    attempt(trial, {.dtype = dtype,
                    .m = 8,
                    .n = 8,
                    .k = 20001,
                    .a_fill = integers(0, 1),
                    .b_fill = integers(0, 1)});
  }
}

}  // namespace
}  // namespace rill::testing
