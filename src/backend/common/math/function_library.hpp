// The device functions of shared/ and device/, by name.
#pragma once

#include <string_view>

#include "common/gpu/launcher.hpp"

namespace rill::backend::math {

// The text of the definition that suits the device, or nothing. Within one file of device/,
// NAME_SUFFIX (such as real_maximum_f32) stands for NAME at that type alone.
std::string_view find_function(const gpu::Traits& traits, std::string_view name,
                               std::string_view suffix);

}  // namespace rill::backend::math
