// Each element from the choice that an index names.
#pragma once

#include <rill/choose.h>
#include <rill/cpp/indexing.hpp>
#include <rill/cpp/operations.hpp>

#include <vector>

namespace rill {
inline namespace v1 {

inline Picked choose(const Operand& index, const std::vector<Array>& choices,
                     IndexMode mode = IndexMode::kRaise, const Options& options = {}) {
  return detail::produce(rill_choose, options, index.handle(), detail::handles_of(choices).data(),
                         static_cast<int32_t>(choices.size()), static_cast<rill_index_mode>(mode));
}
// The choices lie along the first axis.
inline Picked choose_stacked(const Operand& index, const Array& choices,
                             IndexMode mode = IndexMode::kRaise, const Options& options = {}) {
  return detail::produce(rill_choose_stacked, options, index.handle(), choices.handle(),
                         static_cast<rill_index_mode>(mode));
}

}  // namespace v1
}  // namespace rill
