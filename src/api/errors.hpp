// Each thread's latest failure. None of this needs the engine's lock.
#pragma once

#include <rill/types.h>

#include <functional>

namespace rill::api {

// Sets it from the exception being handled.
rill_status report_exception(const char* function) noexcept;

// Runs the user's function, and fails with any status but RILL_OK that it returns. If that came
// from a call of Rill's, the failure keeps its details. `name` is the argument's.
void check_callback(const char* name, const std::function<rill_status()>& callback);

}  // namespace rill::api
