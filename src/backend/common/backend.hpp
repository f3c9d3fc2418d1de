// The plugin ABI as C++ classes, with the contracts of plugin.h. Failures throw Error.
#pragma once

#include <rill/plugin.h>

#include <atomic>
#include <memory>
#include <string>

#include "common/error.hpp"
#include "common/primitives.hpp"

namespace rill::backend {

bool log_enabled(int level);
void log(int level, const std::string& message);

// Scratch memory from the allocator of one call.
class Workspace {
 public:
  explicit Workspace(const rill_plugin_call& call) : call_(call) {}
  void* allocate(int64_t bytes) const;
  const rill_plugin_call& call() const { return call_; }

 private:
  const rill_plugin_call& call_;
};

class Event {
 public:
  virtual ~Event() = default;
  virtual bool done() = 0;
  virtual void synchronize() = 0;
  virtual double milliseconds_since(Event& start) = 0;
};

class Stream {
 public:
  virtual ~Stream() = default;
  virtual void* native() = 0;
  virtual void synchronize() = 0;
  virtual bool is_idle() noexcept { return false; }
  virtual void wait(Event& event) = 0;
  virtual std::unique_ptr<Event> record(bool timed) = 0;
  virtual void copy_from_host(void* buffer, int64_t offset, const void* host, int64_t bytes,
                              bool wait) = 0;
  virtual void copy_to_host(void* host, void* buffer, int64_t offset, int64_t bytes, bool wait) = 0;

  virtual void run_callback(const rill_plugin_callback& callback);

  virtual void run(const rill_program& program, const Workspace& workspace) = 0;
  virtual void run(const rill_primitive& primitive, const Workspace& workspace) = 0;
};

class Graph {
 public:
  virtual ~Graph() = default;
  virtual Stream& recorder() = 0;
  virtual void end() = 0;
  virtual void launch(Stream& stream) = 0;
};

struct Counters {
  std::atomic<int64_t> kernels_launched{0};
  std::atomic<int64_t> kernels_compiled{0};
  std::atomic<int64_t> kernels_replayed{0};
  std::atomic<int64_t> kernels_interpreted{0};
  std::atomic<int64_t> kernels_run_at_once{0};  // counted apart, by one thread at a time
};

class Device {
 public:
  virtual ~Device() = default;
  virtual void* allocate(int64_t bytes) = 0;
  virtual void free(void* buffer, int64_t bytes) = 0;
  virtual std::unique_ptr<Stream> create_stream(bool is_own) = 0;
  virtual void clear_plans() = 0;
  virtual std::unique_ptr<Stream> wrap_stream(void* native);
  // Ordinary memory, unless overridden.
  virtual void* allocate_host(int64_t bytes);
  virtual void free_host(void* host, int64_t bytes);
  // A list of commands, unless the driver has graphs of its own.
  virtual std::unique_ptr<Graph> create_graph();
  virtual void run_at_once(const rill_program& program);
  Counters& counters() { return counters_; }

 private:
  Counters counters_;
};

// A backend and its devices are never destroyed, so that no static destructor calls a driver.
class Backend {
 public:
  virtual ~Backend() = default;
  virtual int device_count() = 0;
  virtual rill_plugin_device_info describe(int index) = 0;
  virtual std::unique_ptr<Device> open(int index) = 0;
  virtual int find_stream_device(void* /*native*/, int preferred) { return preferred; }
  virtual void compute(const rill_instruction& instruction, rill_dtype input_type,
                       const rill_scalar_bits* arguments, rill_scalar_bits& result);
  virtual void push_range(const char* /*name*/) noexcept {}
  virtual void pop_range() noexcept {}
};

// Each plugin defines this. It throws RILL_ERROR_UNAVAILABLE, with the reason, if it has no device.
std::unique_ptr<Backend> create_backend();

}  // namespace rill::backend
