// Each runs what is pending, waits for it, and fails with an error that nothing has reported yet.
#pragma once

#include "core/runtime/device.hpp"

namespace rill::core {

void synchronize(Device& device);
void synchronize(Stream& stream);

}  // namespace rill::core
