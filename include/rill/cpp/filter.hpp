// The filters of filter.h, with one value for all axes or one for each:
//   gaussian_filter(image, {2.0}), median_filter(image, {3, 5}, {.border = Border::kNearest}).
#pragma once

#include <rill/cpp/operations.hpp>

namespace rill {
inline namespace v1 {

// Where a filter slides. Each list here and below has an entry for each axis, or one for all.
struct Sliding {
  Axes axes{};
  Border border = Border::kReflect;
  Operand fill{};
};

namespace detail {

// A list as the C API takes it. An empty one is null.
template <class T>
class PerAxis {
 public:
  PerAxis(std::vector<T> values, const Array& x, const Sliding& sliding, const char* name)
      : values_(std::move(values)) {
    const int32_t count = sliding.axes.data() == nullptr ? x.rank() : sliding.axes.count();
    if (values_.size() == 1) values_.resize(static_cast<size_t>(count), T(values_[0]));
    if (!values_.empty() && values_.size() != static_cast<size_t>(count)) {
      throw Error(RILL_ERROR_ARGUMENT, "filter: " + std::to_string(values_.size()) + " " + name +
                                           " for " + std::to_string(count) + " axes");
    }
  }
  const T* data() const { return values_.empty() ? nullptr : values_.data(); }
  const std::vector<T>& values() const { return values_; }

 private:
  std::vector<T> values_;
};

// Calls function(&result, x, axes, count, arguments..., border, fill, options).
template <class Function, class... Arguments>
Array slide(Function function, const Array& x, const Sliding& sliding, const Options& options,
            Arguments... arguments) {
  return produce(function, options, x.handle(), sliding.axes.data(), sliding.axes.count(),
                 arguments..., static_cast<rill_border>(sliding.border), sliding.fill.handle());
}

template <class Function, class Weights>
Array weigh(Function function, const Array& x, Weights weights, const Sliding& sliding,
            const Shape& origins, ConvolutionMethod method, const Options& options) {
  return produce(function, options, x.handle(), weights, sliding.axes.data(), sliding.axes.count(),
                 PerAxis(origins, x, sliding, "origins").data(),
                 static_cast<rill_border>(sliding.border), sliding.fill.handle(),
                 static_cast<rill_convolution_method>(method));
}

template <class Function, class... Rank>
Array pick(Function function, const Array& x, const Shape& sizes, const Sliding& sliding,
           const std::vector<uint8_t>& footprint, const Shape& origins, const Options& options,
           Rank... rank) {
  const PerAxis box(sizes, x, sliding, "sizes");
  size_t places = 1;
  for (const int64_t size : box.values()) places *= static_cast<size_t>(size);
  if (!footprint.empty() && footprint.size() != places) {
    throw Error(RILL_ERROR_ARGUMENT, "filter: a footprint of " + std::to_string(footprint.size()) +
                                         " for a box of " + std::to_string(places));
  }
  return slide(function, x, sliding, options, rank..., box.data(),
               footprint.empty() ? nullptr : footprint.data(),
               PerAxis(origins, x, sliding, "origins").data());
}

}  // namespace detail

#define RILL_WEIGHTED_SUM(name)                                                                 \
  inline Array name##_filter(const Array& x, const Array& weights, const Sliding& sliding = {}, \
                             const Shape& origins = {},                                         \
                             ConvolutionMethod method = ConvolutionMethod::kAuto,               \
                             const Options& options = {}) {                                     \
    return detail::weigh(rill_##name##_filter, x, weights.handle(), sliding, origins, method,   \
                         options);                                                              \
  }
RILL_WEIGHTED_SUM(convolve)
RILL_WEIGHTED_SUM(correlate)
#undef RILL_WEIGHTED_SUM

inline Array separable_filter(const Array& x, const std::vector<Array>& weights,
                              const Sliding& sliding = {}, const Shape& origins = {},
                              ConvolutionMethod method = ConvolutionMethod::kAuto,
                              const Options& options = {}) {
  const detail::PerAxis handles(detail::handles_of(weights), x, sliding, "weights");
  return detail::weigh(rill_separable_filter, x, handles.data(), sliding, origins, method, options);
}

inline Array gaussian_filter(const Array& x, const std::vector<double>& sigmas,
                             const Sliding& sliding = {}, const std::vector<int32_t>& orders = {},
                             const Shape& radii = {}, const Options& options = {}) {
  return detail::slide(rill_gaussian_filter, x, sliding, options,
                       detail::PerAxis(sigmas, x, sliding, "sigmas").data(),
                       detail::PerAxis(orders, x, sliding, "orders").data(),
                       detail::PerAxis(radii, x, sliding, "radii").data());
}

inline Array uniform_filter(const Array& x, const Shape& sizes, const Sliding& sliding = {},
                            const Shape& origins = {}, const Options& options = {}) {
  return detail::slide(rill_uniform_filter, x, sliding, options,
                       detail::PerAxis(sizes, x, sliding, "sizes").data(),
                       detail::PerAxis(origins, x, sliding, "origins").data());
}

#define RILL_ORDER_FILTER(name)                                                            \
  inline Array name(const Array& x, const Shape& sizes, const Sliding& sliding = {},       \
                    const std::vector<uint8_t>& footprint = {}, const Shape& origins = {}, \
                    const Options& options = {}) {                                         \
    return detail::pick(rill_##name, x, sizes, sliding, footprint, origins, options);      \
  }
RILL_ORDER_FILTER(minimum_filter)
RILL_ORDER_FILTER(maximum_filter)
RILL_ORDER_FILTER(median_filter)
#undef RILL_ORDER_FILTER

inline Array rank_filter(const Array& x, int64_t rank, const Shape& sizes,
                         const Sliding& sliding = {}, const std::vector<uint8_t>& footprint = {},
                         const Shape& origins = {}, const Options& options = {}) {
  return detail::pick(rill_rank_filter, x, sizes, sliding, footprint, origins, options, rank);
}

}  // namespace v1
}  // namespace rill
