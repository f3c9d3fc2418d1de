#include "cpu/signal/kernels.hpp"

#include "cpu/program/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/signal/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rill::backend::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<double, kRecurrenceLanes>;
using Vector = hn::Vec<Tag>;
constexpr int64_t kWidth = hn::MaxLanes(Tag());
constexpr int kVectors = kRecurrenceLanes / kWidth;

#define RILL_EACH_VECTOR _Pragma("GCC unroll 8") for (int v = 0; v < kVectors; ++v)

HWY_INLINE Vector load(const double* block, int64_t row, int v) {
  return hn::LoadU(Tag(), block + row * kRecurrenceLanes + v * kWidth);
}
HWY_INLINE void store(Vector value, double* block, int64_t row, int v) {
  hn::StoreU(value, Tag(), block + row * kRecurrenceLanes + v * kWidth);
}
HWY_INLINE Vector times(double factor, Vector x) { return hn::Mul(hn::Set(Tag(), factor), x); }

// Its states stay in registers.
void second_order(const double* HWY_RESTRICT c, double* states, double* HWY_RESTRICT samples,
                  int64_t steps) {
  Vector first[kVectors];
  Vector second[kVectors];
  RILL_EACH_VECTOR {
    first[v] = load(states, 0, v);
    second[v] = load(states, 1, v);
  }
  for (int64_t step = 0; step < steps; ++step) {
    RILL_EACH_VECTOR {
      const Vector x = load(samples, step, v);
      const Vector y = hn::Add(times(c[0], x), first[v]);
      first[v] = hn::Add(hn::Sub(times(c[1], x), times(c[4], y)), second[v]);
      second[v] = hn::Sub(times(c[2], x), times(c[5], y));
      store(y, samples, step, v);
    }
  }
  RILL_EACH_VECTOR {
    store(first[v], states, 0, v);
    store(second[v], states, 1, v);
  }
}

}  // namespace

void run_section(const double* HWY_RESTRICT b, int64_t order, double* HWY_RESTRICT states,
                 double* HWY_RESTRICT samples, int64_t steps) {
  if (order == 2) return second_order(b, states, samples, steps);
  const double* a = b + order + 1;
  for (int64_t step = 0; step < steps; ++step) {
    Vector x[kVectors];
    Vector y[kVectors];
    RILL_EACH_VECTOR {
      x[v] = load(samples, step, v);
      y[v] = hn::Add(times(b[0], x[v]), load(states, 0, v));
      store(y[v], samples, step, v);
    }
    for (int64_t k = 1; k < order; ++k) {
      RILL_EACH_VECTOR {
        const Vector fed = hn::Add(load(states, k, v), times(b[k], x[v]));
        store(hn::Sub(fed, times(a[k], y[v])), states, k - 1, v);
      }
    }
    RILL_EACH_VECTOR {
      store(hn::Sub(times(b[order], x[v]), times(a[order], y[v])), states, order - 1, v);
    }
  }
}

}  // namespace rill::backend::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rill::backend::cpu {

HWY_EXPORT(run_section);

void filter_lanes(const double* section, int64_t order, double* states, double* samples,
                  int64_t steps) {
  HWY_DYNAMIC_DISPATCH(run_section)(section, order, states, samples, steps);
}

}  // namespace rill::backend::cpu
#endif
