// Holds results to the bounds of docs/accuracy.md.
#pragma once

#include <string>
#include <string_view>

#include "reference/samples.hpp"

namespace rill::reference {

// Each gives an empty string if all is well, else the count of wrong results and the worst of them.
std::string operation_faults(std::string_view operation, rill_dtype computed_in, rill_dtype result,
                             const Samples& inputs, const Numbers& results);
std::string cast_faults(rill_dtype from, rill_dtype to, const Numbers& inputs,
                        const Numbers& results);

}  // namespace rill::reference
