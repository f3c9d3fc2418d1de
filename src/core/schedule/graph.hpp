// Recorded work, with all that it needs to run again.
#pragma once

#include <list>
#include <thread>

#include "core/graph/generator.hpp"
#include "core/graph/storage.hpp"
#include "core/schedule/faults.hpp"

namespace rill::core {

class Submission;
class TaskCode;

class Graph : public Object {
 public:
  struct Use {
    Ref<Storage> storage;
    bool is_input = false;  // what it held before a replay matters
    bool is_written = false;
    bool may_fault = false;
    bool is_unguarded = false;  // it is written even if a check fails
    bool follows_task = false;
    bool is_result = false;  // it was made in the capture
  };

  // Starts recording. Memory is taken on `live` until the end.
  explicit Graph(Stream& live);
  ~Graph() override;

  Device& device() const { return device_; }
  rill_plugin_stream* recorder() const { return recorder_; }
  // Until the graph is gone and its last replay has ended.
  void keep(Ref<Object> object) { kept_.push_back(std::move(object)); }
  // For a recorded callback: the native stream to queue work on. Needs no lock.
  void* driver_handle() const;

  // Recorded work runs in order, so memory that is given back may be taken by what comes next.
  Memory take(Allocator& allocator, int64_t bytes);
  Memory take_new(Allocator& allocator, int64_t bytes);
  void give_back(Allocator& allocator, Memory memory);
  // For one piece of recorded work, whose workspace is given back at end_call.
  rill_plugin_call begin_call(Allocator& allocator);
  void end_call();

  // All of the graph's kernels note a bad index in this one record.
  Ref<Fault> fault;
  // Those that it keeps.
  std::vector<TaskCode*> tasks;

  struct Draws {
    Ref<Generator> generator;
    Ref<Storage> state;  // the seed and the counter, as uint64, which each replay sets first
    uint64_t count = 0;
  };
  std::vector<Draws> draws;

  void end(std::vector<Use> uses);
  void replay(const Context& context);

 private:
  // What a plugin asks for workspace.
  struct Source {
    Graph* graph;
    Ref<Allocator> allocator;
  };
  struct Spare {
    Allocator* allocator;
    Memory memory;
    std::thread::id borrower{};
  };

  static rill_status allocate_workspace(void* source, int64_t bytes, void** buffer) noexcept;
  bool clear_the_way(const Context& context);
  void launch(Submission& submission, Stream& stream, const Fault* raised);
  Ref<Fault> launch_with_tasks(Submission& submission, Stream& stream, const Fault* raised);

  Device& device_;
  rill_plugin_graph* native_ = nullptr;
  rill_plugin_stream* recorder_ = nullptr;
  Stream* stream_;  // the one being captured, or replayed on
  std::vector<Use> uses_;
  std::list<Source> sources_;
  std::vector<Spare> spares_;
  std::vector<Ref<Object>> kept_;
  // Each replay writes this, which stands for all the spares. Empty while recording.
  Ref<Storage> interior_;
  bool updates_in_place_ = false;
  bool may_fault_ = false;
  bool is_record_clear_ = false;
};

}  // namespace rill::core
