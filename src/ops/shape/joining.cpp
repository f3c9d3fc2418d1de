// Operations on lists of arrays: concat, stack and their kin, and meshgrid.
#include "core/schedule/transfer.hpp"
#include "ops/common/primitive.hpp"
#include "ops/shape.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

int first_rank(std::span<const Array> arrays) {
  if (arrays.empty()) fail(RILL_ERROR_ARGUMENT, "arrays has a count of 0");
  return arrays[0].rank();
}

// The shapes must be the first's, but for axis `free_axis` if that is not negative.
void check_joinable(std::span<const Array> arrays, int free_axis) {
  const Dims& wanted = arrays[0].shape();
  for (size_t i = 1; i < arrays.size(); ++i) {
    Dims shape = arrays[i].shape();
    if (free_axis >= 0 && shape.size() == wanted.size()) shape[free_axis] = wanted[free_axis];
    if (shape != wanted) {
      fail(RILL_ERROR_SHAPE, "arrays[", i, "] has shape ", arrays[i].shape(),
           ", which does not fit arrays[0], of shape ", wanted);
    }
  }
}

std::vector<Array> with_more_axes(std::span<const Array> arrays, Array (*raise)(const Array&)) {
  std::vector<Array> raised(arrays.begin(), arrays.end());
  for (Array& x : raised) x = raise(x);
  return raised;
}

// Copies pieces that are in memory with one launch for many.
class Joiner {
 public:
  Joiner(const Array& joined, int axis)
      : joined_(joined),
        axis_(axis),
        rows_(joined.layout.axes(0, axis).size()),
        inner_(joined.layout.axes(axis + 1, joined.rank()).size()) {}

  // False for a piece that needs a kernel of its own. It must live until the flush.
  bool add(const Array& x, int64_t start) {
    if (!x.storage || x.is_pending() || x.dtype != joined_.dtype || x.conjugated ||
        x.has_loose_bools()) {
      return false;
    }
    const int64_t columns = x.shape()[axis_] * inner_;
    std::array<int64_t, 2> strides = {columns, 1};
    if (!x.layout.is_row_major()) {
      const std::optional<Layout> matrix = x.layout.reshaped({rows_, columns});
      if (!matrix) return false;
      strides = {matrix->strides[0], matrix->strides[1]};
    }
    if (pieces_.size() == kMostPieces) flush();
    strides_[pieces_.size()] = strides;
    pieces_.push_back(reading(x, strides_[pieces_.size()].data()));
    ranges_.push_back({{static_cast<uint64_t>(start * inner_), static_cast<uint64_t>(columns)}});
    return true;
  }

  void flush() {
    if (pieces_.empty()) return;
    pieces_.insert(pieces_.begin(),
                   std::exchange(is_begun_, true) ? updating(joined_) : writing(joined_));
    const std::array shape = {rows_, joined_.size() / rows_};
    submit_primitive(context(), {RILL_PRIMITIVE_JOIN, shape, pieces_, ranges_});
    pieces_.clear();
    ranges_.clear();
  }

 private:
  // A submission compares each of its arrays with all the others.
  static constexpr size_t kMostPieces = 64;

  const Array& joined_;
  int axis_;
  int64_t rows_, inner_;
  bool is_begun_ = false;
  std::vector<PrimitiveOperand> pieces_;
  std::vector<rill_scalar_bits> ranges_;
  std::array<std::array<int64_t, 2>, kMostPieces> strides_{};
};

// On a GPU, a generated kernel copies a large piece faster unless its runs are short, and a few
// such kernels go in one batch with the work around them.
bool suits_joiner(const Array& x, int axis, size_t piece_count) {
  constexpr size_t kFewPieces = 4;
  constexpr int64_t kLargeBytes = int64_t{4} << 20;
  constexpr int64_t kShortRunBytes = 32;
  const Device& device = context().device();
  if (x.size() == 0 || !has_primitive(device, RILL_PRIMITIVE_JOIN)) return false;
  if (device.has(RILL_DEVICE_HOST_MEMORY)) return true;
  if (x.size() * size_of(x.dtype) < kLargeBytes) return piece_count > kFewPieces;
  return x.layout.axes(axis, x.rank()).size() * size_of(x.dtype) < kShortRunBytes;
}

void fill_with_pieces(const Array& joined, std::span<const Array> arrays, int axis) {
  Joiner joiner(joined, axis);
  std::vector<std::pair<const Array*, int64_t>> others;
  int64_t start = 0;
  for (const Array& x : arrays) {
    if (!suits_joiner(x, axis, arrays.size()) || !joiner.add(x, start)) {
      others.emplace_back(&x, start);
    }
    start += x.shape()[axis];
  }
  joiner.flush();
  for (const auto& [x, first] : others) {
    store(slice(joined, axis, first, first + x->shape()[axis]), convert(*x, joined.dtype));
  }
}

Array as_columns(const Array& x) { return x.rank() < 2 ? atleast_1d(x)(kAll, kNewAxis) : x; }

}  // namespace

Array concat(std::span<const Array> arrays, int32_t axis, const Request& request) {
  axis = checked_axis(axis, first_rank(arrays));
  check_joinable(arrays, axis);
  Dims shape = arrays[0].shape();
  shape[axis] = 0;
  std::vector<const Array*> parts;
  for (const Array& x : arrays) {
    if (request.dtype != RILL_DTYPE_DEFAULT) check_computable(x, request.dtype);
    if (__builtin_add_overflow(shape[axis], x.shape()[axis], &shape[axis])) {
      fail(RILL_ERROR_SHAPE, "the lengths along axis ", axis, " overflow when added");
    }
    parts.push_back(&x);
  }
  Array joined = new_array(request.dtype_or(promoted_type(parts)), shape);
  fill_with_pieces(joined, arrays, axis);
  return joined;
}

Array stack(std::span<const Array> arrays, int32_t axis, const Request& request) {
  axis = checked_axis(axis, first_rank(arrays) + 1);
  check_joinable(arrays, -1);
  if (arrays[0].rank() == 0 && request.dtype == RILL_DTYPE_DEFAULT) {
    SmallVector<const Array*, 16> values;
    for (const Array& x : arrays) values.push_back(&x);
    if (auto listed = try_list_values(context(), arrays, promoted_type(values))) return *listed;
  }
  std::vector<Array> layers(arrays.begin(), arrays.end());
  for (Array& x : layers) x = expand_dims(x, axis);
  return concat(layers, axis, request);
}

Array hstack(std::span<const Array> arrays, const Request& request) {
  return concat(with_more_axes(arrays, atleast_1d), first_rank(arrays) > 1 ? 1 : 0, request);
}

Array vstack(std::span<const Array> arrays, const Request& request) {
  return concat(with_more_axes(arrays, atleast_2d), 0, request);
}

Array dstack(std::span<const Array> arrays, const Request& request) {
  return concat(with_more_axes(arrays, atleast_3d), 2, request);
}

Array column_stack(std::span<const Array> arrays, const Request& request) {
  return concat(with_more_axes(arrays, as_columns), 1, request);
}

std::vector<Array> meshgrid(std::span<const Array> arrays, rill_grid_indexing indexing) {
  const auto count = static_cast<int>(arrays.size());
  const bool swaps = indexing == RILL_GRID_XY && count > 1;
  const auto axis_of = [&](int i) { return swaps && i < 2 ? 1 - i : i; };
  Dims shape(count);
  for (int i = 0; i < count; ++i) {
    if (arrays[i].rank() != 1) {
      fail(RILL_ERROR_SHAPE, "arrays[", i, "] has shape ", arrays[i].shape(), ", not one axis");
    }
    shape[axis_of(i)] = arrays[i].size();
  }
  std::vector<Array> grids;
  for (int i = 0; i < count; ++i) {
    Layout spread{shape, Dims(count), arrays[i].layout.offset};
    spread.strides[axis_of(i)] = arrays[i].layout.strides[0];
    check_shape(shape, size_of(arrays[i].dtype));
    grids.push_back(copy_step(arrays[i].with(spread)));
  }
  return grids;
}

}  // namespace rill::ops
