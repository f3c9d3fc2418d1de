// NumPy's indexing, for reading and for writing.
#pragma once

#include "ops/index/places.hpp"

namespace rill::ops {

// A valid item, with the array that its handle stands for.
struct SubscriptItem {
  rill_index_item given;
  Array array;

  bool is_mask() const { return array.dtype == RILL_BOOL; }
  int axes_used() const {
    if (given.kind == RILL_ITEM_NEW_AXIS || given.kind == RILL_ITEM_ELLIPSIS) return 0;
    return is_mask() ? array.rank() : 1;
  }
};

// An array with its basic items applied, and the index arrays that remain.
class Subscript {
 public:
  Subscript(const Array& x, std::span<const SubscriptItem> items);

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
  void apply_array(const SubscriptItem& item, int axis, int parent_axis);
  bool is_one_mask() const { return arrays_.size() == 1 && arrays_[0].array.dtype == RILL_BOOL; }
  Array with_mask_axes(Array x, const Layout& axes) const;
  bool try_fill_by_mask(const Array& values) const;
  Places places() const;

  Array view_;
  std::vector<IndexArray> arrays_;
  int first_ = -1;  // where the index arrays' axes go among the view's
};

}  // namespace rill::ops
