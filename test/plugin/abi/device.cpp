#include "abi/device.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <cstdio>
#include <stdexcept>

namespace rill::testing {
namespace {

constexpr int64_t kWorkspaceGuardBytes = 256;

constexpr rill_plugin_host kHost = {
    [](int32_t level) { return level >= RILL_LOG_WARNING; },
    [](int32_t, const char* message) { std::fprintf(stderr, "plugin: %s\n", message); },
    [](void (*wait)(void*), void* context) { wait(context); }};

const rill_plugin* load_plugin(const std::string& backend) {
  std::array<char, PATH_MAX> executable{};
  if (readlink("/proc/self/exe", executable.data(), executable.size() - 1) < 0) {
    throw std::runtime_error("cannot find this executable");
  }
  std::string path = executable.data();
  path.erase(path.rfind('/'));
  path += "/../lib/librill-" + backend + ".so";
  void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* entry = library == nullptr ? nullptr : dlsym(library, "rill_plugin_entry");
  if (entry == nullptr) throw std::runtime_error(dlerror());
  return reinterpret_cast<decltype(&rill_plugin_entry)>(entry)();
}

}  // namespace

Device::Device(const std::string& backend) : plugin(load_plugin(backend)) {
  if (plugin->abi != RILL_PLUGIN_ABI) throw std::runtime_error("the plugin has another ABI");
  int32_t count = 0;
  check(plugin->initialize(&kHost, &count));
  if (count == 0) throw std::runtime_error("the plugin has no device");
  check(plugin->device_describe(0, &info));
  check(plugin->device_open(0, &handle));
  check(plugin->stream_create(handle, true, &stream));
  check(plugin->stream_create(handle, false, &transfer));
}

void Device::check(rill_status status) const {
  if (status == RILL_OK) return;
  throw std::runtime_error("status " + std::to_string(status) + ": " + plugin->last_error());
}

rill_plugin_counters Device::counters() const {
  rill_plugin_counters counted{};
  check(plugin->device_counters(handle, &counted));
  return counted;
}

rill_status Device::run(const rill_plugin_call* call, const rill_primitive& primitive) const {
  return plugin->run_primitive(call, &primitive);
}

Buffer::Buffer(const Device& device, const Bytes& contents)
    : device_(&device), bytes_(static_cast<int64_t>(contents.size())) {
  void* memory = nullptr;
  device.check(device.plugin->memory_allocate(device.handle, bytes_, &memory));
  memory_.reset(memory, [&device, bytes = bytes_](void* buffer) {
    device.plugin->memory_free(device.handle, buffer, bytes);
  });
  write(contents);
}

void Buffer::write(const Bytes& contents) const {
  const rill_plugin& plugin = *device_->plugin;
  device_->check(plugin.copy_from_host(device_->transfer, get(), 0, contents.data(), bytes_, true));
  device_->check(plugin.stream_synchronize(device_->transfer));
}

Bytes Buffer::read(int64_t offset) const {
  Bytes contents(bytes_ - offset);
  device_->check(device_->plugin->copy_to_host(device_->transfer, contents.data(), get(), offset,
                                               bytes_ - offset, true));
  return contents;
}

Call::Call(const Device& device, rill_plugin_stream* stream)
    : device_(device),
      call_{stream == nullptr ? device.stream : stream, this,
            [](void* context, int64_t bytes, void** buffer) {
              return static_cast<Call*>(context)->allocate(bytes, buffer);
            }} {}

Call::~Call() { device_.plugin->stream_synchronize(call_.stream); }

rill_status Call::allocate(int64_t bytes, void** buffer) noexcept {
  if (static_cast<int>(workspace_.size()) == refused_) {
    has_refused_ = true;
    return RILL_ERROR_OUT_OF_MEMORY;
  }
  try {
    workspace_.emplace_back(Buffer(device_, Bytes(bytes + kWorkspaceGuardBytes, kUnwritten)),
                            bytes);
  } catch (const std::exception&) {
    return RILL_ERROR_OUT_OF_MEMORY;
  }
  *buffer = workspace_.back().first.get();
  return RILL_OK;
}

void Call::finish(rill_status status) const {
  device_.check(status);
  device_.check(device_.plugin->stream_synchronize(call_.stream));
  for (const auto& [buffer, bytes] : workspace_) {
    if (buffer.read(bytes) != Bytes(kWorkspaceGuardBytes, kUnwritten)) {
      throw std::runtime_error("wrote past a workspace of " + std::to_string(bytes) + " bytes");
    }
  }
}

}  // namespace rill::testing
