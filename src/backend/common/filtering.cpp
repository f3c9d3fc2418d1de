#include "common/filtering.hpp"

#include <algorithm>
#include <bit>

#include "common/dtype.hpp"
#include "common/infinity_bits.hpp"

namespace rill::backend {
namespace {

std::vector<Comparator> merge_exchange(int count) {
  std::vector<Comparator> network;
  const auto top = static_cast<int>(std::bit_ceil(static_cast<unsigned>(count)) / 2);
  for (int bit = top; bit > 0; bit /= 2) {
    const auto add_stage = [&](int distance, int side) {
      for (int low = 0; low + distance < count; ++low) {
        if ((low & bit) == side) network.push_back({low, low + distance});
      }
    };
    add_stage(bit, 0);
    for (int span = top; span > bit; span /= 2) add_stage(span - bit, bit);
  }
  return network;
}

}  // namespace

WindowKeys::WindowKeys(const FilterWork& filter)
    : infinity(INT64_MAX >> (64 - 8 * std::min(dtype_bytes(filter.dtype), 8))),
      nan(filter.kind == RILL_WINDOW_RANK ? infinity : ~infinity) {
  const int64_t largest = infinity;
  const char kind = dtype_kind(filter.dtype);
  if (kind == 'f') {
    magnitude = largest;
    infinity = static_cast<int64_t>(infinity_bits(filter.dtype));
  } else if (kind != 'i') {
    flip = ~largest;
  }
  if (filter.kind == RILL_WINDOW_MAX) flip = ~flip;
}

std::vector<Comparator> selection_network(int count, int rank) {
  std::vector<Comparator> network = merge_exchange(count);
  std::vector<bool> is_read(count);
  is_read[rank] = true;
  for (auto step = network.rbegin(); step != network.rend(); ++step) {
    step->needs_low = is_read[step->low];
    step->needs_high = is_read[step->high];
    is_read[step->low] = is_read[step->high] = step->needs_low || step->needs_high;
  }
  std::erase_if(network, [](Comparator step) { return !step.needs_low && !step.needs_high; });
  return network;
}

}  // namespace rill::backend
