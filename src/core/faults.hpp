// Indices out of range and failed matrices, which kernels note on the device for the host to find
// later.
#pragma once

#include "core/storage.hpp"

namespace rill::core {

// The code of a failed matrix is kMatrixFailures times its row-major place in the batch, plus one
// of these. Recorded work notes it as an index that far past an axis of length kMatrixFaultLength.
enum MatrixFailure : uint8_t { kNotFinite, kSingular, kIndefinite, kNotConverged, kMatrixFailures };
inline constexpr int64_t kMatrixFaultLength = 0x5a17'c0de'0000'0000;
// Such as "is singular".
const char* matrix_failure_text(int64_t code);

Ref<IndexFault> new_fault(const Context& context);
// For the result of a library primitive that may have raised the fault.
void add_fault(const Context& context, Storage& storage, Ref<IndexFault> fault);
// Waits for the work that could have raised the storage's faults, and fails if any was raised.
void check_faults(const Context& context, Storage& storage);
// Keeps the list short along a chain of results that the host never reads.
void limit_faults(const Context& context, Storage& storage);

}  // namespace rill::core
