#include "opencl/device.hpp"

#include <algorithm>
#include <array>

#include "opencl/stream.hpp"

namespace rill::backend::opencl {
namespace {

OwnedContext create_context(const Hardware& hardware) {
  const std::array<cl_context_properties, 3> properties = {
      CL_CONTEXT_PLATFORM, reinterpret_cast<cl_context_properties>(hardware.platform), 0};
  return create<OwnedContext>("clCreateContext", clCreateContext, properties.data(), 1,
                              &hardware.id, nullptr, nullptr);
}

}  // namespace

ClDevice::ClDevice(const Hardware& hardware, cl_context context)
    : hardware_(hardware),
      context_(context != nullptr ? retained(context) : create_context(hardware)),
      allocation_queue_(create_queue()),
      compiler_(hardware, context_.get()),
      kernels_(compiler_, counters()) {}

OwnedQueue ClDevice::create_queue(cl_command_queue_properties properties) const {
  return create<OwnedQueue>("clCreateCommandQueue", clCreateCommandQueue, context(), hardware_.id,
                            properties);
}

// Drivers find memory at a buffer's first use, when it is too late to free some and try again.
OwnedBuffer ClDevice::create_resident_buffer(int64_t bytes) const {
  const bool on_host = hardware_.traits.is_cpu;
  const cl_mem_flags flags = CL_MEM_READ_WRITE | (on_host ? CL_MEM_ALLOC_HOST_PTR : 0);
  auto buffer = create<OwnedBuffer>("clCreateBuffer", clCreateBuffer, context(), flags,
                                    std::max<int64_t>(bytes, 1), nullptr);
  if (on_host) return buffer;
  cl_mem handle = buffer.get();
  check(clEnqueueMigrateMemObjects(allocation_queue_.get(), 1, &handle,
                                   CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED, 0, nullptr, nullptr),
        "clEnqueueMigrateMemObjects");
  check(clFinish(allocation_queue_.get()), "clFinish");
  return buffer;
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
    if (before + bytes <= hardware_.memory_bytes) return create_resident_buffer(bytes).release();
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
  auto* queue = static_cast<cl_command_queue>(native);
  check(clRetainCommandQueue(queue), "clRetainCommandQueue");
  return std::make_unique<ClStream>(*this, OwnedQueue(queue));
}

// OpenCL has no call to pin memory, but drivers pin the mapping of such a buffer.
void* ClDevice::allocate_host(int64_t bytes) {
  if (hardware_.traits.is_cpu || bytes > hardware_.max_buffer_bytes) {
    return Device::allocate_host(bytes);
  }
  auto buffer = create<OwnedBuffer>("clCreateBuffer", clCreateBuffer, context(),
                                    CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR, bytes, nullptr);
  void* host =
      create<void*>("clEnqueueMapBuffer", clEnqueueMapBuffer, allocation_queue_.get(), buffer.get(),
                    CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes, 0, nullptr, nullptr);
  const std::lock_guard lock(pinned_mutex_);
  pinned_.emplace(host, std::move(buffer));
  return host;
}

void ClDevice::free_host(void* host, int64_t bytes) {
  std::unique_lock lock(pinned_mutex_);
  const auto pinned = pinned_.extract(host);
  lock.unlock();
  if (!pinned) return Device::free_host(host, bytes);
  check(clEnqueueUnmapMemObject(allocation_queue_.get(), pinned.mapped().get(), host, 0, nullptr,
                                nullptr),
        "clEnqueueUnmapMemObject");
  check(clFinish(allocation_queue_.get()), "clFinish");
}

}  // namespace rill::backend::opencl
