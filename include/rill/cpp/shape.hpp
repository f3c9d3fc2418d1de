// Lists of lengths and of axes.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <type_traits>
#include <utility>
#include <vector>

namespace rill {
inline namespace v1 {

using Shape = std::vector<int64_t>;

// One axis, a list of them, or {} for all. An empty vector is no axis at all.
class Axes {
 public:
  Axes() = default;
  Axes(int32_t axis) : Axes({axis}) {}
  // sum(x, true) would be a sum along axis 1.
  template <class T,
            std::enable_if_t<std::is_same_v<T, bool> || std::is_floating_point_v<T>, int> = 0>
  Axes(T) = delete;
  Axes(std::initializer_list<int32_t> axes) : Axes(std::vector<int32_t>(axes)) {}
  Axes(std::vector<int32_t> axes) : axes_(std::move(axes)), all_(false) {}

  // As the C API takes them: null for all, and so never null for an empty list.
  const int32_t* data() const noexcept {
    if (all_) return nullptr;
    return axes_.empty() ? &kUnread : axes_.data();
  }
  int32_t count() const noexcept { return static_cast<int32_t>(axes_.size()); }

 private:
  static constexpr int32_t kUnread = 0;
  std::vector<int32_t> axes_;
  bool all_ = true;
};

namespace detail {
inline int32_t rank_of(const Shape& shape) noexcept { return static_cast<int32_t>(shape.size()); }
}  // namespace detail

}  // namespace v1
}  // namespace rill
