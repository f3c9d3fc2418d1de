// The graph of a backend whose driver has none: copies of the calls, made again at each launch.
#include <functional>
#include <mutex>
#include <vector>

#include "common/backend.hpp"
#include "common/program_copy.hpp"

namespace rill::backend {
namespace {

// Workspace that the commands share. It is taken during the first launch, since a backend learns
// what a call needs only as it queues it.
class SharedScratch {
 public:
  // Commands run in order, so each may use all that the earlier ones did.
  rill_plugin_call begin_command(const rill_plugin_call& recorded) {
    source_ = &recorded;
    for (Piece& piece : pieces_) piece.is_taken = false;
    return {nullptr, this, [](void* self, int64_t bytes, void** buffer) {
              return static_cast<SharedScratch*>(self)->take(bytes, buffer);
            }};
  }

 private:
  struct Piece {
    void* source;  // a command's workspace comes from its own allocator
    void* buffer;
    int64_t bytes;
    bool is_taken;
  };

  rill_status take(int64_t bytes, void** buffer) {
    Piece* best = nullptr;
    for (Piece& piece : pieces_) {
      const bool fits = !piece.is_taken && piece.source == source_->context && piece.bytes >= bytes;
      if (fits && (best == nullptr || piece.bytes < best->bytes)) best = &piece;
    }
    if (best == nullptr) {
      const rill_status status = source_->allocate(source_->context, bytes, buffer);
      if (status != RILL_OK) return status;
      best = &pieces_.emplace_back(Piece{source_->context, *buffer, bytes, false});
    }
    best->is_taken = true;
    *buffer = best->buffer;
    return RILL_OK;
  }

  const rill_plugin_call* source_ = nullptr;
  std::vector<Piece> pieces_;
};

class CommandList final : public Graph, private Stream {
 public:
  explicit CommandList(Counters& counters) : counters_(counters) {}

  Stream& recorder() override { return *this; }

  void end() override {}

  void launch(Stream& stream) override {
    for (const Entry& entry : entries_) {
      const rill_plugin_call call = scratch_.begin_command(entry.call);
      entry.command(stream, Workspace(call));
    }
    counters_.kernels_replayed += launches_;
  }

 private:
  using Command = std::function<void(Stream&, const Workspace&)>;
  struct Entry {
    Command command;
    rill_plugin_call call;
  };

  [[noreturn]] static void refuse(const std::string& what) {
    throw Error(RILL_ERROR_CAPTURE, what + " cannot be captured");
  }

  void add(Command command, const rill_plugin_call& call = {}) {
    const std::lock_guard lock(mutex_);
    entries_.push_back({std::move(command), call});
  }

  template <class Copy>
  void add_copy(const auto& work, const Workspace& workspace) {
    add([kept = std::make_shared<Copy>(work)](
            Stream& stream, const Workspace& own) { stream.run(kept->get(), own); },
        workspace.call());
    ++launches_;
  }

  void* native() override { return nullptr; }
  void synchronize() override { refuse("a wait"); }
  void wait(Event& /*event*/) override { refuse("a wait"); }
  std::unique_ptr<Event> record(bool /*timed*/) override { refuse("an event"); }
  void copy_from_host(void* buffer, int64_t offset, const void* host, int64_t bytes,
                      bool wait) override {
    if (wait) refuse("a wait");
    add([=](Stream& stream, const Workspace&) {
      stream.copy_from_host(buffer, offset, host, bytes, false);
    });
  }
  void copy_to_host(void* host, void* buffer, int64_t offset, int64_t bytes, bool wait) override {
    if (wait) refuse("a wait");
    add([=](Stream& stream, const Workspace&) {
      stream.copy_to_host(host, buffer, offset, bytes, false);
    });
  }
  void run_callback(const rill_plugin_callback& callback) override {
    add([callback, name = std::string(callback.name)](Stream& stream, const Workspace&) {
      rill_plugin_callback named = callback;
      named.name = name.c_str();
      stream.run_callback(named);
    });
  }

  void run(const rill_program& program, const Workspace& workspace) override {
    add_copy<ProgramCopy>(program, workspace);
  }
  void run(const rill_primitive& primitive, const Workspace& workspace) override {
    add_copy<PrimitiveCopy>(primitive, workspace);
  }

  Counters& counters_;
  std::atomic<int64_t> launches_{0};
  std::mutex mutex_;
  std::vector<Entry> entries_;
  SharedScratch scratch_;
};

}  // namespace

std::unique_ptr<Graph> Device::create_graph() { return std::make_unique<CommandList>(counters()); }

}  // namespace rill::backend
