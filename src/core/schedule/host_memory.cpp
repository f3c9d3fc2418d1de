#include "core/schedule/host_memory.hpp"

#include <map>

#include "core/base/error.hpp"
#include "core/base/log.hpp"
#include "core/runtime/lock.hpp"
#include "core/schedule/evaluate.hpp"
#include "core/schedule/faults.hpp"
#include "core/schedule/transfer.hpp"
#include "core/schedule/write.hpp"

namespace rill::core {

class HostPool {
 public:
  std::multimap<int64_t, std::byte*> blocks;  // by capacity
  int64_t bytes = 0;
};

namespace {

constexpr int64_t kPageBytes = 4096;
constexpr int64_t kMaxSparePinnedBytes = int64_t{256} << 20;

HostPool& host_pool_of(Device& device) {
  if (device.host_pool == nullptr) device.host_pool = new HostPool;
  return *device.host_pool;
}

void unpin(Device& device, std::byte* data, int64_t capacity) {
  const Unlocked unlocked;
  device.report(device.plugin().host_free(device.native(), data, capacity));
}

std::map<const void*, HostBuffer*>& host_buffers() {
  static auto* const buffers = new std::map<const void*, HostBuffer*>;
  return *buffers;
}

void start_copy(const Context& context, const Array& x, void* host, bool to_host) {
  const int64_t offset = x.layout.offset * size_of(x.dtype);
  const int64_t bytes = x.size() * size_of(x.dtype);
  const Ref<HostBuffer> pinned = HostBuffer::holding(host, bytes);
  const rill_plugin& plugin = context.device().plugin();
  if (pinned) pinned->order(*context.stream, host, bytes, to_host);
  run_primitive(
      context, {to_host ? &x : nullptr}, {to_host ? nullptr : &x},
      [&](const rill_plugin_call& call) {
        void* buffer = x.storage->memory.buffer();
        return to_host ? plugin.copy_to_host(call.stream, host, buffer, offset, bytes, false)
                       : plugin.copy_from_host(call.stream, buffer, offset, host, bytes, false);
      });
  if (pinned) pinned->note(*context.stream, host, bytes, to_host);
}

}  // namespace

HostBlock::HostBlock(Device& device, int64_t bytes) : device_(device), capacity_(kPageBytes) {
  if (device.plugin().host_allocate == nullptr) {
    fail(RILL_ERROR_UNSUPPORTED, device.label(), " has no pinned memory");
  }
  if (bytes > INT64_MAX / 4) fail(allocation_refused(bytes), "no host has ", bytes, " bytes");
  capacity_ *= std::max<int64_t>((bytes + kPageBytes - 1) / kPageBytes, 1);
  device.collect_completed();
  run_deferred();
  HostPool& pool = host_pool_of(device);
  const auto spare = pool.blocks.lower_bound(capacity_);
  if (spare != pool.blocks.end() && spare->first <= 2 * capacity_) {
    std::tie(capacity_, data_) = *spare;
    pool.bytes -= capacity_;
    pool.blocks.erase(spare);
    return;
  }
  void* host = nullptr;
  const auto pin = [&] {
    const Unlocked unlocked;
    return device.plugin().host_allocate(device.native(), capacity_, &host);
  };
  if (pin() != RILL_OK) {
    trim_host_memory(device);
    const rill_status status = pin();
    if (status == RILL_ERROR_OUT_OF_MEMORY) {
      fail(allocation_refused(bytes), device.label(), ": ", device.plugin().last_error());
    }
    device.check(status);
  }
  data_ = static_cast<std::byte*>(host);
}

HostBlock::~HostBlock() {
  HostPool& pool = *device_.host_pool;
  if (pool.bytes + capacity_ > kMaxSparePinnedBytes) {
    defer([&device = device_, data = data_, bytes = capacity_] { unpin(device, data, bytes); });
  } else {
    pool.blocks.emplace(capacity_, data_);
    pool.bytes += capacity_;
  }
}

void trim_host_memory(Device& device) {
  HostPool& pool = host_pool_of(device);
  pool.bytes = 0;
  for (const auto& [capacity, data] : std::exchange(pool.blocks, {})) unpin(device, data, capacity);
}

HostBuffer::HostBuffer(Device& device, int64_t bytes)
    : block_(make_ref<HostBlock>(device, bytes)), bytes_(bytes) {
  host_buffers()[data()] = this;
}

HostBuffer::~HostBuffer() {
  host_buffers().erase(data());
  try {
    for (Part& part : parts_) {
      block_->device().when_completed(std::move(part.hazards), [kept = block_] {});
    }
  } catch (const std::exception& error) {
    log(RILL_LOG_ERROR, "while freeing a host buffer: ", error.what());
  }
}

HostBuffer* HostBuffer::holding(const void* host, int64_t bytes) {
  const auto after = host_buffers().upper_bound(host);
  if (after == host_buffers().begin()) return nullptr;
  HostBuffer* buffer = std::prev(after)->second;
  const int64_t room = buffer->bytes_ - buffer->offset_of(host);
  if (room <= 0) return nullptr;
  if (bytes > room) {
    fail(RILL_ERROR_ARGUMENT, "host is ", room, " bytes from the end of its buffer, and ", bytes,
         " are to be copied");
  }
  return buffer;
}

void HostBuffer::order(Stream& stream, const void* host, int64_t bytes, bool is_write) {
  const int64_t begin = offset_of(host);
  std::vector<Hazards> on_other_devices;
  for (const Part& part : parts_) {
    if (part.end <= begin || begin + bytes <= part.begin) continue;
    if (part.device != &stream.device()) {
      on_other_devices.push_back(part.hazards);
    } else if (is_write) {
      part.hazards.order_write(stream.timeline());
    } else {
      part.hazards.order_read(stream.timeline());
    }
  }
  for (const Hazards& hazards : on_other_devices) hazards.wait_on_host();
}

void HostBuffer::note(Stream& stream, const void* host, int64_t bytes, bool is_write) {
  const int64_t begin = offset_of(host);
  auto part = std::find_if(parts_.begin(), parts_.end(), [&](const Part& other) {
    return other.device == &stream.device() && other.begin == begin && other.end == begin + bytes;
  });
  if (part == parts_.end()) part = parts_.insert(part, {&stream.device(), begin, begin + bytes});
  Timeline& timeline = stream.timeline();
  if (is_write) {
    part->hazards.note_write(timeline, timeline.submitted());
  } else {
    part->hazards.note_read(timeline, timeline.submitted());
  }
  if (parts_.size() > 2 * parts_left_ + 16) {
    std::erase_if(parts_, [](const Part& other) { return other.hazards.has_completed(); });
    parts_left_ = parts_.size();
  }
}

void start_upload(const Context& context, const Array& destination, const void* host) {
  if (destination.size() == 0) return;
  start_copy(context, destination, const_cast<void*>(host), false);
  // So that work on other streams waits for this copy, and not for those queued behind it.
  context.stream->timeline().mark();
}

void start_download(const Context& context, const Array& x, void* host) {
  if (x.size() == 0) return;
  const Array dense = row_major(context, x);
  evaluate(dense);
  check_faults(context, *dense.storage);
  check_tasks(context.device(), dense.storage->faults);
  start_copy(context, dense, host, true);
}

}  // namespace rill::core
