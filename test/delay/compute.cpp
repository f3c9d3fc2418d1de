#include "compute.hpp"

#include <algorithm>
#include <complex>
#include <cstring>
#include <memory>
#include <numbers>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "common/primitives.hpp"
#include "common/program_copy.hpp"
#include "reference/interpreter.hpp"
#include "reference/value.hpp"

namespace rill::delay {
namespace {

using namespace testing;  // NOLINT(google-build-using-namespace): elements of any type

using Number = std::complex<double>;

Number read_number(const void* buffer, int64_t place, rill_dtype dtype) {
  const Value value = read_element(buffer, place, dtype);
  return {value.re, value.im};
}

void write_number(void* buffer, int64_t place, rill_dtype dtype, Number number) {
  write_element(buffer, place, dtype, narrow({0, number.real(), number.imag()}, dtype));
}

void sort_row(const backend::SortWork& sort, int64_t start) {
  const auto key = [&](int64_t i) {
    return read_element(sort.keys.buffer, sort.keys.offset + start + i, sort.dtype);
  };
  std::vector<int64_t> order(sort.length);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int64_t i, int64_t j) {
    if (sort.descending != 0) std::swap(i, j);
    return sorts_before(key(i), key(j), sort.dtype);
  });
  const int bytes = dtype_bytes(sort.dtype);
  const auto address = [&](backend::Span span, int64_t i) {
    return static_cast<char*>(span.buffer) + (span.offset + start + i) * bytes;
  };
  for (int64_t i = 0; i < sort.length; ++i) {
    if (sort.sorted.buffer != nullptr) {
      std::memcpy(address(sort.sorted, i), address(sort.keys, order[i]), bytes);
    }
    if (sort.indices.buffer != nullptr) {
      write_element(sort.indices.buffer, sort.indices.offset + start + i, RILL_INT64, {order[i]});
    }
  }
}

void multiply_element(const backend::MatmulWork& matmul, int64_t batch, int64_t i, int64_t j) {
  const auto place = [&](const backend::MatrixOperand& matrix, int64_t row, int64_t column) {
    if (matrix.form != RILL_MATRIX_PLAIN) std::swap(row, column);
    return matrix.data.offset + batch * matrix.batch_stride + row * matrix.leading + column;
  };
  const auto element = [&](const backend::MatrixOperand& matrix, int64_t row, int64_t column) {
    const Number stored = read_number(matrix.data.buffer, place(matrix, row, column), matmul.dtype);
    return matrix.form == RILL_MATRIX_ADJOINT ? std::conj(stored) : stored;
  };
  Number sum;
  for (int64_t k = 0; k < matmul.k; ++k) sum += element(matmul.a, i, k) * element(matmul.b, k, j);
  sum *= Number(matmul.alpha[0], matmul.alpha[1]);
  const Number beta(matmul.beta[0], matmul.beta[1]);
  if (beta != 0.0) sum += beta * element(matmul.c, i, j);
  write_number(matmul.c.data.buffer, place(matmul.c, i, j), matmul.dtype, sum);
}

// The definition of the transform, along the axis of this length and stride.
std::vector<Number> transform_axis(const std::vector<Number>& x, int64_t length, int64_t stride,
                                   double sign) {
  std::vector<Number> result(x.size());
  for (int64_t place = 0; place < std::ssize(x); ++place) {
    const int64_t k = place / stride % length;
    for (int64_t i = 0; i < length; ++i) {
      const double turns = static_cast<double>(i * k % length) / static_cast<double>(length);
      result[place] +=
          x[place + (i - k) * stride] * std::polar(1.0, sign * 2 * std::numbers::pi * turns);
    }
  }
  return result;
}

void transform(const backend::FftWork& fft) {
  const bool from_real = fft.kind == RILL_FFT_FROM_REAL;
  const bool to_real = fft.kind == RILL_FFT_TO_REAL;
  const rill_dtype real = fft.dtype == RILL_COMPLEX64 ? RILL_FLOAT32 : RILL_FLOAT64;
  const int64_t length = fft.lengths[fft.rank - 1];
  const int64_t half = length / 2 + 1;
  std::vector<Number> x(
      std::accumulate(fft.lengths, fft.lengths + fft.rank, fft.batches, std::multiplies()));
  for (int64_t place = 0; place < std::ssize(x); ++place) {
    const int64_t i = place % length;
    const int64_t source = to_real ? place / length * half + std::min(i, length - i) : place;
    x[place] = read_number(fft.input, source, from_real ? real : fft.dtype);
    if (to_real && i >= half) x[place] = std::conj(x[place]);
  }
  const double sign = from_real || fft.kind == RILL_FFT_FORWARD ? -1 : 1;
  for (int64_t axis = fft.rank - 1, stride = 1; axis >= 0; stride *= fft.lengths[axis--]) {
    x = transform_axis(x, fft.lengths[axis], stride, sign);
  }
  for (int64_t place = 0, written = 0; place < std::ssize(x); ++place) {
    if (from_real && place % length >= half) continue;
    write_number(fft.output, written++, to_real ? real : fft.dtype, x[place]);
  }
}

}  // namespace

Job make_job(const rill_program& program) {
  require_known_operations(program);
  return [kept = std::make_shared<backend::ProgramCopy>(program)] { interpret(kept->get()); };
}

Job make_job(const rill_primitive& primitive) {
  switch (primitive.kind) {
    case RILL_PRIMITIVE_SORT:
      return [sort = backend::SortWork(primitive)] {
        for (int64_t row = 0; row < sort.rows; ++row) sort_row(sort, row * sort.length);
      };
    case RILL_PRIMITIVE_MATMUL:
      return [matmul = backend::MatmulWork(primitive)] {
        for (int64_t row = 0; row < matmul.batches * matmul.m; ++row) {
          for (int64_t j = 0; j < matmul.n; ++j) {
            multiply_element(matmul, row / matmul.m, row % matmul.m, j);
          }
        }
      };
    case RILL_PRIMITIVE_FFT: return [fft = backend::FftWork(primitive)] { transform(fft); };
    default: throw std::invalid_argument("no such primitive");
  }
}

}  // namespace rill::delay
