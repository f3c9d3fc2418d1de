#include "core/graph.hpp"

#include <array>

#include "core/error.hpp"
#include "core/evaluate.hpp"
#include "core/faults.hpp"
#include "core/log.hpp"
#include "core/pool.hpp"
#include "core/submission.hpp"
#include "core/user_memory.hpp"

namespace rill::core {
namespace {

constexpr int64_t kUnitStride = 1;

constexpr rill_instruction fetch(uint8_t kind, int16_t operand) {
  return {kind, RILL_INT64, 0, 0, operand, {-1, -1, -1}};
}

constexpr rill_instruction store(int16_t operand, int16_t value) {
  return {RILL_INSTRUCTION_STORE, RILL_INT64, 0, 0, operand, {value, -1, -1}};
}

rill_operand words_of(const Storage& storage, int64_t offset, int flags) {
  return {storage.memory.buffer(), offset, &kUnitStride, RILL_INT64, flags};
}

rill_status run_map(const Device& device, const rill_plugin_call& call, int64_t length,
                    std::span<const rill_instruction> instructions,
                    std::span<const rill_operand> operands,
                    std::span<const rill_scalar_bits> scalars) {
  const rill_program program{.size = sizeof program,
                             .shape = &length,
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

// Each replay's results get a record of their own, and the graph's is left clear for the next.
rill_status move_record(const rill_plugin_call& call, const Storage& from, const Storage& to) {
  return run_map(from.device(), call, from.bytes / 8,
                 std::array{fetch(RILL_INSTRUCTION_LOAD, 0), fetch(RILL_INSTRUCTION_SCALAR, 0),
                            store(1, 0), store(0, 1)},
                 std::array{words_of(from, 0, RILL_OPERAND_READ | RILL_OPERAND_WRITTEN),
                            words_of(to, 0, RILL_OPERAND_WRITTEN)},
                 std::array{rill_scalar_bits{}});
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
  return {sizeof(rill_plugin_call), recorder_, &*source, allocate_workspace};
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
    may_fault_ |= use.may_fault;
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
  for (const Use& use : uses_) {
    if (use.is_written) {
      std::vector<Ref<Storage>> readers = find_readers(*use.storage, nullptr).held;
      if (readers.empty()) continue;
      evaluate_together(std::move(readers));
      return true;
    }
    if (updates_in_place_ && !use.storage->faults.empty()) {
      check_faults(context, *use.storage);
      return true;
    }
  }
  return false;
}

void Graph::launch(Submission& submission, Stream& stream, const IndexFault* raised) {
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
      for (int i = 0; i < states.size() && status == RILL_OK; ++i) {
        status = set_state(call, *draws[i].state, states[i]);
      }
      if (status == RILL_OK) status = device_.plugin().graph_launch(native_, call.stream);
      if (status != RILL_OK || raised == nullptr) return status;
      return move_record(call, *fault->record, *raised->record);
    });
  } catch (...) {
    for (int i = 0; i < states.size(); ++i) {
      uint64_t& counter = draws[i].generator->counter;
      if (counter == states[i][1].words[0] + draws[i].count) counter -= draws[i].count;
    }
    throw;
  }
}

void Graph::replay(const Context& context) {
  Ref<IndexFault> raised;
  {
    Submission submission(context);
    submission.write(*interior_, true);
    for (const Use& use : uses_) {
      if (use.is_input) submission.read(*use.storage);
      if (use.is_written) submission.write(*use.storage, true);
    }
    for (const Draws& drawn : draws) submission.write(*drawn.state, true);
    if (may_fault_) {
      raised = new_fault({context.stream, fault->record->allocator});
      raised->ticket = fault->ticket;
      submission.write(*raised->record, true);
    }
    while (clear_the_way(context) || !submission.try_claim()) {
    }
    launch(submission, *context.stream, raised.get());
    for (const Use& use : uses_) {
      if (use.may_fault) use.storage->faults.push_back(raised);
    }
  }
  for (const Use& use : uses_) {
    if (use.may_fault && use.is_input) limit_faults(context, *use.storage);
  }
}

}  // namespace rill::core
