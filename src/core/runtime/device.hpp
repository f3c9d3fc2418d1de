#pragma once

#include <rill/plugin.h>

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/base/list.hpp"
#include "core/base/set_up.hpp"
#include "core/runtime/cause.hpp"
#include "core/runtime/memory.hpp"
#include "core/runtime/stream.hpp"

namespace rill::core {

class HostPool;
class Pool;
class TaskGraph;
class TaskStreams;

struct MemoryUse {
  int64_t allocations = 0;
  int64_t bytes = 0;
  int64_t peak_bytes = 0;
};

// Storage that only pending expressions keep alive.
struct Orphans {
  List<Storage> storages;
  int64_t count = 0;
  int64_t bytes = 0;
};

class Device : public Object {
 public:
  Device(const std::string& backend, int index, const rill_plugin& plugin,
         const rill_plugin_device_info& info);

  const std::string& backend_name() const { return backend_; }
  int index() const { return index_; }
  // Such as "cuda:0".
  const std::string& label() const { return label_; }
  const rill_plugin_device_info& info() const { return info_; }
  bool has(int flag) const { return (info_.flags & flag) != 0; }
  const rill_plugin& plugin() const { return plugin_; }

  // Throws the plugin's failure; `report` only logs it. Neither needs the lock.
  void check(rill_status status) const {
    if (status != RILL_OK) throw_failure(status);
  }
  void report(rill_status status) const;

  // Listing a device opens nothing. What follows needs it open.
  void open() {
    if (!own_stream_) open_now();
  }
  bool is_open() const { return static_cast<bool>(own_stream_); }
  rill_plugin_device* native() const { return native_; }
  Stream& own_stream() const { return *own_stream_; }
  Pool& pool() const;
  bool is_pool(const Allocator& other) const { return pool_.get() == &other; }
  void clear_plans() const;

  // Defers `action` once that work is found done. It may start from a destructor.
  void when_completed(Hazards work, std::function<void()> action);
  // Calls `attempt`, which keeps the lock, at each collection until it returns true.
  void retry(std::function<bool()> attempt) { attempts_.push_back(std::move(attempt)); }
  void collect_completed();
  void wait_for_cleanups();

  // A task that failed after its call had returned. Noting one needs no lock; each is raised once.
  void note_task_failure(const Error& failure);
  void raise_task_failure() {
    if (has_task_failure_.load(std::memory_order_acquire)) take_task_failure();
  }

  Ref<Allocator> allocator;  // of new arrays
  List<Stream> streams;
  MemoryUse memory_use;
  ProgramCounts programs;
  Orphans orphans;
  rill_device handle = 0;
  // Each is made at first need.
  Ref<Stream> default_stream;
  HostPool* host_pool = nullptr;
  TaskGraph* task_graph = nullptr;
  TaskStreams* task_streams = nullptr;
  // So many more submissions are each followed by an event, since tasks may come to depend on them.
  int submissions_to_mark = 0;

 private:
  struct Cleanup {
    Hazards work;
    std::function<void()> action;
  };

  [[noreturn]] void throw_failure(rill_status status) const;
  void open_now();
  void take_task_failure();

  std::string backend_;
  int index_;
  std::string label_;
  const rill_plugin& plugin_;
  rill_plugin_device_info info_;
  SetUp opening_;
  std::mutex open_mutex_;
  rill_plugin_device* native_ = nullptr;
  rill_plugin_stream* own_native_ = nullptr;
  Ref<Stream> own_stream_;
  Ref<Allocator> pool_;
  std::vector<Cleanup> cleanups_;
  size_t cleanups_left_ = 0;  // by the latest collection
  std::vector<std::function<bool()>> attempts_;
  std::mutex failure_mutex_;
  std::optional<Error> task_failure_;
  std::atomic<bool> has_task_failure_{false};
};

}  // namespace rill::core
