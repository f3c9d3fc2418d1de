#include "support/layouts.hpp"

#include <algorithm>

namespace rill::test {
namespace {

constexpr Value kFiller(101, 103);

// One element into its buffer, which breaks any wider alignment.
Array offset(const Reference& x) {
  Reference parent{x.dtype, {x.size() + 2}, x.values};
  parent.values.insert(parent.values.begin(), kFiller);
  parent.values.push_back(kFiller);
  return reshape(upload(parent)[Slice(1, -1)], x.shape, Copy::kNever);
}

// Every other element of rows that are padded, so that the last axis merges with no other.
Array strided(const Reference& x) {
  Shape shape = x.shape;
  shape.back() = 2 * shape.back() + 1;
  const Reference parent = generate(x.dtype, shape, [&](Shape index) {
    if (index.back() % 2 == 0) return kFiller;
    index.back() /= 2;
    return x.at(index);
  });
  return slice(upload(parent), -1, Slice(1, {}, 2));
}

Array reversed(Reference x) {
  std::ranges::reverse(x.values);
  return flip(upload(x));
}

Array transposed(const Reference& x) {
  const auto backward = [](const Shape& list) { return Shape(list.rbegin(), list.rend()); };
  return permute_dims(upload(generate(x.dtype, backward(x.shape),
                                      [&](const Shape& index) { return x.at(backward(index)); })));
}

Input broadcast(const Reference& x) {
  Reference first = x;
  first.shape[0] = std::min<int64_t>(x.shape[0], 1);
  first.values.resize(size_of(first.shape));
  return {broadcast_to(upload(first), x.shape),
          generate(x.dtype, x.shape, [&](const Shape& index) { return first.at(index); })};
}

// Picked from two arrays, neither of which holds all the values.
Array pending(const Reference& x) {
  const Reference mask = random_values(kBool, x.shape, 1);
  const auto part = [&](Value chosen) {
    return upload(
        map(x, mask, x.dtype, [&](Value value, Value m) { return m == chosen ? value : kFiller; }));
  };
  return where(upload(mask), part(1), part(0));
}

}  // namespace

const char* layout_name(Layout layout) {
  constexpr const char* kNames[] = {"dense",      "offset",    "strided", "reversed",
                                    "transposed", "broadcast", "pending"};
  return kNames[static_cast<int>(layout)];
}

Input make_input(const Reference& values, Layout layout) {
  const bool has_axes = !values.shape.empty();
  switch (layout) {
    case Layout::kDense: break;
    case Layout::kOffset: return {offset(values), values};
    case Layout::kStrided: return {has_axes ? strided(values) : offset(values), values};
    case Layout::kReversed: return {reversed(values), values};
    case Layout::kTransposed: return {transposed(values), values};
    case Layout::kBroadcast: return has_axes ? broadcast(values) : Input{upload(values), values};
    case Layout::kPending: return {pending(values), values};
  }
  return {upload(values), values};
}

}  // namespace rill::test
