#include "common/backend.hpp"

#include <new>

#include "common/host.hpp"

namespace rill::backend {
namespace {
const rill_plugin_host* current_host = nullptr;
constexpr std::align_val_t kHostAlignment{64};
}  // namespace

void set_host(const rill_plugin_host* host) { current_host = host; }

void wait_at_fork(void (*wait)(void* context), void* context) {
  current_host != nullptr ? current_host->wait_at_fork(wait, context) : wait(context);
}

bool log_enabled(int level) { return current_host != nullptr && current_host->log_enabled(level); }

void log(int level, const std::string& message) {
  if (log_enabled(level)) current_host->log(level, message.c_str());
}

void* Workspace::allocate(int64_t bytes) const {
  void* buffer = nullptr;
  const rill_status status = call_.allocate(call_.context, bytes, &buffer);
  if (status != RILL_OK) {
    throw Error(status, "no workspace of " + std::to_string(bytes) + " bytes");
  }
  return buffer;
}

void Stream::run_callback(const rill_plugin_callback& /*callback*/) {
  throw Error(RILL_ERROR_UNSUPPORTED, "this backend runs no tasks");
}

std::unique_ptr<Stream> Device::wrap_stream(void* /*native*/) {
  throw Error(RILL_ERROR_UNSUPPORTED, "this backend has no native streams to wrap");
}

void* Device::allocate_host(int64_t bytes) { return ::operator new(bytes, kHostAlignment); }

void Device::free_host(void* host, int64_t /*bytes*/) { ::operator delete(host, kHostAlignment); }

void Device::run_at_once(const rill_program& /*program*/) {
  throw Error(RILL_ERROR_UNSUPPORTED, "this backend runs programs only on streams");
}

void Backend::compute(const rill_instruction& /*instruction*/, rill_dtype /*input_type*/,
                      const rill_scalar_bits* /*arguments*/, rill_scalar_bits& /*result*/) {
  throw Error(RILL_ERROR_UNSUPPORTED, "this backend computes only in programs");
}

}  // namespace rill::backend
