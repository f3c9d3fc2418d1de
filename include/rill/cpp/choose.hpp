// Each element from the choice that an index names.
#pragma once

#include <rill/choose.h>
#include <rill/cpp/options.hpp>

#include <vector>

namespace rill {

inline Array choose(const Operand& index, const std::vector<Array>& choices,
                    rill_index_mode mode = RILL_INDEX_RAISE, const Options& options = {}) {
  std::vector<rill_array> handles;
  handles.reserve(choices.size());
  for (const Array& choice : choices) handles.push_back(choice.handle());
  return detail::produce(rill_choose, options, index.handle(), handles.data(),
                         static_cast<int32_t>(handles.size()), mode);
}
// The choices lie along the first axis.
inline Array choose_stacked(const Operand& index, const Array& choices,
                            rill_index_mode mode = RILL_INDEX_RAISE, const Options& options = {}) {
  return detail::produce(rill_choose_stacked, options, index.handle(), choices.handle(), mode);
}

}  // namespace rill
