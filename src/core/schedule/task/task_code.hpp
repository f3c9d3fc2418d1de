#pragma once

#include <deque>

#include "core/graph/task_outcome.hpp"
#include "core/runtime/lock.hpp"
#include "core/schedule/host_memory.hpp"
#include "core/schedule/task/task.hpp"

namespace rill::core {

class Graph;

// A task's callback with all that it is called with. It keeps no array alive.
class TaskCode : public Object {
 public:
  TaskCode(Device& device, const rill_task& task, std::span<const TaskArgument> arguments);
  ~TaskCode() override;

  const std::string& name() const { return name_; }
  bool is_host() const { return is_host_; }
  // Host code that works on copies of the device's memory.
  bool is_staged() const { return is_staged_; }
  int64_t device_workspace_bytes() const { return is_staged_ ? 0 : task_.workspace_bytes; }
  bool outlives_call() const { return is_host_ || task_.destroy != nullptr; }

  // These two need no lock. The operands have their memory, and are row-major if staged.
  void bind(std::span<const TaskArgument> operands, void* workspace);
  rill_status enqueue(const rill_plugin_call& call);

  // A replay's requests get the buffers of the same requests before it.
  void* allocate(size_t number, int64_t bytes);

  // For a graph that keeps this, and may call it at each replay, on any stream.
  void record_in(const Graph& graph) { graph_ = &graph; }
  // What has been recorded then does nothing.
  void disarm() { task_.run = nullptr; }

  // The next run to be queued ends in `outcome`. It fails too if one of the `earlier` did, which
  // have all finished by then.
  using Outcomes = std::vector<std::shared_ptr<TaskOutcome>>;
  void expect_run(std::shared_ptr<TaskOutcome> outcome, Outcomes earlier = {});
  // For the latest of those, unless it has come.
  void withdraw_run(TaskOutcome& outcome);

  // Of host code.
  bool may_be_queued() const { return may_be_queued_; }
  // Why device code failed within the task's call.
  const std::optional<Error>& failure() const { return failure_; }
  // The task's call has succeeded, so the code's context is now this object's to destroy.
  void accept() { is_accepted_ = true; }

 private:
  struct Slot {
    Layout layout;
    // The rest is for staging.
    Ref<HostBlock> copy;
    void* buffer = nullptr;
    int64_t offset_bytes = 0;
    int64_t bytes = 0;
    bool reads = false;
    bool writes = false;
  };

  struct Allocation {
    void* buffer = nullptr;
    int64_t bytes = 0;
  };

  struct Run {
    std::shared_ptr<TaskOutcome> outcome;
    Outcomes earlier;
  };

  void finish_run(std::optional<Error> failure);
  rill_status enqueue_device_code(const rill_plugin_call& call);
  rill_status enqueue_host_code(rill_plugin_stream* stream);
  // Returns why it failed, or nothing.
  std::optional<Error> invoke();

  Device& device_;
  rill_task task_;
  std::string name_;
  bool is_host_;
  bool is_staged_;
  std::vector<Slot> slots_;
  std::vector<rill_task_array> arrays_;
  Ref<HostBlock> host_workspace_;
  void* workspace_ = nullptr;
  const Graph* graph_ = nullptr;
  rill_plugin_call call_{};
  void* native_stream_ = nullptr;
  std::vector<Allocation> allocations_;
  std::mutex runs_mutex_;
  std::deque<Run> runs_;
  std::optional<Error> failure_;
  bool may_be_queued_ = false;
  bool is_accepted_ = false;
};

// For the code that is running on this thread. Both fail unless `frame` is that code's.
void* allocate_for_task(const rill_task_frame* frame, int64_t bytes);
void set_task_error(const rill_task_frame* frame, const char* message);

}  // namespace rill::core
