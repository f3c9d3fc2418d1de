#include "core/runtime/ties.hpp"

#include <rill/dlpack.h>

#include <algorithm>
#include <memory>

#include "core/base/log.hpp"
#include "core/runtime/device.hpp"

namespace rill::core {
namespace {

// False while the stream is being captured.
bool note_work_so_far(Timeline& timeline, Memory& memory) {
  if (timeline.stream() != nullptr && !timeline.try_mark_outside_work()) return false;
  memory.hazards().note_outside_write(timeline, timeline.submitted());
  return true;
}

}  // namespace

bool Ties::Tie::is_gone() const {
  return timeline->stream() == nullptr || (was_wrapped && !timeline->stream()->is_wrapped());
}

void Ties::add(Stream& stream, bool is_lent) {
  auto tie = std::ranges::find(ties_, Ref(&stream.timeline()), &Tie::timeline);
  if (tie == ties_.end()) {
    tie = ties_.insert(tie, {.timeline = &stream.timeline(), .was_wrapped = stream.is_wrapped()});
  }
  ++tie->exchanges;
  tie->is_lent |= is_lent;
}

void Ties::remove(Timeline& timeline, Memory& memory) {
  const auto tie = std::ranges::find(ties_, Ref(&timeline), &Tie::timeline);
  if (tie == ties_.end() || --tie->exchanges > 0) return;
  if (note_work_so_far(timeline, memory)) ties_.erase(tie);
}

void Ties::note_outside_work(Timeline& user, Memory& memory) {
  Stream* heir = nullptr;
  for (size_t i = ties_.size(); i-- > 0;) {
    const Tie& tie = ties_[i];
    const bool is_ending = tie.exchanges == 0 || tie.is_gone();
    if (tie.timeline.get() == &user && !is_ending) continue;
    if (!note_work_so_far(*tie.timeline, memory) || !is_ending) continue;
    if (tie.exchanges > 0) heir = user.device().default_stream.get();
    ties_.erase(ties_.begin() + static_cast<ptrdiff_t>(i));
  }
  if (heir == nullptr) return;
  // Code that still has the memory and has lost its stream names none.
  add(*heir, true);
  note_work_so_far(heir->timeline(), memory);
}

bool Ties::lead(Timeline& user) {
  bool leads_all = true;
  for (const Tie& tie : ties_) {
    if (tie.exchanges == 0 || tie.is_gone()) continue;
    leads_all &= tie.timeline->try_order_after(user, user.submitted());
  }
  return leads_all;
}

void Ties::free_after_borrowers(Device& device, Memory memory) {
  const auto note_borrowers = [](std::vector<Tie>& ties, Memory& lent) {
    std::erase_if(ties, [&](const Tie& tie) {
      return !tie.is_lent || note_work_so_far(*tie.timeline, lent);
    });
    return ties.empty();
  };
  try {
    if (note_borrowers(ties_, memory)) return;
    device.retry(
        [=, ties = std::move(ties_), kept = std::make_shared<Memory>(std::move(memory))]() mutable {
          return note_borrowers(ties, *kept);
        });
  } catch (const std::exception& error) {
    log(RILL_LOG_ERROR, "while freeing shared memory: ", error.what());
  }
}

Stream* default_stream(Device& device) {
  if (!device.default_stream && device.info().dlpack_type == RILL_DLPACK_CUDA &&
      device.plugin().stream_wrap != nullptr) {
    Ref<Stream> wrapped = Stream::wrap(device, nullptr);
    if (!device.default_stream) device.default_stream = std::move(wrapped);
  }
  return device.default_stream.get();
}

}  // namespace rill::core
