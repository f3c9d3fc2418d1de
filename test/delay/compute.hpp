// The work itself, in the plainest way. A description is valid only during the call that brings it,
// so each job holds a copy.
#pragma once

#include <rill/plugin.h>

#include "queue.hpp"

namespace rill::delay {

inline constexpr uint64_t kPrimitives =
    1U << RILL_PRIMITIVE_SORT | 1U << RILL_PRIMITIVE_MATMUL | 1U << RILL_PRIMITIVE_FFT;

Job make_job(const rill_program& program);
Job make_job(const rill_primitive& primitive);

}  // namespace rill::delay
