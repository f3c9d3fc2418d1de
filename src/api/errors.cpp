#include "api/errors.hpp"

#include <cstdio>

#include "api/arguments.hpp"
#include "core/base/log.hpp"

namespace rill::api {
namespace {

// No std::string: calls still come after the thread's destructors have run.
struct LastFailure {
  uint64_t count;
  rill_error_info info;
  std::array<char, 2048> message;
  std::array<char, 4096> path;
  std::array<char, 256> task;
};
constinit thread_local LastFailure last{};

rill_status note_failure(const char* function, const ErrorDetails& details, const char* message) {
  ++last.count;
  std::snprintf(last.message.data(), last.message.size(), "%s: %s", function, message);
  std::snprintf(last.path.data(), last.path.size(), "%s", details.path.c_str());
  std::snprintf(last.task.data(), last.task.size(), "%s", details.task.c_str());
  last.info = {.status = details.status,
               .kind = details.kind,
               .message = last.message.data(),
               .operation = details.operation != nullptr ? details.operation : function,
               .path = last.path.data(),
               .task = last.task.data(),
               .value = details.value,
               .limit = details.limit,
               .batch_index = details.batch_index,
               .system_error = details.system_error};
  if (log_enabled(RILL_LOG_DEBUG)) log_message(RILL_LOG_DEBUG, last.message.data());
  return details.status;
}

}  // namespace

[[gnu::noinline]] rill_status report_exception(const char* function) noexcept {
  try {
    throw;
  } catch (const Error& error) {
    return note_failure(function, error.details(), error.what());
  } catch (const std::bad_alloc&) {
    return note_failure(function, {RILL_ERROR_OUT_OF_MEMORY}, "the host is out of memory");
  } catch (const std::exception& error) {
    return note_failure(function, {RILL_ERROR_INTERNAL}, error.what());
  } catch (...) {
    return note_failure(function, {RILL_ERROR_INTERNAL}, "an unknown exception");
  }
}

void check_callback(const char* name, const std::function<rill_status()>& callback) {
  const uint64_t earlier = last.count;
  const rill_status status = callback();
  if (status == RILL_OK) return;
  if (last.count == earlier) fail(status, name, " failed with status ", status);
  const rill_error_info& inner = last.info;
  const ErrorDetails passed_on{status,          inner.kind,        inner.value,
                               inner.limit,     inner.batch_index, inner.system_error,
                               inner.operation, inner.path,        inner.task};
  fail(inner.status == status ? passed_on : ErrorDetails{status}, name, " failed with status ",
       status, ": ", inner.message);
}

}  // namespace rill::api

using namespace rill::api;  // NOLINT(google-build-using-namespace)

const char* rill_last_error(void) { return last.message.data(); }

rill_status rill_last_error_info(rill_error_info* info) {
  constexpr rill_error_info kNone{
      .message = "", .operation = "", .path = "", .task = "", .batch_index = -1};
  try {
    write_sized(info, last.count == 0 ? kNone : last.info, "info");
    return RILL_OK;
  } catch (...) {
    return report_exception(__func__);
  }
}

const char* rill_status_name(rill_status status) {
  switch (status) {
#include "api/generated/status_names.inc"
    default: return "an unknown status";
  }
}
