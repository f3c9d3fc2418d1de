// Subscripts with index arrays. NumPy's x[i, 1:, mask] is get_item(x, {i, Slice(1, {}), mask}).
#pragma once

#include <rill/cpp/operations.hpp>

namespace rill {
inline namespace v1 {

// With no axis, from x flattened.
inline Picked take(const Array& x, const Operand& indices) {
  return take(detail::flattened(x), indices, 0);
}

// An Index, an array of indices or a mask.
class Item {
 public:
  template <class T, std::enable_if_t<std::is_convertible_v<T, Index>, int> = 0>
  Item(T basic) : index_(basic) {}
  Item(Array array) : array_(std::move(array)), is_array_(true) {}

  rill_index_item to_c() const noexcept {
    if (is_array_) return {RILL_ITEM_ARRAY, 0, 0, 0, 0, array_.handle()};
    return index_.to_c();
  }

 private:
  Index index_ = kAll;
  Array array_;
  bool is_array_ = false;
};

inline Picked get_item(const Array& x, const std::vector<Item>& items,
                       const Options& options = {}) {
  return detail::produce(rill_get_item, options, x.handle(), detail::c_items(items).data(),
                         static_cast<int32_t>(items.size()));
}
inline void set_item(const Array& destination, const std::vector<Item>& items,
                     const Operand& values, const Options& options = {}) {
  detail::perform(rill_set_item, options, destination.handle(), detail::c_items(items).data(),
                  static_cast<int32_t>(items.size()), values.handle());
}

}  // namespace v1
}  // namespace rill
