// Subscripts with index arrays. NumPy's x[i, 1:, mask] is x(i, Slice(1, {}), mask).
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

// What x(mask) and x(indices) give: elements that the same expression reads or writes. A write
// then gathers nothing. To keep the elements, name the type: `Array kept = x(mask);`.
class [[nodiscard]] Selection {
 public:
  Selection(Array parent, std::vector<Item> items)
      : parent_(std::move(parent)), items_(std::move(items)) {}
  Selection(const Selection&) = delete;
  ~Selection() = default;

  operator Picked() && { return get_item(parent_, items_); }
  operator Picked() const& = delete;  // write `rill::Array kept = x(mask)`, not `auto`

  // NOLINTBEGIN(misc-unconventional-assign-operator,performance-noexcept-move-constructor)
  void operator=(const Operand& values) && { set_item(parent_, items_, values); }
  void operator=(Selection&& values) && { set_item(parent_, items_, std::move(values)); }
  // NOLINTEND(misc-unconventional-assign-operator,performance-noexcept-move-constructor)

  // As in NumPy, an element whose index repeats changes once.
  void update(Array (*change)(const Array&, Operand), Operand operand) && {
    set_item(parent_, items_, change(get_item(parent_, items_), std::move(operand)));
  }

 private:
  Array parent_;
  std::vector<Item> items_;
};

inline Operand::Operand(Selection&& selection) : Operand(std::move(selection).operator Picked()) {}

template <class... Indices, std::enable_if_t<detail::kHasArray<Indices...>, int>>
Selection Array::operator()(Indices&&... indices) const {
  return {*this, {Item(std::forward<Indices>(indices))...}};
}
inline Selection Array::operator[](const Array& indices) const { return (*this)(indices); }

inline void assign(Selection&& destination, const Operand& source) {
  std::move(destination) = source;
}
inline void fill(Selection&& destination, const Operand& value) { std::move(destination) = value; }

}  // namespace v1
}  // namespace rill
