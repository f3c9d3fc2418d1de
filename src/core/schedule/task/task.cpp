#include "core/schedule/task/task.hpp"

#include <optional>
#include <unordered_set>

#include "core/base/error.hpp"
#include "core/schedule/capture.hpp"
#include "core/schedule/evaluate.hpp"
#include "core/schedule/faults.hpp"
#include "core/schedule/steps.hpp"
#include "core/schedule/task/task_code.hpp"
#include "core/schedule/task/task_graph.hpp"
#include "core/schedule/task/task_streams.hpp"
#include "core/schedule/transfer.hpp"
#include "core/schedule/write.hpp"

namespace rill::core {
namespace {

// How long after a pooled task the device's other work still gets an event each.
constexpr int kMarkedSubmissions = 1024;

// Runs the pending steps that the task comes after, so that its hazards are all known.
void run_pending_dependencies(std::span<const TaskArgument> arguments) {
  std::vector<Ref<Storage>> pending;
  for (const auto& [array, reads, writes] : arguments) {
    if (array.size() == 0) continue;
    if (array.is_pending() && (reads || !array.covers_storage())) pending.push_back(array.storage);
    if (!writes) continue;
    for (Ref<Storage>& reader : find_readers(*array.storage, &array).held) {
      pending.push_back(std::move(reader));
    }
  }
  evaluate_together(std::move(pending));
}

// What the code works on: the argument itself, or a stand-in of a layout that it can be given.
TaskArgument operand_for(const Context& context, const TaskArgument& argument, bool is_staged) {
  const auto& [array, reads, writes] = argument;
  if (!array.conjugated && (!is_staged || array.layout.is_row_major())) return argument;
  return {reads ? copy_step(context, array) : new_array(context, array.dtype, array.shape()), reads,
          writes};
}

// The faults of the tasks behind what the code reads, or leaves as it is.
std::vector<Ref<Fault>> earlier_tasks(std::span<const TaskArgument> operands) {
  std::vector<Ref<Fault>> faults;
  for (const TaskArgument& operand : operands) {
    if (operand.array.size() > 0 && (operand.reads || !operand.array.covers_storage())) {
      merge_faults(faults, operand.array.storage->faults);
    }
  }
  std::erase_if(faults, [](const Ref<Fault>& fault) { return !fault->tasks; });
  return faults;
}

// Host code answers for the earlier tasks too, so that along a chain each array has one fault.
void run_host_code(TaskCode& code, std::span<const TaskArgument> operands,
                   const std::function<void()>& queue) {
  const std::vector<Ref<Fault>> earlier = earlier_tasks(operands);
  TaskCode::Outcomes outcomes;
  std::unordered_set<const Fault*> absorbed;
  for (const Ref<Fault>& fault : earlier) {
    outcomes.push_back(fault->tasks);
    absorbed.insert(fault.get());
  }
  const Ref<Fault> own = task_fault(std::make_shared<TaskOutcome>(1));
  code.expect_run(own->tasks, std::move(outcomes));
  queue();
  for (const TaskArgument& operand : operands) {
    if (!operand.writes || operand.array.size() == 0) continue;
    std::vector<Ref<Fault>>& faults = operand.array.storage->faults;
    std::erase_if(faults, [&](const Ref<Fault>& fault) { return absorbed.contains(fault.get()); });
    merge_faults(faults, {&own, 1});
  }
}

// Device code may have queued part of its work before it failed.
void spoil(std::span<const Array* const> writes, const Error& failure) {
  const Ref<Fault> fault = task_fault(std::make_shared<TaskOutcome>(1));
  fault->tasks->finish(failure);
  for (const Array* write : writes) {
    if (!write->is_pending()) merge_faults(write->storage->faults, {&fault, 1});
  }
}

void queue_code(const Context& context, TaskCode& code, std::span<const TaskArgument> operands) {
  const Array workspace = new_array(context, RILL_UINT8, {code.device_workspace_bytes()});
  std::vector<const Array*> reads;
  std::vector<const Array*> writes;
  for (const TaskArgument& operand : operands) {
    if (operand.array.size() == 0) continue;
    if (operand.reads) reads.push_back(&operand.array);
    if (operand.writes) writes.push_back(&operand.array);
  }
  if (workspace.size() > 0) writes.push_back(&workspace);
  // The user's code may pass on what it reads in ways that no array carries a fault through.
  for (const Array* read : reads) {
    evaluate(*read);
    if (context.stream->capture() == nullptr) check_faults(context, *read->storage);
  }
  for (const Array* write : writes) write->storage->was_written_by_task = true;
  const auto queue = [&] {
    run_primitive(context, reads, writes, [&](const rill_plugin_call& call) {
      code.bind(operands, workspace.storage->memory.buffer());
      return code.enqueue(call);
    });
  };
  Capture* capture = context.stream->capture();
  if (code.is_host() && capture == nullptr) return run_host_code(code, operands, queue);
  try {
    queue();
  } catch (const Error& error) {
    if (error.status() != RILL_ERROR_CALLBACK || !code.failure()) throw;
    if (capture == nullptr) spoil(writes, *code.failure());
    throw Error(*code.failure());
  }
  if (capture == nullptr) return;
  for (const Array* write : writes) capture->note_task_write(*write->storage);
}

void queue_task(const Context& context, TaskCode& code, std::span<const TaskArgument> arguments) {
  std::vector<TaskArgument> operands;
  for (const TaskArgument& argument : arguments) {
    operands.push_back(operand_for(context, argument, code.is_staged()));
  }
  queue_code(context, code, operands);
  for (size_t i = 0; i < operands.size(); ++i) {
    if (operands[i].writes) assign(context, arguments[i].array, operands[i].array);
  }
}

// If either of these fails the caller has the code's context back, so nothing may then use it.
void run_task(const Context& context, const Ref<TaskCode>& code,
              std::span<const TaskArgument> arguments) {
  Timeline& timeline = context.stream->timeline();
  try {
    queue_task(context, *code, arguments);
    timeline.mark();
    if (code->outlives_call()) {
      Hazards work;
      work.note_write(timeline, timeline.submitted());
      context.device().when_completed(std::move(work), [code] {});
    }
  } catch (...) {
    if (code->may_be_queued()) timeline.wait_on_host(timeline.submitted());
    throw;
  }
}

void record_task(const Context& context, Graph& graph, TaskCode& code,
                 std::span<const TaskArgument> arguments) {
  graph.keep(&code);
  graph.tasks.push_back(&code);
  code.record_in(graph);
  try {
    queue_task(context, code, arguments);
  } catch (...) {
    code.disarm();
    std::erase(graph.tasks, &code);
    throw;
  }
}

}  // namespace

void submit_task(Context context, bool uses_pool, const rill_task& task,
                 std::span<const TaskArgument> arguments) {
  refuse_inside_callback();
  Device& device = context.device();
  const auto code = make_ref<TaskCode>(device, task, arguments);
  TaskGraph& graph = TaskGraph::of(device);
  if (uses_pool) device.submissions_to_mark = kMarkedSubmissions;
  run_pending_dependencies(arguments);

  std::optional<PooledStream> pooled;
  if (uses_pool) context.stream = pooled.emplace(device, arguments).stream();
  TaskGraph::Ids earlier;
  for (const TaskArgument& argument : arguments) {
    graph.gather(earlier, *argument.array.storage, argument.writes);
  }
  if (const Capture* capture = context.stream->capture()) {
    record_task(context, capture->graph(), *code, arguments);
  } else {
    run_task(context, code, arguments);
  }
  code->accept();
  graph.add(code->name(), std::move(earlier), arguments);
}

}  // namespace rill::core
