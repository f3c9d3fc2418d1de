#include "core/schedule/submission.hpp"

#include "core/base/error.hpp"
#include "core/graph/expression.hpp"
#include "core/schedule/capture.hpp"
#include "core/schedule/orphans.hpp"
#include "core/schedule/task/task_graph.hpp"

namespace rill::core {

Submission::~Submission() {
  if (!is_claimed_) return;
  for (Access& access : accesses_) {
    Storage& storage = *access.storage;
    storage.claims = access.is_written ? 0 : storage.claims - 1;
    if (access.has_new_memory && !is_queued_) storage.memory = Memory();
  }
  notify_claims_released();
}

Submission::Access& Submission::add(Storage& storage, bool is_written) {
  Access* access = std::find_if(accesses_.begin(), accesses_.end(),
                                [&](const Access& other) { return other.storage == &storage; });
  if (access == accesses_.end()) {
    accesses_.push_back({&storage});
    access = &accesses_.back();
  }
  (is_written ? access->is_written : access->keeps_contents) = true;
  return *access;
}

void Submission::write(Storage& storage, bool replaces_all) {
  add(storage, true).keeps_contents |= !replaces_all;
}

bool Submission::try_claim() {
  refuse_inside_callback();
  for (const Access& access : accesses_) {
    check_usable(*context_.stream, *access.storage, access.keeps_contents);
    if (access.is_written ? access.storage->claims != 0 : access.storage->claims < 0) {
      refuse_wait_while_freeing_orphans();
      wait_for_claims();
      return false;
    }
  }
  for (const Access& access : accesses_) access.storage->claims += access.is_written ? -1 : 1;
  return is_claimed_ = true;
}

void Submission::give_memory(Access& access) {
  Storage& storage = *access.storage;
  if (storage.memory) return;
  storage.memory = take_memory(*storage.allocator, storage.bytes, *context_.stream);
  access.has_new_memory = true;
}

bool Submission::begin_at_once() {
  for (Access& access : accesses_) give_memory(access);
  return std::all_of(accesses_.begin(), accesses_.end(), [](const Access& access) {
    Storage& storage = *access.storage;
    return !storage.ties && storage.memory.hazards().are_over(access.is_written);
  });
}

void Submission::end_at_once() {
  for (const Access& access : accesses_) {
    if (access.is_written) access.storage->memory.hazards().clear();
  }
  note_results();
}

rill_plugin_call Submission::begin() {
  Stream& stream = *context_.stream;
  if (stream.capture() != nullptr)
    return stream.capture()->begin_work(accesses_, *context_.allocator);
  for (Access& access : accesses_) {
    Storage& storage = *access.storage;
    give_memory(access);
    // What a stream's owner captures runs later, in an order that is the owner's to give.
    if (storage.ties && (is_tied_ || !stream.is_captured_by_owner())) {
      is_tied_ = true;
      storage.ties->note_outside_work(stream.timeline(), storage.memory);
    }
    if (access.is_written) {
      storage.memory.hazards().order_write(stream.timeline());
    } else {
      storage.memory.hazards().order_read(stream.timeline());
    }
  }
  return {stream.native(), this, allocate_workspace};
}

rill_status Submission::allocate_workspace(void* self, int64_t bytes, void** buffer) noexcept {
  Submission& submission = *static_cast<Submission*>(self);
  const Locked locked;
  try {
    const Context& context = submission.context_;
    Memory memory(*context.allocator, std::max<int64_t>(bytes, 1), *context.stream);
    memory.hazards().order_write(context.stream->timeline());
    *buffer = memory.buffer();
    submission.workspace_.push_back(std::move(memory));
    return RILL_OK;
  } catch (...) {
    submission.workspace_failure_ = std::current_exception();
    return RILL_ERROR_OUT_OF_MEMORY;
  }
}

// Other work cannot run inside a plugin's call, so the call is made again. A refusal has changed no
// result.
bool Submission::make_room_for_workspace() {
  if (!workspace_failure_) return false;
  note_uses();
  if (!free_orphans(context_.device())) return false;
  workspace_failure_ = nullptr;
  return true;
}

void Submission::end(rill_status status) {
  if (Capture* capture = context_.stream->capture()) {
    capture->end_work(accesses_, !faults_.empty(), status == RILL_OK);
    return context_.device().check(status);
  }
  // Also after a failure, since part of the work may have been queued.
  note_uses();
  const bool is_followed = !is_tied_ || lead_outside_work();
  if (status != RILL_OK && workspace_failure_) std::rethrow_exception(workspace_failure_);
  context_.device().check(status);
  note_results();
  const bool touches_escaped =
      std::any_of(accesses_.begin(), accesses_.end(),
                  [](const Access& access) { return access.storage->escaped; });
  // Host code may touch that memory as soon as the call returns, and has no stream to wait on.
  if (!is_followed || (touches_escaped && context_.device().has(RILL_DEVICE_HOST_MEMORY))) {
    context_.stream->wait_on_host();
  }
}

void Submission::note_results() {
  is_queued_ = true;
  pass_on_faults();
  pass_on_task_uses();
  for (const Access& access : accesses_) {
    if (!access.is_written) continue;
    access.storage->expression.reset();
    access.storage->is_unfilled = false;
  }
}

bool Submission::lead_outside_work() {
  bool leads_all = true;
  for (const Access& access : accesses_) {
    if (access.storage->ties) leads_all &= access.storage->ties->lead(context_.stream->timeline());
  }
  return leads_all;
}

void Submission::note_uses() {
  Timeline& timeline = context_.stream->timeline();
  const int64_t count = is_brief_ ? timeline.advance_briefly() : timeline.advance();
  for (const Access& access : accesses_) {
    Hazards& hazards = access.storage->memory.hazards();
    if (access.is_written) {
      hazards.note_write(timeline, count);
      access.storage->was_written_on_users_stream |= context_.stream->is_wrapped();
    } else {
      hazards.note_read(timeline, count);
    }
  }
  for (Memory& memory : workspace_) memory.hazards().note_write(timeline, count);
  workspace_.clear();
  if (int& remaining = context_.device().submissions_to_mark; remaining > 0) {
    --remaining;
    timeline.mark();
  }
  // Its owner may be capturing it by the time that an event is needed.
  if (context_.stream->is_wrapped()) timeline.mark();
}

void Submission::pass_on_faults() {
  for (const Ref<Fault>& own : faults_) own->note_queued(context_.stream->timeline());
  for (const Access& access : accesses_) {
    const std::vector<Ref<Fault>>& inherited = access.storage->faults;
    if (access.keeps_contents && !inherited.empty()) merge_faults(faults_, inherited);
  }
  for (const Access& access : accesses_) {
    Storage& storage = *access.storage;
    if (access.is_written && !storage.is_record && !(faults_.empty() && storage.faults.empty()))
      storage.faults = faults_;
  }
}

void Submission::pass_on_task_uses() {
  const TaskGraph* graph = context_.device().task_graph;
  if (graph == nullptr) return;
  TaskGraph::Ids earlier;
  for (const Access& access : accesses_) graph->gather(earlier, *access.storage, access.is_written);
  for (const Access& access : accesses_) {
    if (access.is_written && !access.storage->is_record)
      TaskGraph::note_write(*access.storage, earlier);
  }
}

}  // namespace rill::core
