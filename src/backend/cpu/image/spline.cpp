#include "cpu/image/dialect.hpp"
#include "cpu/image/image.hpp"
#include "cpu/memory.hpp"
#include "cpu/parallel.hpp"

namespace rill::backend::image {
namespace {

// Lines that are filtered together, to hide the latency of each one's recursion: those that lie
// side by side in memory, and those that lie one after another.
constexpr int kLanesAcross = 64;
constexpr int kLanesAlong = 6;
constexpr int64_t kFilteredPerItem = 8192;
// A tile's coefficients stay in the cache whichever way the image is turned.
constexpr int64_t kSampleTileWidth = 128;
constexpr int64_t kSamplesPerTile = 4096;

struct SplineRecursion {
#include "common/gpu/kernels/spline_common.inc"
#define MOST_LANES kLanesAcross
#include "common/gpu/kernels/spline_recursion.inc"
#undef MOST_LANES
};

void filter_spline_lanes(const SplineWork& work, int64_t start, int lanes, int64_t lane_stride) {
  const SplineLines p = work.lines;
  Real* x = static_cast<Real*>(work.result) + p.result_at + start;
  const auto copy_run = [&](int64_t at, int64_t count) {
    const int64_t from = p.input_at + start + at;
    if (p.is_input_single != 0) {
      std::copy_n(static_cast<const f32*>(work.input) + from, count, x + at);
    } else {
      std::copy_n(static_cast<const Real*>(work.input) + from, count, x + at);
    }
  };
  if (lane_stride == 1) {
    for (int64_t k = 0; k < p.length; ++k) copy_run(k * p.inner, lanes);
  } else {
    copy_run(0, lanes * p.length);
  }
  SplineRecursion::filter_lines(x, lanes, lane_stride, &p);
}

void filter_splines(const SplineWork& work) {
  const SplineLines& p = work.lines;
  const bool is_across = p.inner > 1;
  const int64_t lanes = is_across ? kLanesAcross : kLanesAlong;
  const int64_t width = is_across ? p.inner : p.lines;
  const int64_t strips = cpu::ceil_divide(width, lanes);
  const int64_t count = p.lines / width * strips;
  const int64_t batch = cpu::ceil_divide(kFilteredPerItem, std::min(lanes, width) * p.length);
  cpu::parallel_for(cpu::ceil_divide(count, batch), [&](int64_t begin, int64_t end) {
    for (int64_t strip = begin * batch; strip < std::min(end * batch, count); ++strip) {
      const int64_t first = strip % strips * lanes;
      filter_spline_lanes(work, SplineRecursion::line_start(strip / strips * width + first, &p),
                          std::min(lanes, width - first), is_across ? 1 : p.length);
    }
  });
}

// With `IsPlane`, both the input and the result have two axes, and there is no fill beyond them.
template <int Order, bool IsPlane>
struct SplineSampler {
#define ORDER Order
#define RANK (IsPlane ? 2 : p->rank)
#define MOST_RANK RILL_SPLINE_MOST_AXES
#define RESULT_RANK (IsPlane ? 2 : p->result_rank)
#define HAS_PLACES (p->has_places != 0)
#define IS_SINGLE ((!IsPlane || Order < 2) && p->is_input_single != 0)
#define MAY_FILL (!IsPlane)
#define GPU_UNROLL _Pragma("GCC unroll 4")
#define UNROLL_TURNS
#include "common/gpu/kernels/spline_common.inc"
#include "common/gpu/kernels/spline_point.inc"

  [[gnu::flatten]] static void sample_row(const SplineWork& work, Index row, Index first,
                                          Index last) {
    const SplineSamples* p = &work.samples;
    Index point[RILL_SPLINE_MOST_AXES] = {};
    const Index batch = set_row(point, row, p);
    for (Index column = first; column < last; ++column) {
      write_sample(work.input, work.result, work.places, batch, point, row, column, p);
    }
  }
#undef IS_SINGLE
};

template <int Order>
auto row_sampler(const SplineSamples& p) {
  const bool is_plane = p.rank == 2 && p.result_rank == 2 && p.beyond != RILL_BEYOND_FILL &&
                        (Order < 2 || p.is_input_single == 0);
  // The rarer orders are not worth compiling twice.
  constexpr bool kIsCommon = Order < 2 || Order == 3;
  return is_plane ? SplineSampler<Order, kIsCommon>::sample_row
                  : SplineSampler<Order, false>::sample_row;
}

void sample_splines(const SplineWork& work) {
  const SplineSamples& p = work.samples;
  const auto sample_row = std::array{row_sampler<0>, row_sampler<1>, row_sampler<2>,
                                     row_sampler<3>, row_sampler<4>, row_sampler<5>}[work.order](p);
  const int64_t width = std::min(p.columns, std::max(kSampleTileWidth, kSamplesPerTile / p.rows));
  const int64_t height = kSamplesPerTile / width;
  const int64_t across = cpu::ceil_divide(p.columns, width);
  cpu::parallel_for(cpu::ceil_divide(p.rows, height) * across, [&](int64_t begin, int64_t end) {
    for (int64_t tile = begin; tile < end; ++tile) {
      const int64_t top = tile / across * height;
      const int64_t left = tile % across * width;
      for (int64_t row = top; row < std::min(top + height, p.rows); ++row) {
        sample_row(work, row, left, std::min(left + width, p.columns));
      }
    }
  });
}

}  // namespace
}  // namespace rill::backend::image

void rill::backend::cpu::run_spline(const image::SplineWork& work) {
  (work.kind == RILL_SPLINE_FILTER ? image::filter_splines : image::sample_splines)(work);
}
