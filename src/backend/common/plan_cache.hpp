#pragma once

#include <algorithm>
#include <list>
#include <memory>
#include <mutex>
#include <utility>

namespace rill::backend {

// The most recently used library plans. A dropped plan lives on while a caller still holds it.
template <class Key, class Plan>
class PlanCache {
 public:
  static constexpr size_t kCapacity = 32;

  // `make` returns a shared_ptr<Plan>. It and plans' destructors run with no lock held.
  template <class Make>
  std::shared_ptr<Plan> find_or_make(const Key& key, const Make& make) {
    if (std::shared_ptr<Plan> found = find(key)) return found;
    std::shared_ptr<Plan> made = make();
    Entries dropped;
    const std::lock_guard lock(mutex_);
    entries_.emplace_front(key, made);
    if (entries_.size() > kCapacity) dropped.splice(dropped.end(), entries_, --entries_.end());
    return made;
  }

  void clear() {
    Entries dropped;
    const std::lock_guard lock(mutex_);
    dropped.swap(entries_);
  }

  // For a fork to hold.
  std::mutex& mutex() { return mutex_; }

 private:
  using Entries = std::list<std::pair<Key, std::shared_ptr<Plan>>>;

  std::shared_ptr<Plan> find(const Key& key) {
    const std::lock_guard lock(mutex_);
    const auto entry = std::find_if(entries_.begin(), entries_.end(),
                                    [&](const auto& other) { return other.first == key; });
    if (entry == entries_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, entry);
    return entry->second;
  }

  std::mutex mutex_;
  Entries entries_;
};

}  // namespace rill::backend
