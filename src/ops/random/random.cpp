#include "ops/random.hpp"

#include <cmath>
#include <numbers>

#include "core/schedule/capture.hpp"
#include "ops/index/indexing.hpp"
#include "ops/sort/sorting.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// The upper `bits` of a word as a binary fraction. Signed types convert fastest.
Array fraction(const Array& word, int bits, rill_dtype dtype) {
  const Array whole = convert(word >> (64 - bits), bits < 32 ? RILL_INT32 : RILL_INT64);
  return convert(whole, dtype) * std::ldexp(1.0, -bits);
}

int digits_of(rill_dtype dtype) { return dtype == RILL_FLOAT64 ? 53 : 24; }

bool is_number(const Array& x, double value) { return x.is_weak && x.scalar().complex() == value; }

// A parameter of a distribution, which broadcasts to the shape.
Array parameter(const Array& given, int fallback, const char* name, const Dims& shape) {
  if (!given) return weak(fallback);
  if (!broadcasts_to(given.shape(), shape)) {
    fail(RILL_ERROR_SHAPE, name, " has shape ", given.shape(), ", which does not broadcast to ",
         shape);
  }
  return given;
}

void check_bounds(const Array& low, const Array& high, rill_dtype dtype) {
  if (!low.is_weak || !high.is_weak) return;
  const double width = high.scalar().real() - low.scalar().real();
  const double largest = dtype == RILL_FLOAT64   ? std::numeric_limits<double>::max()
                         : dtype == RILL_FLOAT16 ? 65504
                                                 : std::numeric_limits<float>::max();
  const double reach = std::max(std::abs(low.scalar().real()), std::abs(high.scalar().real()));
  if (!(width >= 0) || reach > largest || (width > largest && dtype != RILL_FLOAT16)) {
    fail(RILL_ERROR_ARGUMENT, "low is ", low.scalar().text(), " and high is ", high.scalar().text(),
         ", which is no finite range of ", name_of(dtype));
  }
}

Array uniform(const Array& word, const Array& low, const Array& high, rill_dtype dtype) {
  const rill_dtype computed = without_half(dtype);
  Array unit = fraction(word, digits_of(computed), computed);
  if (computed == dtype && is_number(low, 0) && is_number(high, 1)) return unit;
  const Array start = convert(low, computed);
  const Array width = convert(high, computed) - start;
  const Array value = convert(start + width * unit, dtype);
  // What rounds up to `high` makes up for what cannot round up to `low`.
  return where(value == convert(high, dtype), convert(low, dtype), value);
}

// Box and Muller's transform. float32 splits one word: 40 bits for the radius reach 7.4 deviations.
Array standard_normal(Draw& draw, const Dims& shape, rill_dtype dtype) {
  const rill_dtype real = real_type(dtype);
  const int radius_bits = real == RILL_FLOAT64 ? 53 : 40;
  const Array first = draw.word(shape, 0);
  const Array second = real == RILL_FLOAT64 ? draw.word(shape, 1) : first << radius_bits;
  const Array positive = fraction(first, radius_bits, real) + std::ldexp(1.0, -radius_bits);
  const Array radius = sqrt(log(positive) * (is_complex(dtype) ? -1 : -2));
  const Array angle = fraction(second, digits_of(real), real) * (2 * std::numbers::pi);
  Array along = radius * cos(angle);
  if (!is_complex(dtype)) return along;
  return complex(along, radius * sin(angle));
}

// The whole part of `count` times a 128-bit fraction, for a count from 1 to 2^64.
Array below(Draw& draw, const Dims& shape, __int128 count) {
  Array upper = draw.word(shape, 0);
  if (count > UINT64_MAX) return upper;
  const Array factor = constant(static_cast<uint64_t>(count), RILL_UINT64);
  Array whole = multiply_high(upper, factor);
  if ((count & (count - 1)) == 0) return whole;
  const Array rest = upper * factor;
  const Array sum = rest + multiply_high(draw.word(shape, 1), factor);
  return whole + (sum < rest);
}

__int128 integer_bound(const Array& bound, const char* name) {
  const Scalar value = scalar_argument(bound, name);
  if (is_inexact(value.dtype())) {
    fail(RILL_ERROR_TYPE, name, " is ", value.text(), ", which is not an integer");
  }
  return value.integer();
}

}  // namespace

Draw::~Draw() {
  if (std::uncaught_exceptions() > earlier_exceptions_ && counter_ && !counter_.storage &&
      generator_.seed == seed_ && generator_.counter == taken_ + 1) {
    generator_.counter = taken_;
  }
}

void Draw::take_counter() {
  if (Capture* capture = context().stream->capture()) {
    const auto [state, earlier_draws] = capture->next_draw(context(), generator_);
    key_ = state(0);
    counter_ = state(1) + constant(earlier_draws, RILL_UINT64);
    return;
  }
  seed_ = generator_.seed;
  taken_ = generator_.counter++;
  key_ = constant(seed_, RILL_UINT64);
  counter_ = constant(taken_, RILL_UINT64);
}

Array Draw::word(const Dims& shape, int which) {
  check_shape(shape, 1);
  if (!counter_) take_counter();
  Array place = convert(index_step(Layout::row_major(shape)), RILL_UINT64);
  if (which == 1) place = place | (uint64_t{1} << 63);
  return philox(place, counter_, key_);
}

Array random_uniform(Draw& generator, const Array& low, const Array& high, rill_dtype dtype,
                     const Dims& shape) {
  const Array start = parameter(low, 0, "low", shape);
  const Array stop = parameter(high, 1, "high", shape);
  dtype = dtype_or(dtype, RILL_FLOAT64);
  if (!is_float(dtype)) fail(RILL_ERROR_TYPE, "dtype is ", name_of(dtype), ", not a real float");
  check_bounds(start, stop, dtype);
  return uniform(generator.word(shape, 0), start, stop, dtype);
}

Array random_normal(Draw& generator, const Array& mean, const Array& deviation, rill_dtype dtype,
                    const Dims& shape) {
  const Array centre = parameter(mean, 0, "mean", shape);
  const Array spread = parameter(deviation, 1, "deviation", shape);
  dtype = dtype_or(dtype, RILL_FLOAT64);
  if (!is_inexact(dtype)) {
    fail(RILL_ERROR_TYPE, "dtype is ", name_of(dtype), ", not a float or complex");
  }
  if (spread.is_weak && spread.scalar().real() < 0) {
    fail(RILL_ERROR_ARGUMENT, "deviation is ", spread.scalar().text(), ", which is negative");
  }
  Array value = standard_normal(generator, shape, without_half(dtype));
  if (!is_number(spread, 1)) value = value * convert(spread, real_type(value.dtype));
  if (!is_number(centre, 0)) value = value + convert(centre, value.dtype);
  return convert(value, dtype);
}

Array random_integers(Draw& generator, const Array& low, const Array& high, bool endpoint,
                      rill_dtype dtype, const Dims& shape) {
  const __int128 first = integer_bound(low, "low");
  const __int128 limit = integer_bound(high, "high");
  const __int128 last = endpoint ? limit : limit - 1;
  dtype = dtype_or(dtype, RILL_INT64);
  if (is_inexact(dtype)) fail(RILL_ERROR_TYPE, "dtype is ", name_of(dtype), ", not an integer");
  const auto refuse = [&](rill_status status, const std::string& why) {
    fail(status, "low is ", integer_scalar(first).text(), " and high is ",
         integer_scalar(limit).text(), ", which ", why);
  };
  if (last < first) refuse(RILL_ERROR_ARGUMENT, "leaves no values");
  if (dtype == RILL_BOOL ? first < 0 || last > 1
                         : first < lowest_of(dtype) || last > highest_of(dtype)) {
    refuse(RILL_ERROR_OVERFLOW, text_of("is beyond ", name_of(dtype)));
  }
  return convert(below(generator, shape, last - first + 1) + static_cast<uint64_t>(first), dtype);
}

Array random_permutation(Draw& generator, int64_t count) {
  non_negative(count, "count");
  return argsort(generator.word({count}, 0), 0);
}

Array random_shuffled(Draw& generator, const Array& x, int32_t axis) {
  axis = checked_axis(axis, x.rank());
  return take(x, random_permutation(generator, x.shape()[axis]), axis, kInRange);
}

}  // namespace rill::ops
