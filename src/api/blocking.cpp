#include "core/runtime/blocking.hpp"
#include <rill/blocking.h>

#include "api/call.hpp"
#include "core/runtime/fork.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

namespace {

rill_blocking_hooks checked_hooks(const rill_blocking_hooks* hooks) {
  const auto given = hooks == nullptr ? rill_blocking_hooks{} : read_sized(hooks, "hooks");
  if ((given.enter == nullptr) != (given.leave == nullptr)) {
    fail(RILL_ERROR_ARGUMENT, "hooks has only one of enter and leave");
  }
  return given;
}

}  // namespace

rill_status rill_set_thread_blocking_hooks(const rill_blocking_hooks* hooks) {
  return run(__func__, [&](Call& /*call*/) { blocking_hooks() = checked_hooks(hooks); });
}

rill_status rill_set_fork_blocking_hooks(const rill_blocking_hooks* hooks) {
  return run(__func__, [&](Call& /*call*/) { set_fork_hooks(checked_hooks(hooks)); });
}
