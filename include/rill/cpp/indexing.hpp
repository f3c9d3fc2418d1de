// Reading and writing by position. NumPy's x[i, 1:, mask] is get_item(x, {i, Slice(1, {}), mask}).
#pragma once

#include <rill/indexing.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

enum class IndexMode : rill_index_mode {
  kRaise = RILL_INDEX_RAISE,
  kWrap = RILL_INDEX_WRAP,
  kClip = RILL_INDEX_CLIP,
};

inline Picked take(const Array& x, const Operand& indices, int32_t axis,
                   IndexMode mode = IndexMode::kRaise, const Options& options = {}) {
  return detail::produce(rill_take, options, x.handle(), indices.handle(), axis,
                         static_cast<rill_index_mode>(mode));
}
// With no axis, from x flattened.
inline Picked take(const Array& x, const Operand& indices) {
  return take(detail::flattened(x), indices, 0);
}
inline Picked take_along_axis(const Array& x, const Array& indices, int32_t axis = -1,
                              const Options& options = {}) {
  return detail::produce(rill_take_along_axis, options, x.handle(), indices.handle(), axis);
}
inline void put(const Array& destination, const Operand& indices, const Operand& values,
                IndexMode mode = IndexMode::kRaise, const Options& options = {}) {
  detail::perform(rill_put, options, destination.handle(), indices.handle(), values.handle(),
                  static_cast<rill_index_mode>(mode));
}
inline void put_along_axis(const Array& destination, const Array& indices, const Operand& values,
                           int32_t axis, const Options& options = {}) {
  detail::perform(rill_put_along_axis, options, destination.handle(), indices.handle(),
                  values.handle(), axis);
}
inline void scatter_add(const Array& destination, const Operand& indices, const Operand& values,
                        int32_t axis = 0, IndexMode mode = IndexMode::kRaise,
                        const Options& options = {}) {
  detail::perform(rill_scatter_add, options, destination.handle(), indices.handle(),
                  values.handle(), axis, static_cast<rill_index_mode>(mode));
}

// An Index, an array of indices or a mask.
class Item {
 public:
  template <class T, std::enable_if_t<std::is_convertible_v<T, Index>, int> = 0>
  Item(T basic) : index_(basic) {}
  Item(Array array) : array_(std::move(array)), is_array_(true) {}

  rill_index_item to_c() const noexcept {
    if (is_array_) return {RILL_ITEM_ARRAY, 0, 0, 0, 0, array_.handle()};
    const Slice& range = index_.range;
    switch (index_.kind) {
      case Index::Kind::kPosition: return {RILL_ITEM_INTEGER, 0, index_.position, 0, 0, 0};
      case Index::Kind::kRange: return {RILL_ITEM_SLICE, 0, range.start, range.stop, range.step, 0};
      case Index::Kind::kInsertion: return {RILL_ITEM_NEW_AXIS, 0, 0, 0, 0, 0};
      default: return {RILL_ITEM_ELLIPSIS, 0, 0, 0, 0, 0};
    }
  }

 private:
  Index index_ = kAll;
  Array array_;
  bool is_array_ = false;
};

namespace detail {
inline std::vector<rill_index_item> to_c(const std::vector<Item>& items) {
  std::vector<rill_index_item> converted;
  converted.reserve(items.size());
  for (const Item& item : items) converted.push_back(item.to_c());
  return converted;
}
}  // namespace detail

inline Picked get_item(const Array& x, const std::vector<Item>& items,
                       const Options& options = {}) {
  return detail::produce(rill_get_item, options, x.handle(), detail::to_c(items).data(),
                         static_cast<int32_t>(items.size()));
}
inline void set_item(const Array& destination, const std::vector<Item>& items,
                     const Operand& values, const Options& options = {}) {
  detail::perform(rill_set_item, options, destination.handle(), detail::to_c(items).data(),
                  static_cast<int32_t>(items.size()), values.handle());
}

inline Array subset_sum(const Array& subset, const Array& a, const Options& options = {}) {
  return detail::produce(rill_subset_sum, options, subset.handle(), a.handle());
}
inline Array subset_min(const Array& subset, const Array& a, const Options& options = {}) {
  return detail::produce(rill_subset_min, options, subset.handle(), a.handle());
}
inline Array subset_max(const Array& subset, const Array& a, const Options& options = {}) {
  return detail::produce(rill_subset_max, options, subset.handle(), a.handle());
}
inline Array subset_dot(const Array& subset, const Array& a, const Array& b,
                        const Options& options = {}) {
  return detail::produce(rill_subset_dot, options, subset.handle(), a.handle(), b.handle());
}

}  // namespace v1
}  // namespace rill
