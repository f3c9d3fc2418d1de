#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace rill::backend::gpu {

// Values by key, in files that any number of threads and processes share. Whatever goes wrong with
// the files, the result is a miss. The least recently used entries make room for new ones.
class DiskCache {
 public:
  static constexpr int64_t kDefaultCapacity = int64_t{512} << 20;

  // RILL_CACHE_DIR, else XDG_CACHE_HOME/rill, else ~/.cache/rill; empty if there is to be no cache.
  static std::string default_directory();

  // The directory is made on the first store. It is not used if it is empty, or if another user
  // owns it or can write to it.
  explicit DiskCache(std::string directory, int64_t capacity_bytes = kDefaultCapacity);

  std::optional<std::string> find(std::string_view key) const;
  void store(std::string_view key, std::string_view value) const;
  // Runs `action` once no other thread or process is in this call for the same shard. It does not
  // wait if the directory is not used, nor for more than a minute: the other may be stopped.
  void run_in_turn(std::string_view key, const std::function<void()>& action) const;

 private:
  std::string directory_;
  int64_t shard_capacity_;
};

}  // namespace rill::backend::gpu
