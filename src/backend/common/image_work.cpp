#include "common/image_work.hpp"

#include <bit>
#include <cmath>

namespace rill::backend::image {
namespace {

double real_scalar(const rill_primitive& primitive, int which) {
  return std::bit_cast<double>(primitive.scalars[which].words[0]);
}

bool is_single(const rill_operand& operand) { return operand.dtype == RILL_FLOAT32; }

// A spline's values at whole places are a symmetric filter, and so a polynomial in s = q + 1 / q,
// for the shift q. Each root s = z + 1 / z gives a pole z of the inverse filter.
void set_poles(SplineLines& p, int order) {
  struct Polynomial {
    double square, linear, constant;
  };
  constexpr Polynomial kPolynomials[] = {{0, 1, 6}, {0, 1, 4}, {1, 76, 228}, {1, 26, 64}};
  const auto [square, linear, constant] = kPolynomials[order - 2];
  const double far =
      square == 0 ? -constant : -(linear + std::sqrt(linear * linear - 4 * constant)) / 2;
  const double roots[] = {square == 0 ? far : constant / far, far};
  p.pole_count = order / 2;
  for (int which = 0; which < p.pole_count; ++which) {
    const double root = roots[which];
    const double pole = 2 / (root - std::sqrt(root * root - 4));
    const double other = roots[1 - which];
    p.poles[which] = pole;
    // Two poles share the response by partial fractions.
    p.gains[which] = (1 - pole) / (1 + pole) * (square == 0 ? 1 : (2 - other) / (root - other));
    p.reaches[which] = static_cast<i32>(std::ceil(-56 / std::log2(-pole)));
  }
}

SplineLines spline_lines(const rill_primitive& primitive, const rill_spline_attributes& spline) {
  SplineLines p{.input_at = primitive.operands[0].offset,
                .result_at = primitive.operands[1].offset,
                .lines = primitive.shape[0] * primitive.shape[2],
                .length = primitive.shape[1],
                .inner = primitive.shape[2],
                .beyond = spline.beyond,
                .is_input_single = is_single(primitive.operands[0])};
  set_poles(p, spline.order);
  return p;
}

SplineSamples spline_samples(const rill_primitive& primitive,
                             const rill_spline_attributes& spline) {
  const rill_operand* operands = primitive.operands;
  SplineSamples p{.input_at = operands[0].offset,
                  .result_at = operands[1].offset,
                  .places_at = operands[2].offset,
                  .block_size = 1,
                  .result_block_size = 1,
                  .fill = real_scalar(primitive, 0),
                  .rank = spline.rank,
                  .result_rank = primitive.rank - 1 - spline.rank,
                  .beyond = spline.beyond,
                  .outside = spline.outside,
                  .margin = spline.margin,
                  .is_input_single = is_single(operands[0]),
                  .is_result_single = is_single(operands[1]),
                  .has_places = operands[2].buffer != nullptr,
                  .are_places_single = is_single(operands[2])};
  for (int axis = p.rank - 1; axis >= 0; --axis) {
    p.lengths[axis] = primitive.shape[1 + axis];
    p.strides[axis] = p.block_size;
    p.block_size *= p.lengths[axis];
  }
  for (int axis = 0; axis < p.result_rank; ++axis) {
    p.columns = p.result_lengths[axis] = primitive.shape[1 + p.rank + axis];
    p.result_block_size *= p.columns;
  }
  p.rows = primitive.shape[0] * (p.result_block_size / p.columns);
  for (int axis = 0, next = 1; p.has_places == 0 && axis < p.rank; ++axis) {
    for (Wide* values : {p.starts, p.scales, p.ends}) values[axis] = real_scalar(primitive, next++);
    for (int k = 0; k < p.result_rank; ++k) p.matrix[axis][k] = real_scalar(primitive, next++);
  }
  return p;
}

}  // namespace

SplineWork::SplineWork(const rill_primitive& primitive)
    : rill_spline_attributes(attributes_of<rill_spline_attributes>(primitive)),
      input(primitive.operands[0].buffer),
      result(primitive.operands[1].buffer) {
  if (kind == RILL_SPLINE_FILTER) {
    lines = spline_lines(primitive, *this);
  } else {
    places = primitive.operands[2].buffer;
    samples = spline_samples(primitive, *this);
  }
}

int64_t SplineWork::points() const {
  return kind == RILL_SPLINE_FILTER ? lines.lines * lines.length : samples.rows * samples.columns;
}

DistanceWork::DistanceWork(const rill_primitive& primitive)
    : rill_distance_attributes(attributes_of<rill_distance_attributes>(primitive)) {
  int64_t offsets[4] = {};
  for (int which = 0; which < primitive.operand_count; ++which) {
    buffers[which] = primitive.operands[which].buffer;
    offsets[which] = primitive.operands[which].offset;
  }
  const int64_t* shape = primitive.shape;
  if (takes_steps()) {
    image = {.steps_at = offsets[0],
             .first_at = offsets[1],
             .second_at = offsets[2],
             .rank = primitive.rank,
             .size = 1,
             .step_count = step_count,
             .has_second = buffers[2] != nullptr,
             .prefers_last = prefers_last != 0 && buffers[2] != nullptr,
             .levels = levels};
    for (int axis = 0; axis < image.rank; ++axis) {
      image.lengths[axis] = static_cast<i32>(shape[axis]);
      image.size *= image.lengths[axis];
    }
    return;
  }
  lines = {.input_at = offsets[0],
           .result_at = offsets[1],
           .positions_at = offsets[2],
           .flag_at = offsets[3],
           .lines = shape[0] * shape[2],
           .inner = shape[2],
           .words = (shape[1] + 31) / 32,
           .spacing = real_scalar(primitive, 0),
           .length = static_cast<i32>(shape[1]),
           .takes_root = takes_root,
           .has_positions = buffers[2] != nullptr};
}

int64_t DistanceWork::step_workspace_words() const {
  if (kind == RILL_DISTANCE_FLOOD) return 3 * points() + 2 * (int64_t{levels} + 1);
  return kind == RILL_DISTANCE_REGIONS ? points() : 0;
}

int32_t DistanceWork::step_for(int64_t multiples) const {
  int32_t step = 4;
  while (step * multiples < lines.length) step *= 4;
  return step;
}

}  // namespace rill::backend::image
