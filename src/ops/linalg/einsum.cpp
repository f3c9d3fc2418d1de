// Contracts the operands a pair at a time, each pair by a batched matmul or by a fused reduction.
#include <numeric>

#include "ops/linalg/einsum_subscripts.hpp"
#include "ops/linalg/matmul.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/shape.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// An operand or a partial result. Its labels differ, and no axis has length 1.
struct Tensor {
  Array values;
  Labels labels;

  int axis_of(int label) const {
    return static_cast<int>(std::find(labels.begin(), labels.end(), label) - labels.begin());
  }
};

template <class Test>
Labels filtered(const Labels& labels, const Test& test) {
  Labels kept;
  for (const int label : labels) {
    if (test(label)) kept.push_back(label);
  }
  return kept;
}

Labels within(const Labels& labels, const Labels& others) {
  return filtered(labels, [&](int label) { return others.contains(label); });
}

Labels without(const Labels& labels, const Labels& others) {
  return filtered(labels, [&](int label) { return !others.contains(label); });
}

Labels united(Labels labels, const Labels& more) {
  labels.append(without(more, labels));
  return labels;
}

// Takes diagonals, and drops what would broadcast. The axes come in memory order, so that those
// which are grouped later merge without a copy.
Tensor tensor_of(const Array& x, const Labels& labels) {
  Tensor tensor{x.with({.offset = x.layout.offset}), {}};
  Layout& layout = tensor.values.layout;
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (x.shape()[axis] == 1) continue;
    if (!tensor.labels.contains(labels[axis])) {
      tensor.labels.push_back(labels[axis]);
      layout.push_axis(x.shape()[axis], 0);
    }
    layout.strides[tensor.axis_of(labels[axis])] += x.layout.strides[axis];
  }
  Labels order = tensor.labels;
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) {
    return std::abs(layout.strides[tensor.axis_of(a)]) >
           std::abs(layout.strides[tensor.axis_of(b)]);
  });
  Axes axes;
  for (const int label : order) axes.push_back(tensor.axis_of(label));
  return {x.with(layout.permuted(axes)), order};
}

// A view with an axis for each of `labels`, of length 1 where the tensor has none.
Array aligned(const Tensor& tensor, const Labels& labels) {
  const Layout& own = tensor.values.layout;
  Layout layout{.offset = own.offset};
  for (const int label : labels) {
    const int axis = tensor.axis_of(label);
    layout.push_axis(axis < own.rank() ? own.shape[axis] : 1,
                     axis < own.rank() ? own.strides[axis] : 1);
  }
  return tensor.values.with(layout);
}

class Contraction {
 public:
  // Every label has a length above 0.
  Contraction(const Subscripts& subscripts, std::vector<Tensor> tensors)
      : lengths_(subscripts.lengths),
        output_(filtered(subscripts.output, [&](int label) { return lengths_[label] > 1; })),
        tensors_(std::move(tensors)) {}

  // Halves may give float32.
  Tensor result() && {
    if (!is_one_pass()) {
      count_uses();
      for (Tensor& tensor : tensors_) tensor = fused({tensor}, needed(tensor.labels, {}));
    }
    while (tensors_.size() > 1 && !is_one_pass()) contract_best_pair();
    return fused(tensors_, output_);
  }

 private:
  // As a double, which does not overflow.
  double size(const Labels& labels) const {
    return std::accumulate(labels.begin(), labels.end(), 1.0, [&](double product, int label) {
      return product * static_cast<double>(lengths_[label]);
    });
  }

  Dims shape(const Labels& labels) const {
    Dims lengths;
    for (const int label : labels) lengths.push_back(lengths_[label]);
    return lengths;
  }

  // True if one operand or the output has every label, so that no order could save a pass.
  bool is_one_pass() const {
    Labels all;
    int most = output_.size();
    for (const Tensor& tensor : tensors_) {
      all = united(std::move(all), tensor.labels);
      most = std::max(most, tensor.labels.size());
    }
    return most == all.size();
  }

  void count_uses() {
    uses_.fill(0);
    for (const int label : output_) ++uses_[label];
    for (const Tensor& tensor : tensors_) {
      for (const int label : tensor.labels) ++uses_[label];
    }
  }

  // The labels of two tensors that the output or another tensor has too.
  Labels needed(const Labels& a, const Labels& b) const {
    return filtered(united(a, b), [&](int label) {
      return uses_[label] > int{a.contains(label)} + int{b.contains(label)};
    });
  }

  // Lower is better: no outer product, then the most elements removed, then the least work.
  std::tuple<bool, double, double> cost(const Labels& a, const Labels& b) const {
    const bool is_outer = !a.empty() && !b.empty() && within(a, b).empty();
    return {is_outer, size(needed(a, b)) - size(a) - size(b), size(united(a, b))};
  }

  void contract_best_pair() {
    count_uses();
    auto best = std::pair(cost(tensors_[0].labels, tensors_[1].labels), std::pair(0, 1));
    for (int j = 2; j < std::ssize(tensors_); ++j) {
      for (int i = 0; i < j; ++i) {
        best = std::min(best, {cost(tensors_[i].labels, tensors_[j].labels), {i, j}});
      }
    }
    const auto [i, j] = best.second;
    tensors_[i] = contracted(tensors_[i], tensors_[j]);
    tensors_.erase(tensors_.begin() + j);
  }

  Tensor contracted(Tensor a, Tensor b) const {
    if (a.values.size() < b.values.size()) std::swap(a, b);
    const bool is_last = tensors_.size() == 2;
    const Labels kept = is_last ? output_ : needed(a.labels, b.labels);
    const Labels batch = within(kept, within(a.labels, b.labels));
    const Labels summed = without(a.labels, kept);
    const Labels free = without(kept, batch);
    // Anything less than a product of matrices is bound by memory, and gains more by fusing.
    const bool is_matmul =
        !summed.empty() && !within(free, a.labels).empty() && !within(free, b.labels).empty();
    if (!is_matmul) return fused({a, b}, kept);

    if (!a.labels.contains(free[0])) std::swap(a, b);
    const Labels rows = within(a.labels, free);
    const Labels columns = within(b.labels, free);
    // Halves are rounded only at the end.
    const rill_dtype dtype = is_last ? promote(a.values.dtype, b.values.dtype) : wide_type();
    const Array product = multiply_matrices(as_matrices(a, batch, rows, summed, dtype),
                                            as_matrices(b, batch, summed, columns, dtype));
    const Labels labels = united(united(batch, rows), columns);
    return {reshape(product, shape(labels)), labels};
  }

  Array as_matrices(const Tensor& tensor, const Labels& batch, const Labels& rows,
                    const Labels& columns, rill_dtype dtype) const {
    Dims lengths = shape(batch);
    lengths.append(std::array{element_count(shape(rows)), element_count(shape(columns))});
    const Array values = aligned(tensor, united(united(batch, rows), columns));
    return convert(reshape(values, lengths), dtype);
  }

  // The product of the tensors, summed over all but the kept labels as it is formed.
  Tensor fused(const std::vector<Tensor>& factors, const Labels& kept) const {
    Labels labels = kept;
    for (const Tensor& factor : factors) labels = united(std::move(labels), factor.labels);
    const int summed = labels.size() - kept.size();
    Array product = aligned(factors[0], labels);
    if (factors.size() == 1 && summed == 0) return {product, kept};
    check_shape(shape(labels), size_of(wide_type()));
    product = convert(product, wide_type());
    if (factors.size() == 1) {
      Axes axes(summed);
      std::iota(axes.begin(), axes.end(), kept.size());
      return {reduce(product, RILL_COMBINE_SUM, axes), kept};
    }
    for (size_t i = 1; i + 1 < factors.size(); ++i) {
      product = product * aligned(factors[i], labels);
    }
    return {sum_of_products(product, aligned(factors.back(), labels), summed), kept};
  }

  rill_dtype wide_type() const { return without_half(tensors_[0].values.dtype); }

  std::array<int64_t, kLabelCount> lengths_;
  Labels output_;
  std::vector<Tensor> tensors_;
  // How many of the tensors and the output have each label.
  std::array<int, kLabelCount> uses_{};
};

}  // namespace

Array einsum(const char* subscripts, std::span<const Array> operands, const Request& request) {
  std::vector<const Array*> inputs;
  std::vector<Dims> shapes;
  for (const Array& operand : operands) {
    inputs.push_back(&operand);
    shapes.push_back(operand.shape());
  }
  const Subscripts read = read_subscripts(subscripts, shapes);
  const rill_dtype dtype = product_type(request, inputs);
  Dims shape;
  for (const int label : read.output) shape.push_back(read.lengths[label]);
  check_shape(shape, size_of(dtype));
  std::vector<Tensor> tensors;
  for (size_t i = 0; i < operands.size(); ++i) {
    if (operands[i].size() == 0) return full(constant(0, dtype), dtype, shape);
    Tensor tensor = tensor_of(operands[i], read.operands[i]);
    tensor.values = convert(tensor.values, dtype);
    tensors.push_back(std::move(tensor));
  }
  const Tensor sums = Contraction(read, std::move(tensors)).result();
  const Array value = convert(aligned(sums, read.output), dtype);
  const bool is_view = value.storage == operands[0].storage;
  return is_view ? value : row_major(value);
}

}  // namespace rill::ops
