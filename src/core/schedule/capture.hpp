// A capture is a stream that stands in, on one thread, for the stream being captured. Steps are
// never fused across streams, so what was pending before is an input, not part of the graph.
#pragma once

#include <unordered_map>

#include "core/graph/array.hpp"
#include "core/runtime/selection.hpp"
#include "core/runtime/thread_list.hpp"
#include "core/schedule/graph.hpp"
#include "core/schedule/submission.hpp"

namespace rill::core {

class Capture final : public RecordingStream {
 public:
  Capture(Stream& live, Ref<Graph> graph);

  Graph& graph() const { return *graph_; }

  void adopt(Storage& storage) override;
  void forget(Storage& storage) override;
  // Gives memory to what has none.
  rill_plugin_call begin_work(std::span<const Submission::Access> accesses, Allocator& allocator);
  void end_work(std::span<const Submission::Access> accesses, bool may_fault, bool succeeded);
  // Each of these three comes after the work that wrote the storage.
  void add_fault(Storage& storage);
  void note_task_write(Storage& storage) { noted_.at(&storage).use.follows_task = true; }
  void note_unguarded_write(Storage& storage);
  bool may_fault(Storage& storage) const;

  struct Draw {
    Array state;  // the seed and the counter at the start of a replay
    uint64_t earlier_draws;
  };
  Draw next_draw(const Context& context, Generator& generator);

  Ref<Graph> end();
  // Drops what is still pending. Comes last, whether or not the capture was ended.
  void close();

 private:
  struct Noted {
    Graph::Use use;  // with no reference to a result, which may yet turn out a temporary
    bool is_touched = false;
  };

  Ref<Graph> graph_;
  std::unordered_map<Storage*, Noted> noted_;
};

void begin_capture(Stream& stream);
Ref<Graph> end_capture(Stream& stream);
void abort_capture(Stream& stream);

// Where this thread's work on the stream goes: to its capture if there is one.
Stream& stream_or_capture(Stream& stream);
// The same for this thread's current stream on an open device.
inline Stream& working_stream(Device& device) {
  return has_thread_lists ? stream_or_capture(current_stream(device)) : device.own_stream();
}
// Fails, naming `what`, if that is a capture.
void refuse_capture(Stream& stream, const char* what);

// Fails unless work on the stream may use the storage.
void check_unusual(const Stream& stream, const Storage& storage, bool needs_contents);
inline void check_usable(const Stream& stream, const Storage& storage, bool needs_contents) {
  if (storage.is_unfilled || storage.is_symbolic) check_unusual(stream, storage, needs_contents);
}

}  // namespace rill::core
