// Typed views of the descriptors of primitive.h, which has their contracts. Only ChooseWork and
// JoinWork point into their descriptors; the others can wait in a queue as they are.
#pragma once

#include <rill/primitive.h>

#include <algorithm>
#include <cstring>
#include <span>
#include <string>

#include "common/error.hpp"

namespace rill::backend {

// For rill_plugin_device_info::primitives.
constexpr uint64_t primitive_bit(int kind) { return uint64_t{1} << kind; }
inline constexpr uint64_t kEveryPrimitive = primitive_bit(RILL_PRIMITIVE_COUNT) - 1;
// On a GPU, scans and fused programs do this work.
inline constexpr uint64_t kCpuPrimitives =
    primitive_bit(RILL_PRIMITIVE_COMPRESS) | primitive_bit(RILL_PRIMITIVE_REPEAT);
// Thrust does this work. Elsewhere sorts and searches do.
inline constexpr uint64_t kCudaPrimitives = primitive_bit(RILL_PRIMITIVE_MERGE);

[[noreturn]] inline void refuse_primitive(const rill_primitive& primitive) {
  throw Error(RILL_ERROR_UNSUPPORTED,
              "this backend has no primitive of kind " + std::to_string(primitive.kind));
}

template <class Attributes>
Attributes attributes_of(const rill_primitive& primitive) {
  Attributes attributes;
  std::memcpy(&attributes, primitive.attributes, sizeof attributes);
  return attributes;
}

// A place in a buffer.
struct Span {
  void* buffer;
  int64_t offset;  // in elements
};

inline Span span_of(const rill_operand& operand) { return {operand.buffer, operand.offset}; }

struct SortWork : rill_sort_attributes {
  SortWork() = default;
  explicit SortWork(const rill_primitive& p)
      : rill_sort_attributes(attributes_of<rill_sort_attributes>(p)),
        keys(span_of(p.operands[0])),
        sorted(span_of(p.operands[1])),
        indices(span_of(p.operands[2])),
        rows(p.shape[0]),
        length(p.shape[1]),
        dtype(p.operands[0].dtype) {}

  Span keys, sorted, indices;
  int64_t rows, length;
  rill_dtype dtype;
};

struct PartitionWork : SortWork {
  explicit PartitionWork(const rill_primitive& p)
      : SortWork(p),
        places(span_of(p.operands[3])),
        place_count(p.shape[2]),
        shares_places(attributes_of<rill_partition_attributes>(p).shares_places != 0) {}

  Span places;
  int64_t place_count;
  bool shares_places;
};

struct MatrixOperand : rill_matrix_layout {
  Span data;
};

struct MatmulWork {
  explicit MatmulWork(const rill_primitive& p)
      : batches(p.shape[0]),
        m(p.shape[1]),
        n(p.shape[2]),
        k(p.shape[3]),
        dtype(p.operands[2].dtype) {
    const auto attributes = attributes_of<rill_matmul_attributes>(p);
    a = {attributes.a, span_of(p.operands[0])};
    b = {attributes.b, span_of(p.operands[1])};
    c = {attributes.c, span_of(p.operands[2])};
    allow_tf32 = static_cast<int32_t>(attributes.allow_tf32);
    std::memcpy(alpha, &p.scalars[0], sizeof alpha);
    std::memcpy(beta, &p.scalars[1], sizeof beta);
  }

  MatrixOperand a, b, c;
  int64_t batches, m, n, k;
  double alpha[2], beta[2];  // real and imaginary parts
  rill_dtype dtype;
  int32_t allow_tf32;
};

struct FftWork : rill_fft_attributes {
  explicit FftWork(const rill_primitive& p)
      : rill_fft_attributes(attributes_of<rill_fft_attributes>(p)),
        input(p.operands[0].buffer),
        output(p.operands[1].buffer),
        batches(p.shape[0]),
        rank(p.rank - 1),
        dtype(p.operands[kind == RILL_FFT_TO_REAL ? 0 : 1].dtype) {
    std::copy_n(p.shape + 1, rank, lengths);
  }

  void* input;
  void* output;
  int64_t batches;
  int64_t lengths[3] = {};
  int32_t rank;
  rill_dtype dtype;  // of the complex side
};

struct ChooseWork : rill_choose_attributes {
  explicit ChooseWork(const rill_primitive& p)
      : rill_choose_attributes(attributes_of<rill_choose_attributes>(p)),
        shape(p.shape),
        result(span_of(p.operands[0])),
        index(p.operands[1]),
        fault(p.operands[2].buffer),
        choices(p.operands + 3, p.operands + p.operand_count),
        ticket(static_cast<int64_t>(p.scalars[0].words[0])),
        constants(p.scalars + 1),
        rank(p.rank),
        dtype(p.operands[0].dtype) {}

  const int64_t* shape;
  Span result;
  rill_operand index;
  void* fault;
  std::span<const rill_operand> choices;
  int64_t ticket;
  const rill_scalar_bits* constants;  // one for each of the choices
  int32_t rank;
  rill_dtype dtype;
};

struct LabelWork : rill_label_attributes {
  explicit LabelWork(const rill_primitive& p)
      : rill_label_attributes(attributes_of<rill_label_attributes>(p)),
        mask(span_of(p.operands[0])),
        labels(span_of(p.operands[1])),
        count(p.operands[2].buffer),
        shape{p.shape[0], p.shape[1], p.shape[2]},
        dtype(p.operands[1].dtype) {}

  Span mask, labels;
  void* count;
  int64_t shape[3];
  rill_dtype dtype;  // of the labels
};

struct CompressWork {
  explicit CompressWork(const rill_primitive& p)
      : mask(span_of(p.operands[0])),
        values(span_of(p.operands[1])),
        result(span_of(p.operands[2])),
        length(p.shape[0]),
        count(p.shape[1]),
        dtype(p.operands[2].dtype) {}

  Span mask, values, result;
  int64_t length, count;
  rill_dtype dtype;
};

struct AccumulateWork : rill_accumulate_attributes {
  struct Strides {
    int64_t outer, along, inner;
  };

  explicit AccumulateWork(const rill_primitive& p)
      : rill_accumulate_attributes(attributes_of<rill_accumulate_attributes>(p)),
        totals(span_of(p.operands[0])),
        positions(span_of(p.operands[1])),
        values(span_of(p.operands[2])),
        total_strides{p.operands[0].strides[0], p.operands[0].strides[3], p.operands[0].strides[2]},
        value_strides{p.operands[2].strides[0], p.operands[2].strides[1], p.operands[2].strides[2]},
        outer(p.shape[0]),
        count(p.shape[1]),
        inner(p.shape[2]),
        length(p.shape[3]),
        total_type(p.operands[0].dtype),
        position_type(p.operands[1].dtype),
        value_type(p.operands[2].dtype) {}

  Span totals, positions, values;
  Strides total_strides, value_strides;
  int64_t outer, count, inner, length;
  rill_dtype total_type, position_type, value_type;
};

struct RepeatWork {
  explicit RepeatWork(const rill_primitive& p)
      : input(span_of(p.operands[0])),
        counts(span_of(p.operands[1])),
        result(span_of(p.operands[2])),
        outer(p.shape[0]),
        length(p.shape[1]),
        inner(p.shape[2]),
        total(p.shape[3]),
        dtype(p.operands[2].dtype) {}

  Span input, counts, result;
  int64_t outer, length, inner, total;
  rill_dtype dtype;
};

struct JoinWork {
  explicit JoinWork(const rill_primitive& p)
      : result(span_of(p.operands[0])),
        pieces(p.operands + 1, p.operands + p.operand_count),
        ranges(p.scalars),
        rows(p.shape[0]),
        columns(p.shape[1]),
        dtype(p.operands[0].dtype) {}

  Span result;
  std::span<const rill_operand> pieces;
  const rill_scalar_bits* ranges;  // one for each of the pieces
  int64_t rows, columns;
  rill_dtype dtype;
};

struct DecomposeWork : rill_decompose_attributes {
  explicit DecomposeWork(const rill_primitive& p)
      : rill_decompose_attributes(attributes_of<rill_decompose_attributes>(p)),
        a(p.operands[0].buffer),
        b(p.operands[1].buffer),
        c(p.operands[2].buffer),
        values(p.operands[3].buffer),
        status(p.operands[4].buffer),
        batches(p.shape[0]),
        m(p.shape[1]),
        n(p.shape[2]),
        k(p.shape[3]),
        dtype(p.operands[0].dtype) {}

  void *a, *b, *c, *values, *status;
  int64_t batches, m, n, k;
  rill_dtype dtype;
};

struct FilterWork : rill_filter_attributes {
  explicit FilterWork(const rill_primitive& p)
      : rill_filter_attributes(attributes_of<rill_filter_attributes>(p)),
        input(span_of(p.operands[0])),
        result(span_of(p.operands[1])),
        weights(span_of(p.operands[2])),
        wanted(span_of(p.operands[3])),
        fill(p.scalars[0]),
        batches(p.shape[0]),
        result_shape{p.shape[1], p.shape[2], p.shape[3]},
        dtype(p.operands[0].dtype) {}

  Span input, result, weights, wanted;
  rill_scalar_bits fill;
  int64_t batches;
  int64_t result_shape[3];
  rill_dtype dtype;
};

}  // namespace rill::backend
