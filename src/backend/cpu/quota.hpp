// How much processor time a container allows.
#pragma once

#include <filesystem>
#include <optional>

namespace rill::backend::cpu {

// The tightest CPU quota of this process's control groups and their parents, rounded up to whole
// cores. `root` holds /proc and /sys.
std::optional<int> quota_in_cores(const std::filesystem::path& root = "/");

}  // namespace rill::backend::cpu
