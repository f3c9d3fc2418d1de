// The work itself, in the plainest way. A description is valid only during the call that brings it,
// so each job holds a copy.
#pragma once

#include <rill/plugin.h>

#include "queue.hpp"

namespace rill::delay {

Job make_job(const rill_program& program);
Job make_job(const rill_plugin_sort& sort);
Job make_job(const rill_plugin_matmul& matmul);
Job make_job(const rill_plugin_fft& fft);

}  // namespace rill::delay
