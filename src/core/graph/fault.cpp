#include "core/graph/fault.hpp"

#include <map>

namespace rill::core {

Ledger& ledger_of(const Device& device) {
  static auto* const ledgers = new std::map<const Device*, Ledger>;
  return (*ledgers)[&device];
}

void Fault::expect(int64_t ticket) {
  serials.push_back(serial_of(ticket));
  record.lowest_serial = std::min(record.lowest_serial, serials.back());
  record.highest_serial = std::max(record.highest_serial, serials.back());
}

void Fault::note_queued(Timeline& timeline) {
  record.timeline = &timeline;
  ledger_of(record.storage->device()).open.push_back(in_open, *this);
}

bool Fault::is_cleared() const {
  if (tasks) return tasks->is_finished() && !tasks->has_failed();
  if (!skipped_by) return !record.storage && !error;
  return !skipped_by->record.storage && (!skipped_by->error || is_reported(*skipped_by->error));
}

void release(Fault* fault) {
  if (--fault->references > 0) return;
  if (Record& record = fault->record; record.timeline) {
    ledger_of(record.storage->device()).abandoned.push_back(std::move(record));
  }
  delete fault;
}

}  // namespace rill::core
