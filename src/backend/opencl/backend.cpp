#include <rill/dlpack.h>

#include "common/backend.hpp"

#include <deque>
#include <mutex>

#include "common/gpu/float_sums.hpp"
#include "common/gpu/run_program.hpp"
#include "opencl/device.hpp"
#include "opencl/hardware.hpp"

namespace rill::backend {
namespace {

opencl::compute::command_queue in_order_queue(void* native) {
  if (native == nullptr) throw Error(RILL_ERROR_ARGUMENT, "native is NULL, which is no queue");
  opencl::compute::command_queue queue(static_cast<cl_command_queue>(native));
  if ((queue.get_properties() & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0) {
    throw Error(RILL_ERROR_ARGUMENT, "native is an out-of-order queue, and a stream runs in order");
  }
  return queue;
}

class OpenClBackend final : public Backend {
 public:
  OpenClBackend() {
    for (opencl::Hardware& hardware : opencl::find_hardware()) {
      devices_.push_back({std::move(hardware), {}});
    }
  }

  int device_count() override {
    const std::lock_guard lock(mutex_);
    return static_cast<int>(devices_.size());
  }

  rill_plugin_device_info describe(int index) override {
    const std::lock_guard lock(mutex_);
    const opencl::Hardware& hardware = devices_.at(index).hardware;
    rill_plugin_device_info info{};
    info.name = hardware.name.c_str();
    info.driver = hardware.driver.c_str();
    info.memory_bytes = hardware.memory_bytes;
    info.max_buffer_bytes = hardware.max_buffer_bytes;
    info.max_fused_row = gpu::max_fused_row(hardware.traits);
    info.primitives = kEveryPrimitive & ~kCpuPrimitives & ~kCudaPrimitives;
    info.compute_units = hardware.traits.compute_units;
    info.flags = RILL_DEVICE_SMALL_DECOMPOSE | (hardware.is_gpu ? RILL_DEVICE_GPU : 0) |
                 (hardware.traits.has_float64 ? RILL_DEVICE_FLOAT64 : 0);
    info.dlpack_type = RILL_DLPACK_OPENCL;
    info.dlpack_id = index;
    gpu::limit_accumulation(hardware.traits, info);
    return info;
  }

  std::unique_ptr<Device> open(int index) override {
    std::unique_lock lock(mutex_);
    Listed& listed = devices_.at(index);
    lock.unlock();
    auto device = std::make_unique<opencl::ClDevice>(listed.hardware, listed.context);
    lock.lock();
    if (listed.context.get() == nullptr) listed.context = device->context();
    return device;
  }

  // Buffers and events belong to a context, so the same hardware in another is another device.
  int find_stream_device(void* native, int /*preferred*/) override {
    const auto [context, id] = opencl::checked("asking about the queue", [&] {
      const auto queue = in_order_queue(native);
      return std::pair(queue.get_context(), queue.get_device().id());
    });
    const std::lock_guard lock(mutex_);
    int index = 0;
    for (const Listed& listed : devices_) {
      if (listed.context == context && listed.hardware.id == id) return index;
      ++index;
    }
    devices_.push_back({opencl::read_hardware(id), context});
    return index;
  }

 private:
  struct Listed {
    opencl::Hardware hardware;
    opencl::compute::context context;  // none until it is opened, unless it is the user's
  };

  std::mutex mutex_;
  std::deque<Listed> devices_;
};

}  // namespace

std::unique_ptr<Backend> create_backend() { return std::make_unique<OpenClBackend>(); }

}  // namespace rill::backend
