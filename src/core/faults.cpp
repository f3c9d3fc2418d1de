#include "core/faults.hpp"

#include <random>

#include "core/capture.hpp"
#include "core/error.hpp"
#include "core/transfer.hpp"

namespace rill::core {
namespace {

constexpr size_t kMaxOpenFaults = 64;

struct Record {
  int64_t ticket;
  int64_t index;
  int64_t length;
};

constexpr std::string_view kMatrixMessage = "matrix ";

std::string message_of(const Record& record) {
  if (record.length != kMatrixFaultLength) {
    return concat("index ", record.index, " is out of range for an axis of length ", record.length);
  }
  const int64_t code = record.index - kMatrixFaultLength;
  return concat(kMatrixMessage, code / kMatrixFailures, " of a batch in a replayed graph ",
                matrix_failure_text(code));
}

// Leaves only the first fault that was raised, if any was.
void settle(const Context& context, Storage& storage) {
  for (const Ref<IndexFault>& fault : std::vector(storage.faults)) {
    if (const Ref<Storage> source = fault->record) {
      Record record{};
      read_bytes(context, *source, 0, sizeof record, &record);
      if (record.ticket == fault->ticket) fault->message = message_of(record);
      fault->record = nullptr;
    }
    if (!fault->message.empty()) {
      storage.faults = {fault};
      return;
    }
    std::erase(storage.faults, fault);
  }
}

}  // namespace

const char* matrix_failure_text(int64_t code) {
  constexpr std::array<const char*, kMatrixFailures> kTexts = {
      "has an infinity or a NaN", "is singular", "is not positive definite", "did not converge"};
  return kTexts[static_cast<uint64_t>(code) % kMatrixFailures];
}

Ref<IndexFault> new_fault(const Context& context) {
  // A random start, so that no stale data in the record passes for a ticket.
  static int64_t tickets = (int64_t{1} << 62) | int64_t{std::random_device()()} << 28;
  Capture* capture = context.stream->capture();
  if (capture != nullptr && capture->graph().fault) return capture->graph().fault;
  auto fault = make_ref<IndexFault>();
  fault->record = make_ref<Storage>(*context.allocator, int64_t{sizeof(Record)});
  fault->ticket = ++tickets;
  if (capture != nullptr) capture->graph().fault = fault;
  return fault;
}

void add_fault(const Context& context, Storage& storage, Ref<IndexFault> fault) {
  if (Capture* capture = context.stream->capture()) return capture->add_fault(storage);
  storage.faults.push_back(std::move(fault));
  limit_faults(context, storage);
}

void check_faults(const Context& context, Storage& storage) {
  if (storage.faults.empty()) return;
  settle(context, storage);
  for (const Ref<IndexFault>& fault : storage.faults) {
    if (fault->message.empty()) continue;
    fail(fault->message.starts_with(kMatrixMessage) ? RILL_ERROR_LINALG : RILL_ERROR_INDEX,
         fault->message);
  }
}

void limit_faults(const Context& context, Storage& storage) {
  if (storage.faults.size() > kMaxOpenFaults) settle(context, storage);
}

}  // namespace rill::core
