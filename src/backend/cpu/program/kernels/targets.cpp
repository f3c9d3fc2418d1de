#include "cpu/program/kernels/targets.hpp"

#include <hwy/targets.h>

#include <cstdlib>
#include <string>

#include "common/backend.hpp"
#include "cpu/program/kernels/kernels.hpp"

namespace rill::backend::cpu {
namespace {

void apply_setting() {
  const char* text = std::getenv("RILL_CPU_VECTORS");
  const std::string setting = text == nullptr ? "" : text;
  // Better targets have lower bits.
  if (setting == "baseline") {
    hwy::DisableTargets(HWY_STATIC_TARGET - 1);
  } else if (setting == "avx2") {
    hwy::DisableTargets(HWY_AVX2 - 1);
  } else if (!setting.empty()) {
    log(RILL_LOG_WARNING,
        "RILL_CPU_VECTORS is '" + setting + "', not baseline or avx2; using the best available");
  }
}

}  // namespace

void limit_vector_targets() {
  [[maybe_unused]] static const bool applied = (apply_setting(), true);
}

}  // namespace rill::backend::cpu
