#include "opencl/device.hpp"

#include <array>
#include <utility>

#include "opencl/stream.hpp"

namespace rill::backend::opencl {
namespace {

compute::context create_context(const Hardware& hardware) {
  const std::array<cl_context_properties, 3> properties = {
      CL_CONTEXT_PLATFORM, reinterpret_cast<cl_context_properties>(hardware.platform), 0};
  return checked("making a context",
                 [&] { return compute::context(compute::device(hardware.id), properties.data()); });
}

}  // namespace

ClDevice::ClDevice(const Hardware& hardware, const compute::context& context)
    : hardware_(hardware),
      context_(context.get() != nullptr ? context : create_context(hardware)),
      allocation_queue_(create_queue()),
      compiler_(hardware, context_),
      kernels_(compiler_, counters()) {}

compute::command_queue ClDevice::create_queue(cl_command_queue_properties properties) const {
  return checked("making a queue", [&] {
    return compute::command_queue(context_, compute::device(hardware_.id), properties);
  });
}

// Drivers find memory at a buffer's first use, when it is too late to free some and try again.
compute::buffer ClDevice::create_resident_buffer(int64_t bytes) {
  return checked("making a buffer", [&] {
    const bool on_host = hardware_.traits.is_cpu;
    compute::buffer buffer(context_, bytes,
                           CL_MEM_READ_WRITE | (on_host ? CL_MEM_ALLOC_HOST_PTR : 0));
    if (on_host) return buffer;
    allocation_queue_.enqueue_migrate_memory_objects(1, &buffer.get(),
                                                     CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED);
    allocation_queue_.finish();
    return buffer;
  });
}

void* ClDevice::allocate(int64_t bytes) {
  const auto refusal = [&](const std::string& reason) {
    return Error(RILL_ERROR_OUT_OF_MEMORY, "cannot allocate " + std::to_string(bytes) +
                                               " bytes on " + hardware_.name + ": " + reason);
  };
  if (bytes > hardware_.max_buffer_bytes) {
    throw refusal("a buffer holds at most " + std::to_string(hardware_.max_buffer_bytes));
  }
  // Counted here, since a driver may make room by swapping other buffers out to the host.
  const int64_t before = allocated_bytes_.fetch_add(bytes);
  try {
    if (before + bytes <= hardware_.memory_bytes) {
      return std::exchange(create_resident_buffer(bytes).get(), nullptr);  // until free()
    }
  } catch (const Error& error) {
    allocated_bytes_ -= bytes;
    throw refusal(error.what());
  }
  allocated_bytes_ -= bytes;
  throw refusal(std::to_string(before) + " of " + std::to_string(hardware_.memory_bytes) +
                " are taken");
}

void ClDevice::free(void* buffer, int64_t bytes) {
  check(clReleaseMemObject(static_cast<cl_mem>(buffer)), "clReleaseMemObject");
  allocated_bytes_ -= bytes;
}

std::unique_ptr<Stream> ClDevice::create_stream(bool /*is_own*/) {
  return std::make_unique<ClStream>(*this, create_queue());
}

std::unique_ptr<Stream> ClDevice::wrap_stream(void* native) {
  auto stream = std::make_unique<ClStream>(
      *this, compute::command_queue(static_cast<cl_command_queue>(native)));
  stream->stop_holding();
  return stream;
}

// OpenCL has no call to pin memory, but drivers pin the mapping of such a buffer.
void* ClDevice::allocate_host(int64_t bytes) {
  if (hardware_.traits.is_cpu || bytes > hardware_.max_buffer_bytes) {
    return Device::allocate_host(bytes);
  }
  return checked("pinning host memory", [&] {
    compute::buffer buffer(context_, bytes, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR);
    void* host = allocation_queue_.enqueue_map_buffer(buffer, CL_MAP_READ | CL_MAP_WRITE, 0, bytes);
    const std::lock_guard lock(pinned_mutex_);
    pinned_.emplace(host, std::move(buffer));
    return host;
  });
}

bool ClDevice::is_pinned(const void* host) {
  const std::lock_guard lock(pinned_mutex_);
  const auto after = pinned_.upper_bound(host);
  if (after == pinned_.begin()) return false;
  const auto& [start, buffer] = *std::prev(after);
  return host < static_cast<const std::byte*>(start) + buffer.size();
}

void ClDevice::free_host(void* host, int64_t bytes) {
  std::unique_lock lock(pinned_mutex_);
  const auto pinned = pinned_.extract(host);
  lock.unlock();
  if (!pinned) return Device::free_host(host, bytes);
  checked("releasing pinned memory", [&] {
    allocation_queue_.enqueue_unmap_buffer(pinned.mapped(), host);
    allocation_queue_.finish();
  });
}

}  // namespace rill::backend::opencl
