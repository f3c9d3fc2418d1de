// Errors that a kernel finds after its call has returned.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/base/error.hpp"

namespace rill::core {

// The code of a failed matrix is kMatrixFailures times its row-major place in the batch, plus one
// of these. Recorded work notes it as an index that far past an axis of length kMatrixFaultLength.
enum MatrixFailure : uint8_t { kNotFinite, kSingular, kIndefinite, kNotConverged, kMatrixFailures };
inline constexpr int64_t kMatrixFaultLength = 0x5a17'c0de'0000'0000;
// Such as "is singular".
const char* matrix_failure_text(int64_t code);
ErrorDetails matrix_failure(int64_t code);

// Kernels check nothing but indices, so an exponent e is checked as the index min(e, 0) - 1 into an
// axis of length 1. So is whether a distribution's parameter is bad.
enum class Check : uint8_t { kIndex, kExponent, kParameter };

// Each check has a ticket, however many kernels repeat it. That is a serial number, above bits that
// tell what is checked and for which operation.
inline constexpr int kOriginBits = 10;
int64_t new_ticket(const char* operation, Check check = Check::kIndex);
inline int64_t serial_of(int64_t ticket) { return ticket >> kOriginBits; }

// What a kernel writes when a check fails.
struct FailedCheck {
  int64_t ticket;
  int64_t index;
  int64_t length;
};

struct LateError {
  int64_t ticket;
  ErrorDetails details;
  std::string message;
};
// Nothing if no check has such a ticket.
std::optional<LateError> explain(const FailedCheck& failed);

bool is_reported(const LateError& error);
void mark_reported(const LateError& error);
// Marks it and fails, naming its operation unless that is the `current` one.
[[noreturn]] void report(const LateError& error, const char* current);

}  // namespace rill::core
