#include "common/gpu/kernel_cache.hpp"

#include <atomic>
#include <mutex>
#include <shared_mutex>
#include <unordered_map>

#include "common/gpu/disk_cache.hpp"

namespace rill::backend::gpu {
namespace {

struct Entry {
  std::atomic<void*> kernel{nullptr};
  std::mutex building;  // only threads that want this very kernel wait for it
};

// Lets a string_view find a string without a copy.
struct KeyHash {
  using is_transparent = void;
  size_t operator()(std::string_view key) const { return std::hash<std::string_view>{}(key); }
};

}  // namespace

struct KernelCache::State {
  Compiler& compiler;
  Counters& counters;
  DiskCache disk{DiskCache::default_directory()};
  std::shared_mutex mutex{};
  std::unordered_map<std::string, Entry, KeyHash, std::equal_to<>> entries{};

  // Entries never move and are never erased.
  Entry& entry_for(std::string_view key) {
    {
      const std::shared_lock lock(mutex);
      if (const auto found = entries.find(key); found != entries.end()) return found->second;
    }
    const std::lock_guard lock(mutex);
    return entries.try_emplace(std::string(key)).first->second;
  }

  void* load_from_disk(const std::string& disk_key) {
    const std::optional<std::string> binary = disk.find(disk_key);
    if (!binary) return nullptr;
    try {
      return compiler.load(*binary);
    } catch (const Error& error) {
      log(RILL_LOG_INFO, std::string("compiling a cached kernel again: ") + error.what());
      return nullptr;
    }
  }

  void* build(const std::string& source) {
    if (log_enabled(RILL_LOG_DEBUG)) log(RILL_LOG_DEBUG, "kernel source:\n" + source);
    const std::string identity = compiler.identity();
    const std::string disk_key = std::to_string(identity.size()) + ' ' + identity + source;
    if (!compiler.needs_turns()) return load_or_compile(disk_key, source);
    void* kernel = nullptr;
    disk.run_in_turn(disk_key, [&] { kernel = load_or_compile(disk_key, source); });
    return kernel;
  }

  void* load_or_compile(const std::string& disk_key, const std::string& source) {
    if (void* kernel = load_from_disk(disk_key)) return kernel;
    const std::string binary = compiler.compile(source);
    ++counters.kernels_compiled;
    void* kernel = compiler.load(binary);
    disk.store(disk_key, binary);
    return kernel;
  }
};

KernelCache::KernelCache(Compiler& compiler, Counters& counters)
    : state_(new State{compiler, counters}) {}

KernelCache::~KernelCache() = default;

void* KernelCache::find_or_compile(const Launch& launch) {
  Entry& entry = state_->entry_for(launch.key);
  if (void* kernel = entry.kernel.load(std::memory_order_acquire)) return kernel;
  const std::lock_guard lock(entry.building);
  if (entry.kernel == nullptr) entry.kernel = state_->build(launch.source());
  return entry.kernel;
}

}  // namespace rill::backend::gpu
