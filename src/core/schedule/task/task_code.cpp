#include "core/schedule/task/task_code.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/schedule/graph.hpp"

namespace rill::core {
namespace {

constexpr size_t kMaxTaskNameBytes = 200;

struct Invocation {
  rill_task_frame frame;
  TaskCode& code;
  size_t allocations = 0;
  std::string error;
};
thread_local Invocation* invocation = nullptr;

Invocation& invocation_of(const rill_task_frame* frame) {
  if (invocation == nullptr || frame != &invocation->frame) {
    fail(RILL_ERROR_ARGUMENT, "frame is not that of a task which is running on this thread");
  }
  return *invocation;
}

}  // namespace

TaskCode::TaskCode(Device& device, const rill_task& task, std::span<const TaskArgument> arguments)
    : device_(device),
      task_(task),
      name_(printable(task.name, kMaxTaskNameBytes)),
      is_host_((task.flags & RILL_TASK_HOST) != 0 || device.has(RILL_DEVICE_HOST_MEMORY)),
      is_staged_(is_host_ && !device.has(RILL_DEVICE_HOST_MEMORY)),
      slots_(arguments.size()),
      arrays_(arguments.size()) {
  if (device.plugin().run_callback == nullptr) {
    fail(RILL_ERROR_UNSUPPORTED, device.label(), " runs no tasks");
  }
  if (!is_staged_) return;
  if (task.workspace_bytes > 0) host_workspace_ = make_ref<HostBlock>(device, task.workspace_bytes);
  for (size_t i = 0; i < arguments.size(); ++i) {
    const auto& [array, reads, writes] = arguments[i];
    const int64_t bytes = array.size() * size_of(array.dtype);
    if (bytes == 0) continue;
    slots_[i] = {.copy = make_ref<HostBlock>(device, bytes),
                 .bytes = bytes,
                 .reads = reads,
                 .writes = writes};
  }
}

TaskCode::~TaskCode() {
  if (!is_accepted_ || task_.destroy == nullptr) return;
  defer([destroy = task_.destroy, context = task_.context] {
    const Unlocked unlocked;
    destroy(context);
  });
}

void TaskCode::bind(std::span<const TaskArgument> operands, void* workspace) {
  workspace_ = host_workspace_ ? host_workspace_->data() : workspace;
  for (size_t i = 0; i < operands.size(); ++i) {
    const Array& array = operands[i].array;
    Slot& slot = slots_[i];
    slot.layout = is_staged_ ? Layout::row_major(array.shape()) : array.layout;
    slot.buffer = array.size() > 0 ? array.storage->memory.buffer() : nullptr;
    slot.offset_bytes = array.layout.offset * size_of(array.dtype);
    arrays_[i] = {.buffer = slot.copy ? slot.copy->data() : slot.buffer,
                  .offset = slot.layout.offset,
                  .shape = slot.layout.shape.data(),
                  .strides = slot.layout.strides.data(),
                  .rank = array.rank(),
                  .dtype = array.dtype};
  }
}

void TaskCode::expect_run(std::shared_ptr<TaskOutcome> outcome, Outcomes earlier) {
  const std::lock_guard lock(runs_mutex_);
  runs_.push_back({std::move(outcome), std::move(earlier)});
}

void TaskCode::withdraw_run(TaskOutcome& outcome) {
  const std::lock_guard lock(runs_mutex_);
  if (runs_.empty() || runs_.back().outcome.get() != &outcome) return;
  runs_.pop_back();
  outcome.finish({});
}

void TaskCode::finish_run(std::optional<Error> failure) {
  if (failure) device_.note_task_failure(*failure);
  const std::lock_guard lock(runs_mutex_);
  if (runs_.empty()) return;
  for (const auto& earlier : runs_.front().earlier) {
    if (earlier->has_failed()) failure = earlier->failure();
  }
  runs_.front().outcome->finish(failure);
  runs_.pop_front();
}

rill_status TaskCode::enqueue(const rill_plugin_call& call) {
  return is_host_ ? enqueue_host_code(call.stream) : enqueue_device_code(call);
}

rill_status TaskCode::enqueue_device_code(const rill_plugin_call& call) {
  call_ = call;
  const auto function = [](void* context) {
    TaskCode& code = *static_cast<TaskCode*>(context);
    std::optional<Error> failure = code.invoke();
    if (code.is_accepted_) {
      code.finish_run(std::move(failure));
    } else {
      code.failure_ = std::move(failure);
    }
  };
  const rill_plugin_callback callback{name_.c_str(), function, this, 0};
  rill_status status = device_.plugin().stream_native(call.stream, &native_stream_);
  if (status == RILL_OK) status = device_.plugin().run_callback(call.stream, &callback);
  return failure_ ? RILL_ERROR_CALLBACK : status;
}

rill_status TaskCode::enqueue_host_code(rill_plugin_stream* stream) {
  const rill_plugin& plugin = device_.plugin();
  const auto function = [](void* context) {
    TaskCode& code = *static_cast<TaskCode*>(context);
    code.finish_run(code.invoke());
  };
  const rill_plugin_callback callback{name_.c_str(), function, this, 1};
  may_be_queued_ = true;
  rill_status status = RILL_OK;
  for (const Slot& slot : slots_) {
    if (!slot.reads || status != RILL_OK) continue;
    status = plugin.copy_to_host(stream, slot.copy->data(), slot.buffer, slot.offset_bytes,
                                 slot.bytes, false);
  }
  if (status == RILL_OK) status = plugin.run_callback(stream, &callback);
  for (const Slot& slot : slots_) {
    if (!slot.writes || status != RILL_OK) continue;
    status = plugin.copy_from_host(stream, slot.buffer, slot.offset_bytes, slot.copy->data(),
                                   slot.bytes, false);
  }
  return status;
}

std::optional<Error> TaskCode::invoke() {
  if (task_.run == nullptr) return {};
  void* native_stream = graph_ != nullptr && !is_host_ ? graph_->driver_handle() : native_stream_;
  Invocation own{{sizeof(rill_task_frame), native_stream, arrays_.data(),
                  static_cast<int32_t>(arrays_.size()), 0, workspace_, task_.workspace_bytes},
                 *this};
  const CallbackScope scope;
  Invocation* const outer = std::exchange(invocation, &own);
  int32_t code = -1;
  try {
    code = task_.run(task_.context, &own.frame);
  } catch (const std::exception& error) {
    own.error = error.what();
  } catch (...) {
    own.error = "it threw an exception";
  }
  invocation = outer;
  if (code == 0) return {};
  if (own.error.empty()) own.error = text_of("it returned ", code);
  return Error({.status = RILL_ERROR_CALLBACK,
                .kind = RILL_KIND_TASK_FAILED,
                .value = code,
                .operation = "rill_task_submit",
                .task = name_},
               text_of("task '", name_, "' failed: ", own.error));
}

void* TaskCode::allocate(size_t number, int64_t bytes) {
  if (is_host_) {
    // By the time that it runs, the stream's later work has been given its memory.
    fail(RILL_ERROR_UNSUPPORTED, "host code must ask for its workspace in workspace_bytes");
  }
  if (number == allocations_.size()) allocations_.emplace_back();
  Allocation& kept = allocations_[number];
  if (kept.buffer != nullptr && kept.bytes >= bytes) return kept.buffer;
  const CallbackScope outside(false);
  const Unlocked unlocked;
  void* buffer = nullptr;
  const rill_status status = call_.allocate(call_.context, bytes, &buffer);
  if (status != RILL_OK) {
    fail({status, RILL_KIND_ALLOCATION_REFUSED, bytes}, "the allocator has no workspace of ", bytes,
         " bytes");
  }
  kept = {buffer, bytes};
  return buffer;
}

void* allocate_for_task(const rill_task_frame* frame, int64_t bytes) {
  Invocation& running = invocation_of(frame);
  void* buffer = running.code.allocate(running.allocations, bytes);
  ++running.allocations;
  return buffer;
}

void set_task_error(const rill_task_frame* frame, const char* message) {
  invocation_of(frame).error = message;
}

}  // namespace rill::core
