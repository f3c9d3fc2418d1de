#pragma once

#include "core/base/error.hpp"
#include "core/runtime/device.hpp"

namespace rill::ops {

// A library primitive of the device's plugin, which need not have them all.
template <class Function>
Function primitive(const Device& device, Function rill_plugin::*entry, const char* name) {
  const Function function = device.plugin().*entry;
  if (function == nullptr) fail(RILL_ERROR_UNSUPPORTED, device.label(), " has no ", name);
  return function;
}

}  // namespace rill::ops
