// Where a call's work goes when its options do not say.
#pragma once

#include "core/runtime/device.hpp"

namespace rill::core {

// The thread's choice, else the process's, else the default.
Device& current_device();
void set_process_device(Device& device);
// NULL is no choice.
Device* thread_device();
void set_thread_device(Device* device);

// For an open device.
Stream& current_stream(Device& device);
// NULL goes back to the device's own.
void set_current_stream(Device& device, Stream* stream);

}  // namespace rill::core
