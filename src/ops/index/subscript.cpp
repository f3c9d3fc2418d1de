// NumPy's indexing, for reading and for writing.
#include <rill/indexing.h>
#include "api/call.hpp"
#include "ops/index/places.hpp"
#include "ops/shape.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

struct Item {
  rill_index_item given;
  Array array;

  bool is_mask() const { return array.dtype == RILL_BOOL; }
  int axes_used() const {
    if (given.kind == RILL_ITEM_NEW_AXIS || given.kind == RILL_ITEM_ELLIPSIS) return 0;
    return is_mask() ? array.rank() : 1;
  }
};

std::vector<Item> read_items(Call& call, const rill_index_item* given, int32_t count) {
  std::vector<Item> items;
  items.reserve(checked_list(given, count, "items").size());
  for (int i = 0; i < count; ++i) {
    Item& item = items.emplace_back(Item{given[i], {}});
    const rill_index_item_kind kind = item.given.kind;
    if (kind < RILL_ITEM_INTEGER || kind > RILL_ITEM_ARRAY) {
      fail(RILL_ERROR_ARGUMENT, "items[", i, "].kind is ", kind,
           ", which is not a rill_index_item_kind");
    }
    if (item.given.reserved != 0) fail(RILL_ERROR_ARGUMENT, "items[", i, "].reserved is not 0");
    if (kind == RILL_ITEM_SLICE && item.given.step == 0) {
      fail(RILL_ERROR_ARGUMENT, "items[", i, "].step is 0");
    }
    if (kind != RILL_ITEM_ARRAY) continue;
    item.array = call.array(item.given.array, "items");
    if (is_inexact(item.array.dtype)) {
      fail(RILL_ERROR_TYPE, "items[", i, "] is ", name_of(item.array.dtype),
           ", not bool or an integer type");
    }
  }
  return items;
}

// How many of x's axes the items leave for an ellipsis.
int spare_axes(const Array& x, std::span<const Item> items) {
  int64_t used = 0;
  int ellipses = 0;
  for (const Item& item : items) {
    used += item.axes_used();
    if (item.given.kind == RILL_ITEM_ELLIPSIS) ++ellipses;
  }
  if (ellipses > 1) fail(RILL_ERROR_INDEX, "items has ", ellipses, " ellipses; one is the limit");
  if (used > x.rank()) {
    fail(RILL_ERROR_INDEX, "too many indices: ", used, " for an array of shape ", x.shape());
  }
  return x.rank() - static_cast<int>(used);
}

// An array with its basic items applied, and the index arrays that remain.
class Subscript {
 public:
  Subscript(const Array& x, std::span<const Item> items);

  bool is_basic() const { return arrays_.empty(); }
  // Without the axes that index arrays pick along.
  const Array& view() const { return view_; }
  Array read() const;
  void write(const Array& values) const;

 private:
  struct IndexArray {
    Array array;
    Layout axes;
  };

  void apply_integer(int64_t index, int axis, int parent_axis);
  void apply_array(const Item& item, int axis, int parent_axis);
  bool is_one_mask() const { return arrays_.size() == 1 && arrays_[0].array.dtype == RILL_BOOL; }
  Array with_mask_axes(Array x, const Layout& axes) const;
  bool try_fill_by_mask(const Array& values) const;
  Places places() const;

  Array view_;
  std::vector<IndexArray> arrays_;
  int first_ = -1;  // where the index arrays' axes go among the view's
};

Subscript::Subscript(const Array& x, std::span<const Item> items) : view_(x) {
  const int spare = spare_axes(x, items);
  int axis = 0;
  int parent_axis = 0;
  const Item* last_picker = nullptr;
  for (const Item& item : items) {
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

void Subscript::apply_array(const Item& item, int axis, int parent_axis) {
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

}  // namespace
}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_get_item(rill_array* result, rill_array x, const rill_index_item* items,
                          int32_t count, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& parent = call.array(x, "x");
    if (!parent.storage) fail(RILL_ERROR_ARGUMENT, "x is a weak scalar, which has no items");
    const Subscript subscript(parent, read_items(call, items, count));
    if (subscript.is_basic()) {
      call.read_options(options, kNoOptions);
      rill_array& handle = required(result, "result");
      handle = array_handle(subscript.view());
      return;
    }
    call.begin(result, options, kAllButDtype);
    call.finish(subscript.read());
  });
}

rill_status rill_set_item(rill_array destination, const rill_index_item* items, int32_t count,
                          rill_array values, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& parent = writable(call.array(destination, "destination"), "destination");
    const Subscript subscript(parent, read_items(call, items, count));
    const Array& given = call.array(values, "values");
    call.begin(options, kPlacement);
    subscript.write(given);
  });
}
