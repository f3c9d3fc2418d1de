// Reading an array's elements on the host, with every type and index checked.
#pragma once

#include <rill/cpp/copying.hpp>

namespace rill {
inline namespace v1 {

// The values that x had when this was made, which it waits for and copies. T must be x's own type.
template <class T>
class HostView {
 public:
  explicit HostView(const Array& x, const Options& options = {}) : shape_(x.shape()) {
    if (x.dtype() != dtype_of<T>()) {
      throw Error(RILL_ERROR_TYPE, std::string("HostView: x is ") + dtype_name(x.dtype()) +
                                       ", not " + dtype_name(dtype_of<T>()));
    }
    values_ = to_vector<T>(x, options);
  }

  const Shape& shape() const noexcept { return shape_; }
  int64_t size() const noexcept { return static_cast<int64_t>(values_.size()); }
  // In row-major order.
  auto begin() const noexcept { return values_.begin(); }
  auto end() const noexcept { return values_.end(); }

  // An index for each axis. A negative one counts from the end.
  template <class... Integers>
  T operator()(Integers... indices) const {
    static_assert((std::is_integral_v<Integers> && ...), "a HostView takes only integers");
    if (sizeof...(indices) != shape_.size()) {
      throw Error(RILL_ERROR_INDEX, "HostView: " + std::to_string(sizeof...(indices)) +
                                        " indices for rank " + std::to_string(shape_.size()));
    }
    int64_t place = 0;
    const int64_t* length = shape_.data();
    for (const Index& index : std::initializer_list<Index>{indices...}) {
      const int64_t at = index.position;
      if (at < -*length || at >= *length) {
        throw Error(RILL_ERROR_INDEX,
                    "HostView: index " + std::to_string(at) + " is out of range for length " +
                        std::to_string(*length),
                    {RILL_KIND_INDEX_OUT_OF_RANGE, at, *length});
      }
      place = place * *length + (at < 0 ? at + *length : at);
      ++length;
    }
    return values_[static_cast<size_t>(place)];
  }

 private:
  Shape shape_;
  std::vector<T> values_;
};

}  // namespace v1
}  // namespace rill
