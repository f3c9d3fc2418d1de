// For Python objects that librill holds as a callback's context, and uses from any thread.
#pragma once

#include "binding.hpp"

namespace rill::python {

inline uintptr_t address_of(const void* pointer) { return reinterpret_cast<uintptr_t>(pointer); }
// NOLINTNEXTLINE(performance-no-int-to-ptr): Python has no other form for a pointer
inline void* pointer_at(uintptr_t address) { return reinterpret_cast<void*>(address); }

// Runs body(context) with the GIL. What it raises goes to sys.unraisablehook.
template <class Body>
void call_back(void* context, const Body& body) noexcept {
  if (!is_python_alive()) return;
  const nb::gil_scoped_acquire gil;
  const nb::error_scope kept_error;  // an array may be released while an exception unwinds
  try {
    body(nb::handle(static_cast<PyObject*>(context)));
  } catch (...) {
    restore_exception();
    PyErr_WriteUnraisable(nullptr);
  }
}

// A task's code. The context takes (stream, arrays, workspace), and gives (status, message).
int32_t run_task(void* context, const rill_task_frame* frame);

inline void release_context(void* context) {
  call_back(context, [](nb::handle object) { object.dec_ref(); });
}

}  // namespace rill::python
