#include "cpu/quota.hpp"

#include <algorithm>
#include <climits>
#include <cstdint>
#include <fstream>
#include <string>

namespace rill::backend::cpu {
namespace {

namespace fs = std::filesystem;

// Version 2 has both numbers in one file, and "max" for no quota. Version 1 has -1 for that.
std::optional<int> own_quota(const fs::path& group) {
  int64_t quota = 0;
  int64_t period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<int>(std::min<int64_t>((quota - 1) / period + 1, INT_MAX));
}

}  // namespace

std::optional<int> quota_in_cores(const fs::path& root) {
  std::optional<int> tightest;
  std::ifstream memberships(root / "proc/self/cgroup");
  std::string number;
  std::string controllers;  // none in version 2
  std::string name;
  while (std::getline(memberships, number, ':') && std::getline(memberships, controllers, ':') &&
         std::getline(memberships, name)) {
    if (!controllers.empty() && ("," + controllers + ",").find(",cpu,") == std::string::npos)
      continue;
    const fs::path mount = root / "sys/fs/cgroup" / controllers;
    // A container may see its own group at the top, under a name from outside.
    for (fs::path group = fs::path(name).relative_path();; group = group.parent_path()) {
      const std::optional<int> cores = own_quota(mount / group);
      if (cores && (!tightest || *cores < *tightest)) tightest = cores;
      if (group.empty()) break;
    }
  }
  return tightest;
}

}  // namespace rill::backend::cpu
