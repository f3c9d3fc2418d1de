// A plugin's first device, reached as librill would reach it. Failed calls throw.
#pragma once

#include <rill/plugin.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace rill::testing {

using Bytes = std::vector<uint8_t>;
// What memory holds until something is written to it.
constexpr uint8_t kUnwritten = 0xa5;

struct Device {
  // Loads ../lib/librill-NAME.so, as seen from this executable.
  explicit Device(const std::string& backend);
  void check(rill_status status) const;
  rill_plugin_counters counters() const;
  rill_status run(const rill_plugin_call* call, const rill_primitive& primitive) const;
  bool is_gpu() const { return (info.flags & RILL_DEVICE_GPU) != 0; }

  const rill_plugin* plugin = nullptr;
  rill_plugin_device* handle = nullptr;
  rill_plugin_device_info info{};
  rill_plugin_stream* stream = nullptr;    // the device's own
  rill_plugin_stream* transfer = nullptr;  // for Buffer, which waits for each copy
};

class Buffer {
 public:
  Buffer(const Device& device, const Bytes& contents);
  void* get() const { return memory_.get(); }
  void write(const Bytes& contents) const;
  Bytes read(int64_t offset = 0) const;

 private:
  const Device* device_;
  int64_t bytes_;
  std::shared_ptr<void> memory_;
};

// Hands out workspace that is dirty and ends in a guard zone, and keeps it until the work is done.
class Call {
 public:
  explicit Call(const Device& device, rill_plugin_stream* stream = nullptr);
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call();

  const rill_plugin_call* get() const { return &call_; }
  // Counted from 0.
  void refuse_request(int request) { refused_ = request; }
  bool has_refused() const { return has_refused_; }
  // Checks the status, waits for the work, and checks the guard zones.
  void finish(rill_status status) const;

 private:
  rill_status allocate(int64_t bytes, void** buffer) noexcept;

  const Device& device_;
  rill_plugin_call call_;
  std::vector<std::pair<Buffer, int64_t>> workspace_;
  int refused_ = -1;
  bool has_refused_ = false;
};

}  // namespace rill::testing
