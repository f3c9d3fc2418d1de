#include "ops/index/subscript.hpp"

#include "ops/shape.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// How many of x's axes the items leave for an ellipsis.
int spare_axes(const Array& x, std::span<const SubscriptItem> items) {
  int64_t used = 0;
  int ellipses = 0;
  for (const SubscriptItem& item : items) {
    used += item.axes_used();
    if (item.given.kind == RILL_ITEM_ELLIPSIS) ++ellipses;
  }
  if (ellipses > 1)
    fail(RILL_ERROR_INDEX, "items has ", ellipses, " ellipses; one ellipsis is the limit");
  if (used > x.rank()) {
    fail(RILL_ERROR_INDEX, used, " indices are too many for an array of rank ", x.rank(),
         " and shape ", x.shape());
  }
  return x.rank() - static_cast<int>(used);
}

}  // namespace

Subscript::Subscript(const Array& x, std::span<const SubscriptItem> items) : view_(x) {
  const int spare = spare_axes(x, items);
  int axis = 0;
  int parent_axis = 0;
  const SubscriptItem* last_picker = nullptr;
  for (const SubscriptItem& item : items) {
    const rill_index_item& given = item.given;
    if (given.kind == RILL_ITEM_INTEGER || given.kind == RILL_ITEM_ARRAY) {
      // Their axes stay in place if they stand together, and otherwise come first.
      if (last_picker == nullptr) first_ = axis;
      if (last_picker != nullptr && last_picker + 1 != &item) first_ = 0;
      last_picker = &item;
    }
    switch (given.kind) {
      case RILL_ITEM_INTEGER: apply_integer(given.start, axis, parent_axis); break;
      case RILL_ITEM_SLICE:
        view_ = slice(view_, axis++, given.start, given.stop, given.step);
        break;
      case RILL_ITEM_NEW_AXIS: view_ = expand_dims(view_, axis++); break;
      case RILL_ITEM_ARRAY: apply_array(item, axis, parent_axis); break;
      default: axis += spare; parent_axis += spare;
    }
    parent_axis += item.axes_used();
  }
  check_shape(view_.shape(), size_of(x.dtype));
}

void Subscript::apply_integer(int64_t index, int axis, int parent_axis) {
  const int64_t length = view_.shape()[axis];
  if (index < -length || index >= length) {
    fail(index_out_of_range(index, length), "index ", index, " is out of range for axis ",
         parent_axis, " of length ", length);
  }
  view_ = slice_at(view_, axis, index < 0 ? index + length : index);
}

void Subscript::apply_array(const SubscriptItem& item, int axis, int parent_axis) {
  Layout axes = view_.layout.axes(axis, axis + item.axes_used());
  // As in NumPy, a mask's axis of length 0 fits any axis, and selects nothing.
  for (int i = 0; item.is_mask() && i < item.array.rank(); ++i) {
    if (item.array.shape()[i] == 0) axes.shape[i] = 0;
  }
  if (item.is_mask() && item.array.shape() != axes.shape) {
    fail(RILL_ERROR_INDEX, "a mask of shape ", item.array.shape(), " does not match lengths ",
         axes.shape, " from axis ", parent_axis);
  }
  arrays_.push_back({item.array, axes});
  for (int i = 0; i < axes.rank(); ++i) {
    view_.layout.shape.erase(axis);
    view_.layout.strides.erase(axis);
  }
}

Array Subscript::with_mask_axes(Array x, const Layout& axes) const {
  for (int i = 0; i < axes.rank(); ++i) {
    x.layout.shape.insert(first_ + i, axes.shape[i]);
    x.layout.strides.insert(first_ + i, axes.strides[i]);
  }
  return x;
}

Places Subscript::places() const {
  std::vector<Pick> picks;
  Dims shape;
  for (const auto& [array, axes] : arrays_) {
    picks.push_back({array.dtype == RILL_BOOL ? Compaction(array).positions() : array, axes});
    try {
      shape = broadcast_shapes(shape, picks.back().positions.shape());
    } catch (const Error& error) {
      fail(RILL_ERROR_INDEX, "among the index arrays, ", error.what());
    }
  }
  for (size_t i = 0; i < picks.size(); ++i) {
    Array& positions = picks[i].positions;
    // As in NumPy, only a single index can be out of range where none is used.
    const bool is_unused = element_count(shape) == 0 && positions.rank() > 0;
    // A mask's positions are in range, unless another thread wrote it while they were found.
    const int mode = arrays_[i].array.dtype == RILL_BOOL ? RILL_BOUND_CLIP : RILL_BOUND_RAISE;
    positions = bounded(positions, picks[i].axes.size(), is_unused ? kInRange : mode);
    if (element_count(shape) == 0 && !is_unused) verify_positions(positions);
  }
  return {view_, std::move(picks), first_};
}

Array Subscript::read() const {
  if (!is_one_mask() || view_.rank() > 0) return places().read();
  return Compaction(arrays_[0].array).select(with_mask_axes(view_, arrays_[0].axes));
}

// Values that are the same for every element of a mask need neither its count nor its positions.
bool Subscript::try_fill_by_mask(const Array& values) const {
  const int mask_axis = values.rank() - (view_.rank() - first_) - 1;
  if (mask_axis >= 0 && values.shape()[mask_axis] != 1) return false;
  const auto& [mask, axes] = arrays_[0];
  Dims shape = view_.shape();
  shape.insert(first_, 1);
  const Array same = slice_at(fitted(values, view_.dtype, shape), first_, 0);
  const Array destination = with_mask_axes(view_, axes);
  Array condition = mask;
  for (int axis = first_; axis < view_.rank(); ++axis) condition.layout.push_axis(1, 0);
  Array filled =
      where(condition, with_mask_axes(same, Layout().broadcast_to(axes.shape)), destination);
  store(destination, std::move(filled));
  return true;
}

void Subscript::write(const Array& values) const {
  if (is_basic()) return assign(view_, values);
  if (is_one_mask() && try_fill_by_mask(values)) return;
  const Places picked = places();
  const Array written = fitted(values, view_.dtype, picked.shape());
  if (is_one_mask()) return picked.write(written);
  picked.write_in_order(written);
}

}  // namespace rill::ops
