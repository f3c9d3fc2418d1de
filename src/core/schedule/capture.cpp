#include "core/schedule/capture.hpp"

#include "core/base/error.hpp"
#include "core/graph/expression.hpp"
#include "core/runtime/thread_list.hpp"
#include "core/schedule/evaluate.hpp"
#include "core/schedule/write.hpp"

namespace rill::core {
namespace {

// Closes the capture however it ends, be that with its thread.
class OpenCapture {
 public:
  explicit OpenCapture(Ref<Capture> capture) : capture_(std::move(capture)) {}
  OpenCapture(const OpenCapture&) = delete;
  OpenCapture& operator=(const OpenCapture&) = delete;
  ~OpenCapture() { capture_->close(); }

  Capture& get() const { return *capture_; }

 private:
  Ref<Capture> capture_;
};

using OpenCaptures = ThreadList<std::unique_ptr<OpenCapture>>;

std::unique_ptr<OpenCapture> take_capture(Stream& stream) {
  auto& captures = OpenCaptures::edit();
  const auto found = std::find_if(captures.begin(), captures.end(),
                                  [&](const auto& open) { return &open->get().live() == &stream; });
  if (found == captures.end()) fail(RILL_ERROR_CAPTURE, "this thread is not capturing the stream");
  std::unique_ptr<OpenCapture> taken = std::move(*found);
  captures.erase(found);
  return taken;
}

}  // namespace

Capture::Capture(Stream& live, Ref<Graph> graph)
    : RecordingStream(live, graph->recorder(), *this), graph_(std::move(graph)) {}

[[gnu::noinline]] void Capture::adopt(Storage& storage) {
  if (storage.bytes == 0) return;
  noted_[&storage].use = {.is_result = true};
  storage.capture = this;
  storage.is_unfilled = true;
}

[[gnu::noinline]] void Capture::forget(Storage& storage) {
  noted_.erase(&storage);
  if (storage.memory) graph_->give_back(*storage.allocator, std::move(storage.memory));
}

rill_plugin_call Capture::begin_work(std::span<const Submission::Access> accesses,
                                     Allocator& allocator) {
  for (const Submission::Access& access : accesses) {
    Storage& storage = *access.storage;
    if (storage.memory) continue;
    if (storage.capture == nullptr) adopt(storage);
    // The record must stay clear from the start of a replay, so no temporary may share it.
    storage.memory = storage.is_record ? graph_->take_new(*storage.allocator, storage.bytes)
                                       : graph_->take(*storage.allocator, storage.bytes);
  }
  return graph_->begin_call(allocator);
}

void Capture::end_work(std::span<const Submission::Access> accesses, bool may_fault,
                       bool succeeded) {
  graph_->end_call();
  bool follows_task = false;
  for (const Submission::Access& access : accesses) {
    const Graph::Use& use = noted_[access.storage.get()].use;
    may_fault |= access.keeps_contents && use.may_fault;
    follows_task |= access.keeps_contents && use.follows_task;
  }
  // Also after a failure, since part of the work may have been recorded.
  for (const Submission::Access& access : accesses) {
    Storage& storage = *access.storage;
    auto& [use, is_touched] = noted_[&storage];
    if (!use.is_result) {
      use.storage = &storage;
      use.is_input |= !is_touched && (access.keeps_contents || !succeeded);
      storage.leave_orphans();
    }
    is_touched = true;
    if (!access.is_written) continue;
    use.is_written = true;
    if (!succeeded) continue;
    use.may_fault = may_fault;
    use.follows_task = follows_task && !storage.is_record;
    use.is_unguarded &= access.keeps_contents;
    storage.expression.reset();
  }
}

void Capture::add_fault(Storage& storage) {
  noted_.at(&storage).use.may_fault = true;
  note_unguarded_write(storage);
}

void Capture::note_unguarded_write(Storage& storage) {
  Graph::Use& use = noted_.at(&storage).use;
  use.is_unguarded |= use.may_fault;
}

bool Capture::may_fault(Storage& storage) const {
  const auto found = noted_.find(&storage);
  return found != noted_.end() && found->second.use.may_fault;
}

Capture::Draw Capture::next_draw(const Context& context, Generator& generator) {
  std::vector<Graph::Draws>& draws = graph_->draws;
  auto drawn = std::find_if(draws.begin(), draws.end(),
                            [&](const auto& other) { return other.generator == &generator; });
  if (drawn == draws.end()) {
    // Not the graph's memory, since it is set before any of the graph has run.
    const Array state = new_array(context.live(), RILL_UINT64, {2});
    acquire(context.live(), state);
    drawn = draws.insert(drawn, {&generator, state.storage});
  }
  return {{drawn->state, Layout::row_major({2}), RILL_UINT64}, drawn->count++};
}

Ref<Graph> Capture::end() {
  while (!pending.empty()) evaluate_pending(*this);
  std::vector<Graph::Use> uses;
  for (const auto& entry : noted_) {
    Storage* storage = entry.first;
    const Noted& noted = entry.second;
    const bool is_state = std::any_of(graph_->draws.begin(), graph_->draws.end(),
                                      [&](const auto& drawn) { return drawn.state == storage; });
    if (!noted.is_touched || is_state) continue;
    uses.push_back(noted.use);
    uses.back().storage = storage;
    if (storage->is_record) uses.back().may_fault = false;
  }
  graph_->end(std::move(uses));
  return graph_;
}

void Capture::close() {
  // Another thread may be recording a step that stood in the way of its write.
  const auto is_recording = [&] {
    for (const Storage& storage : pending) {
      if (storage.claims != 0) return true;
    }
    return false;
  };
  while (is_recording()) wait_for_claims();
  while (!pending.empty()) {
    const Ref<Storage> storage = &*pending.begin();
    storage->expression.reset();
  }
  for (const auto& [storage, noted] : noted_) {
    if (noted.use.is_result) storage->capture = nullptr;
  }
  noted_.clear();
  graph_ = nullptr;
}

void begin_capture(Stream& stream) {
  refuse_capture(stream, "another capture");
  evaluate_pending(stream);
  auto capture = make_ref<Capture>(stream, make_ref<Graph>(stream));
  OpenCaptures::edit().push_back(std::make_unique<OpenCapture>(std::move(capture)));
}

Ref<Graph> end_capture(Stream& stream) {
  refuse_inside_callback();
  return take_capture(stream)->get().end();
}

void abort_capture(Stream& stream) {
  refuse_inside_callback();
  take_capture(stream);
}

Stream& stream_or_capture(Stream& stream) {
  for (const auto& open : OpenCaptures::view()) {
    if (&open->get().live() == &stream) return open->get();
  }
  return stream;
}

void refuse_capture(Stream& stream, const char* what) {
  if (stream_or_capture(stream).capture() != nullptr) {
    fail(RILL_ERROR_CAPTURE, "the stream is being captured, and ", what, " cannot be recorded");
  }
}

void check_unusual(const Stream& stream, const Storage& storage, bool needs_contents) {
  if (storage.is_symbolic) {
    fail(RILL_ERROR_ARGUMENT,
         "a symbolic array has no contents: a traced function may only compute with it element by "
         "element, and may not read, write or keep it");
  }
  if (storage.capture != nullptr) {
    if (storage.capture == stream.capture()) return;
    fail(RILL_ERROR_CAPTURE,
         "an array that was made in a capture is used outside it before its end");
  }
  // One graph's output may be another's input before either has run.
  if (needs_contents && (stream.capture() == nullptr || !storage.memory)) {
    fail(RILL_ERROR_CAPTURE,
         "an array that was made in a capture has no contents until its graph is replayed");
  }
}

}  // namespace rill::core
