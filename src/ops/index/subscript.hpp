// NumPy's indexing, for reading and for writing.
#pragma once

#include "ops/index/places.hpp"

namespace rill::ops {

// A valid item, with the array that its handle stands for.
struct SubscriptItem {
  rill_index_item given;
  const Array* array = nullptr;

  bool is_mask() const { return array != nullptr && array->dtype == RILL_BOOL; }
  int axes_used() const {
    if (given.kind == RILL_ITEM_NEW_AXIS || given.kind == RILL_ITEM_ELLIPSIS) return 0;
    return is_mask() ? array->rank() : 1;
  }
};

// x with the items applied that are no arrays, and without the axes that those pick along. Among
// bare items, an array picks along one.
Array basic_view(const Array& x, std::span<const rill_index_item> items);
Array basic_view(const Array& x, std::span<const SubscriptItem> items);
// How far that position along the axis is from the first. It fails if it is out of range.
int64_t offset_of(const Array& x, int axis, int64_t index);
// Where an element lies in x's storage.
int64_t element_offset(const Array& x, std::span<const int64_t> index);

// For items among which there are index arrays.
class Subscript {
 public:
  Subscript(const Array& x, std::span<const SubscriptItem> items);

  Array read() const;
  void write(const Array& values) const;

 private:
  struct IndexArray {
    Array array;
    Layout axes;
  };

  void add_array(const Array& array, Layout axes, int parent_axis);
  bool is_one_mask() const { return arrays_.size() == 1 && arrays_[0].array.dtype == RILL_BOOL; }
  Array with_mask_axes(Array x, const Layout& axes) const;
  bool try_fill_by_mask(const Array& values) const;
  // For one mask, its positions may be given.
  Places places(const Array& found = {}) const;

  Array view_;
  std::vector<IndexArray> arrays_;
  int first_ = -1;  // where the index arrays' axes go among the view's
};

}  // namespace rill::ops
