#include <rill/dlpack.h>

#include "common/backend.hpp"

#include "common/gpu/run_program.hpp"
#include "opencl/device.hpp"
#include "opencl/hardware.hpp"

namespace rill::backend {
namespace {

class OpenClBackend final : public Backend {
 public:
  int device_count() override { return static_cast<int>(hardware_.size()); }

  rill_plugin_device_info describe(int index) override {
    const opencl::Hardware& hardware = hardware_.at(index);
    rill_plugin_device_info info{};
    info.name = hardware.name.c_str();
    info.driver = hardware.driver.c_str();
    info.memory_bytes = hardware.memory_bytes;
    info.max_buffer_bytes = hardware.max_buffer_bytes;
    info.max_fused_row = gpu::max_fused_row(hardware.traits);
    info.compute_units = hardware.traits.compute_units;
    info.flags = (hardware.is_gpu ? RILL_DEVICE_GPU : 0) |
                 (hardware.traits.has_float64 ? RILL_DEVICE_FLOAT64 : 0);
    info.dlpack_type = RILL_DLPACK_OPENCL;
    info.dlpack_id = index;
    return info;
  }

  std::unique_ptr<Device> open(int index) override {
    return std::make_unique<opencl::ClDevice>(hardware_.at(index));
  }

 private:
  std::vector<opencl::Hardware> hardware_ = opencl::find_hardware();
};

}  // namespace

std::unique_ptr<Backend> create_backend() { return std::make_unique<OpenClBackend>(); }

}  // namespace rill::backend
