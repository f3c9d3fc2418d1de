#include "core/schedule/graph.hpp"

#include <array>

#include "core/base/error.hpp"
#include "core/base/log.hpp"
#include "core/runtime/pool.hpp"
#include "core/runtime/user_memory.hpp"
#include "core/schedule/evaluate.hpp"
#include "core/schedule/kernel.hpp"
#include "core/schedule/submission.hpp"
#include "core/schedule/task/task_code.hpp"

namespace rill::core {
namespace {

constexpr int64_t kUnitStride = 1;

constexpr rill_instruction fetch(uint8_t kind, int16_t operand) {
  return make_instruction(kind, RILL_INT64, 0, operand);
}

constexpr rill_instruction store(int16_t operand, int16_t value) {
  return make_instruction(RILL_INSTRUCTION_STORE, RILL_INT64, 0, operand, {value});
}

rill_operand words_of(const Storage& storage, int64_t offset, int flags) {
  return {storage.memory.buffer(), offset, &kUnitStride, RILL_INT64, flags};
}

rill_status run_map(const Device& device, const rill_plugin_call& call, int64_t length,
                    std::span<const rill_instruction> instructions,
                    std::span<const rill_operand> operands,
                    std::span<const rill_scalar_bits> scalars) {
  const rill_program program{.shape = &length,
                             .instructions = instructions.data(),
                             .operands = operands.data(),
                             .scalars = scalars.data(),
                             .rank = 1,
                             .instruction_count = static_cast<int32_t>(instructions.size()),
                             .operand_count = static_cast<int32_t>(operands.size()),
                             .scalar_count = static_cast<int32_t>(scalars.size())};
  return device.plugin().run_program(&call, &program);
}

using RandomState = std::array<rill_scalar_bits, 2>;

rill_status set_state(const rill_plugin_call& call, const Storage& state,
                      const RandomState& value) {
  return run_map(state.device(), call, 1,
                 std::array{fetch(RILL_INSTRUCTION_SCALAR, 0), fetch(RILL_INSTRUCTION_SCALAR, 1),
                            store(0, 0), store(1, 1)},
                 std::array{words_of(state, 0, RILL_OPERAND_WRITTEN),
                            words_of(state, 1, RILL_OPERAND_WRITTEN)},
                 value);
}

rill_status clear_record(const rill_plugin_call& call, const Storage& record) {
  return run_map(record.device(), call, record.bytes / 8,
                 std::array{fetch(RILL_INSTRUCTION_SCALAR, 0), store(0, 0)},
                 std::array{words_of(record, 0, RILL_OPERAND_WRITTEN)},
                 std::array{rill_scalar_bits{}});
}

// Each replay's results get a record of their own, and the graph's is left clear for the next. A
// failed check takes the replay's serial number. Without one, `to` keeps what it held.
rill_status move_record(const rill_plugin_call& call, const Storage& from, const Fault& to) {
  constexpr int16_t kWords = sizeof(FailedCheck) / 8;
  SmallVector<rill_instruction, 24> program;
  const auto emit = [&](rill_instruction instruction) {
    program.push_back(instruction);
    return static_cast<int16_t>(program.size() - 1);
  };
  const auto apply = [&](int operation, rill_dtype dtype, int16_t a, int16_t b, int16_t c = -1) {
    return emit(make_instruction(RILL_INSTRUCTION_APPLY, dtype, operation, -1, {a, b, c}));
  };
  std::array<rill_operand, size_t{2} * kWords> operands{};
  std::array<int16_t, size_t{2} * kWords> words{};
  for (int16_t i = 0; i < 2 * kWords; ++i) {
    operands[i] = words_of(i < kWords ? from : *to.record.storage, i % kWords,
                           RILL_OPERAND_READ | RILL_OPERAND_WRITTEN);
    words[i] = emit(fetch(RILL_INSTRUCTION_LOAD, i));
  }
  const std::array<rill_scalar_bits, 3> scalars = {Scalar(0).bits(),
                                                   Scalar((1 << kOriginBits) - 1).bits(),
                                                   Scalar(to.serials[0] << kOriginBits).bits()};
  const int16_t zero = emit(fetch(RILL_INSTRUCTION_SCALAR, 0));
  const int16_t has_failed = apply(RILL_OP_not_equal, RILL_BOOL, words[0], zero);
  const int16_t origin =
      apply(RILL_OP_bitwise_and, RILL_INT64, words[0], emit(fetch(RILL_INSTRUCTION_SCALAR, 1)));
  words[0] = apply(RILL_OP_bitwise_or, RILL_INT64, origin, emit(fetch(RILL_INSTRUCTION_SCALAR, 2)));
  for (int i = 0; i < kWords; ++i) {
    words[kWords + i] = apply(RILL_OP_where, RILL_INT64, has_failed, words[i], words[kWords + i]);
  }
  for (int16_t i = 0; i < 2 * kWords; ++i) emit(store(i, i < kWords ? zero : words[i]));
  return run_map(from.device(), call, 1, program, operands, scalars);
}

}  // namespace

Graph::Graph(Stream& live) : device_(live.device()), stream_(&live) {
  if (device_.plugin().graph_begin == nullptr) {
    fail(RILL_ERROR_UNSUPPORTED, device_.label(), " has no graphs");
  }
  const Unlocked unlocked;
  device_.check(device_.plugin().graph_begin(device_.native(), &native_, &recorder_));
}

Graph::~Graph() {
  try {
    Hazards last_work;
    if (interior_) {
      last_work = interior_->memory.hazards();
      for (Spare& spare : spares_) spare.memory.hazards() = last_work;
    }
    device_.when_completed(std::move(last_work),
                           [&device = device_, native = native_, kept = std::move(kept_)] {
                             const Unlocked unlocked;
                             device.report(device.plugin().graph_destroy(native));
                           });
  } catch (const std::exception& error) {
    log(RILL_LOG_ERROR, "while releasing a graph: ", error.what());
  }
}

void* Graph::driver_handle() const {
  void* handle = nullptr;
  device_.check(device_.plugin().stream_native(interior_ ? stream_->native() : recorder_, &handle));
  return handle;
}

Memory Graph::take(Allocator& allocator, int64_t bytes) {
  auto best = spares_.end();
  // A replay's workspace cannot share: a spare may be in use at that point of the graph.
  for (auto spare = spares_.begin(); !interior_ && spare != spares_.end(); ++spare) {
    const int64_t size = spare->memory.bytes();
    const bool fits = spare->allocator == &allocator && spare->borrower == std::thread::id() &&
                      size >= bytes && size / 2 <= std::max<int64_t>(bytes, 256);
    if (fits && (best == spares_.end() || size <= best->memory.bytes())) best = spare;
  }
  if (best != spares_.end()) {
    Memory memory = std::move(best->memory);
    spares_.erase(best);
    return memory;
  }
  return take_new(allocator, bytes);
}

Memory Graph::take_new(Allocator& allocator, int64_t bytes) {
  const Stream::InUse in_use(*stream_);
  Memory memory(allocator, bytes, *stream_);
  memory.hazards().order_write(stream_->timeline());
  return memory;
}

void Graph::give_back(Allocator& allocator, Memory memory) {
  spares_.push_back({&allocator, std::move(memory)});
}

rill_plugin_call Graph::begin_call(Allocator& allocator) {
  auto source = std::find_if(sources_.begin(), sources_.end(),
                             [&](const Source& other) { return other.allocator == &allocator; });
  if (source == sources_.end()) source = sources_.insert(source, {this, &allocator});
  return {recorder_, &*source, allocate_workspace};
}

void Graph::end_call() {
  for (Spare& spare : spares_) {
    if (spare.borrower == std::this_thread::get_id()) spare.borrower = {};
  }
}

rill_status Graph::allocate_workspace(void* source, int64_t bytes, void** buffer) noexcept {
  const auto& [graph, allocator] = *static_cast<Source*>(source);
  const Locked locked;
  try {
    Memory memory = graph->take(*allocator, std::max<int64_t>(bytes, 1));
    *buffer = memory.buffer();
    graph->spares_.push_back({allocator.get(), std::move(memory), std::this_thread::get_id()});
    return RILL_OK;
  } catch (...) {
    return RILL_ERROR_OUT_OF_MEMORY;
  }
}

void Graph::end(std::vector<Use> uses) {
  uses_ = std::move(uses);
  for (const Use& use : uses_) {
    updates_in_place_ |= use.is_written && !use.is_result;
    may_fault_ |= use.storage->is_record;
  }
  {
    const Unlocked unlocked;
    device_.check(device_.plugin().graph_end(native_));
  }
  Ref<Storage> interior = make_ref<Storage>(device_.pool(), 0);
  interior->memory = adopt_buffer(device_, nullptr, nullptr, nullptr);
  // The captured stream has been ordered after whatever used the graph's memory before.
  Timeline& timeline = stream_->timeline();
  interior->memory.hazards().note_write(timeline, timeline.advance());
  interior_ = std::move(interior);
  stream_ = nullptr;
}

// As for any write, and true if that took some work.
bool Graph::clear_the_way(const Context& context) {
  std::vector<Ref<Storage>> readers;
  for (const Use& use : uses_) {
    if (!use.is_written) continue;
    const Readers found = find_readers(*use.storage, nullptr);
    readers.insert(readers.end(), found.held.begin(), found.held.end());
  }
  bool has_worked = !readers.empty();
  evaluate_together(std::move(readers));
  // A write that an earlier replay skipped left sound contents, and is no reason to wait.
  const auto may_spoil = [](const Ref<Fault>& other) {
    return !other->tasks && !other->skipped_by;
  };
  for (const Use& use : uses_) {
    if (updates_in_place_ && use.is_input && std::ranges::any_of(use.storage->faults, may_spoil)) {
      check_faults(context, *use.storage);
      has_worked = true;
    }
  }
  return has_worked;
}

void Graph::launch(Submission& submission, Stream& stream, const Fault* raised) {
  SmallVector<RandomState, 2> states;
  for (const Draws& drawn : draws) {
    Generator& generator = *drawn.generator;
    states.push_back({{{{generator.seed}}, {{generator.counter}}}});
    generator.counter += drawn.count;
  }
  stream_ = &stream;
  try {
    submission.run([&](const rill_plugin_call& call) {
      rill_status status = RILL_OK;
      if (raised != nullptr && !std::exchange(is_record_clear_, false)) {
        status = clear_record(call, *fault->record.storage);
      }
      for (int i = 0; i < states.size() && status == RILL_OK; ++i) {
        status = set_state(call, *draws[i].state, states[i]);
      }
      if (status == RILL_OK) status = device_.plugin().graph_launch(native_, call.stream);
      if (status != RILL_OK || raised == nullptr) return status;
      status = move_record(call, *fault->record.storage, *raised);
      is_record_clear_ = status == RILL_OK;
      return status;
    });
  } catch (...) {
    for (int i = 0; i < states.size(); ++i) {
      uint64_t& counter = draws[i].generator->counter;
      if (counter == states[i][1].words[0] + draws[i].count) counter -= draws[i].count;
    }
    throw;
  }
}

// Returns the fault of the replay's tasks, if it has any.
Ref<Fault> Graph::launch_with_tasks(Submission& submission, Stream& stream, const Fault* raised) {
  const auto outcome = tasks.empty() ? nullptr : std::make_shared<TaskOutcome>(tasks.size());
  for (TaskCode* task : tasks) task->expect_run(outcome);
  try {
    launch(submission, stream, raised);
  } catch (...) {
    for (TaskCode* task : tasks) task->withdraw_run(*outcome);
    throw;
  }
  for (TaskCode* task : tasks) {
    // Device code has run within the launch, or only ever runs in the capture.
    if (!task->is_host()) task->withdraw_run(*outcome);
  }
  return outcome ? task_fault(outcome) : nullptr;
}

void Graph::replay(const Context& context) {
  {
    Submission submission(context);
    for (const Use& use : uses_) {
      submission.add_distinct({use.storage, use.is_written, use.is_input});
    }
    submission.add_distinct({interior_, true});
    for (const Draws& drawn : draws) submission.add_distinct({drawn.state, true});
    Ref<Fault> raised;
    if (may_fault_) {
      raised = new_fault({context.stream, fault->record.storage->allocator});
      raised->expect(new_ticket(context.operation));
      submission.add_distinct({raised->record.storage, true});
    }
    while (clear_the_way(context) || !submission.try_claim()) {
    }
    for (const Use& use : uses_) {
      if (use.is_written) use.storage->forget_contents();
    }
    const Ref<Fault> of_tasks = launch_with_tasks(submission, *context.stream, raised.get());
    if (raised) raised->note_queued(context.stream->timeline());
    const Ref<Fault> skipped = raised ? skipped_write_fault(raised) : nullptr;
    for (const Use& use : uses_) {
      std::vector<Ref<Fault>>& faults = use.storage->faults;
      if (use.may_fault) faults.push_back(use.is_result || use.is_unguarded ? raised : skipped);
      if (use.follows_task && of_tasks) faults.push_back(of_tasks);
    }
  }
  for (const Use& use : uses_) {
    if (use.may_fault && use.is_input) limit_faults(context, *use.storage);
  }
}

}  // namespace rill::core
