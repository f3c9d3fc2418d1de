// For C++ that expands operations.def, as librill and the plugins do. That file explains each rule.
#pragma once

#include <cstdint>

namespace rill {

enum class TypeRule : uint8_t {
  kSame,
  kNumber,
  kInteger,
  kFloat,
  kQuotient,
  kMagnitude,
  kTest,
  kLogical,
  kSelect,
  kJoin
};

}  // namespace rill
