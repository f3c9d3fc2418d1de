#include "common/gpu/resident/resident_group.hpp"

#include <cstdlib>
#include <string_view>

namespace rill::backend::gpu {
namespace {

bool is_switched_on() {
  static const bool is_on = [] {
    const char* value = std::getenv("RILL_RESIDENT_GROUP");
    return value == nullptr || std::string_view(value) != "0";
  }();
  return is_on;
}

}  // namespace

ResidentGroup::ResidentGroup(const Traits& traits, Load load, Send send)
    : load_(std::move(load)), send_(std::move(send)), table_(traits) {}

bool ResidentGroup::try_run(const rill_program& program, bool fences) {
  using Outcome = resident::Table::Outcome;
  if (!table_.is_small_enough(program) || !is_switched_on()) return false;
  // Loading may wait for the device. A flush must not, since its caller may hold a lock that a
  // queued task needs.
  if (!is_loaded_.load(std::memory_order_acquire)) {
    table_.for_each_kernel(load_);
    is_loaded_.store(true, std::memory_order_release);
  }
  const std::lock_guard lock(mutex_);
  Outcome outcome = table_.add(program, fences);
  if (outcome == Outcome::kNoRoom) {
    send(true);
    outcome = table_.add(program, fences);
  }
  if (outcome != Outcome::kAdded) return false;
  has_programs_.store(true, std::memory_order_release);
  if (!is_closed_) return true;
  try {
    send(false);
  } catch (...) {
    table_.clear();
    throw;
  }
  return true;
}

void ResidentGroup::flush() {
  if (!has_programs_.load(std::memory_order_acquire)) return;
  const std::lock_guard lock(mutex_);
  send(false);
}

void ResidentGroup::close() {
  const std::lock_guard lock(mutex_);
  send(false);
  is_closed_ = true;
}

void ResidentGroup::discard() {
  const std::lock_guard lock(mutex_);
  table_.clear();
}

void ResidentGroup::send(bool is_full) {
  if (table_.program_count() == 0) return;
  table_.with_launch([&](const Launch& launch) {
    send_({launch, table_.program_count(), is_full});
  });
  table_.clear();
  has_programs_.store(false, std::memory_order_release);
}

}  // namespace rill::backend::gpu
