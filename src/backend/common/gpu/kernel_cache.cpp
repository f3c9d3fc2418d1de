#include "common/gpu/kernel_cache.hpp"

#include <atomic>
#include <mutex>
#include <shared_mutex>
#include <unordered_map>

#include "common/gpu/background.hpp"
#include "common/gpu/disk_cache.hpp"

namespace rill::backend::gpu {

class KernelCache::Entry {
 public:
  std::atomic<void*> kernel{nullptr};
  std::atomic<bool> was_started{false};
  std::mutex building;  // only threads that want this very kernel wait for it
  std::string source;   // from when it was started until it is ready
};

namespace {

// Lets a string_view find a string without a copy.
struct KeyHash {
  using is_transparent = void;
  size_t operator()(std::string_view key) const { return std::hash<std::string_view>{}(key); }
};

std::string source_of(const Launch& launch) {
  std::string source = launch.source();
  if (log_enabled(RILL_LOG_DEBUG)) log(RILL_LOG_DEBUG, "kernel source:\n" + source);
  return source;
}

}  // namespace

struct KernelCache::State {
  Compiler& compiler;
  Counters& counters;
  DiskCache disk{DiskCache::default_directory()};
  std::atomic<bool> has_compiled{false};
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

  std::string disk_key_of(const std::string& source) const {
    const std::string identity = compiler.identity();
    return std::to_string(identity.size()) + ' ' + identity + source;
  }

  void* build(const std::string& source) {
    const std::string disk_key = disk_key_of(source);
    if (!compiler.needs_turns()) return load_or_compile(disk_key, source);
    void* kernel = nullptr;
    disk.run_in_turn(disk_key, [&] { kernel = load_or_compile(disk_key, source); });
    return kernel;
  }

  void* load_or_compile(const std::string& disk_key, const std::string& source) {
    if (void* kernel = load_from_disk(disk_key)) return kernel;
    void* kernel = compile(disk_key, source);
    ++counters.kernels_compiled;
    return kernel;
  }

  void* compile(const std::string& disk_key, const std::string& source) {
    const std::string binary = compiler.compile(source);
    void* kernel = compiler.load(binary);
    disk.store(disk_key, binary);
    has_compiled = true;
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
  if (entry.kernel == nullptr) entry.kernel = state_->build(source_of(launch));
  return entry.kernel;
}

KernelCache::Entry& KernelCache::find_or_start(const Launch& launch) {
  Entry& entry = state_->entry_for(launch.key);
  if (kernel_of(entry) != nullptr || entry.was_started) return entry;
  if (!state_->has_compiled || launch.is_users) {
    find_or_compile(launch);
    return entry;
  }
  const std::lock_guard lock(entry.building);
  if (entry.kernel != nullptr || entry.was_started) return entry;
  std::string source = source_of(launch);
  entry.kernel = state_->load_from_disk(state_->disk_key_of(source));
  if (entry.kernel != nullptr) return entry;
  entry.source = std::move(source);
  entry.was_started = true;
  ++state_->counters.kernels_compiled;
  run_in_background([this, &entry] {
    try {
      finish(entry);
    } catch (const std::exception& error) {
      // Whoever needs it tries again, and hears of the failure.
      log(RILL_LOG_DEBUG, error.what());
    }
  });
  return entry;
}

void* KernelCache::kernel_of(const Entry& entry) {
  return entry.kernel.load(std::memory_order_acquire);
}

void* KernelCache::finish(Entry& entry) {
  const std::lock_guard lock(entry.building);
  if (entry.kernel == nullptr)
    entry.kernel = state_->compile(state_->disk_key_of(entry.source), entry.source);
  entry.source = std::string();
  return entry.kernel;
}

}  // namespace rill::backend::gpu
