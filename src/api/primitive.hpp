#pragma once

#include "core/device.hpp"
#include "core/error.hpp"

namespace rill::api {

// A library primitive of the device's plugin, which need not have them all.
template <class Function>
Function primitive(const core::Device& device, Function rill_plugin::*entry, const char* name) {
  const Function function = device.plugin().*entry;
  if (function == nullptr) core::fail(RILL_ERROR_UNSUPPORTED, device.label(), " has no ", name);
  return function;
}

}  // namespace rill::api
