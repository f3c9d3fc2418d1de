// Chooses the passes of a transform from estimates of their cost. The threads decide only who does
// what, never the arithmetic, so any number of them gives the same bits.
#pragma once

#include <rill/plugin.h>
#include <rill/primitive.h>

#include <cstdint>
#include <span>

#include "cpu/fft/kernels.hpp"
#include "cpu/fft/pass.hpp"

namespace rill::backend::cpu {

// `kind` is a RILL_FFT_ constant.
template <class Real>
PassPointer plan_row(int kind, int64_t length, int threads);

template <class Real>
PassPointer plan_blocks(int kind, int64_t count, std::span<const int64_t> lengths, int threads);

}  // namespace rill::backend::cpu
