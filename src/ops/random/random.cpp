// Each draw takes one value of its generator's counter. Element i of a draw is a function of the
// Philox blocks with counter (i, draw) and, if it needs more bits, (i + 2^63, draw). So a draw is
// an elementwise expression, whose values depend on no order of evaluation.
#include <rill/random.h>
#include <cmath>
#include <numbers>

#include "api/call.hpp"
#include "core/schedule/capture.hpp"
#include "ops/sort/sorting.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// A failed draw gives its counter back, unless the generator has moved on since.
class Draw {
 public:
  Draw(Generator& generator)
      : generator_(&generator), seed_(generator.seed), reserved_(generator.counter) {
    if (Capture* capture = context().stream->capture()) {
      const auto [state, earlier_draws] = capture->next_draw(context(), generator);
      key_ = slice_at(state, 0, 0);
      counter_ = slice_at(state, 0, 1) + constant(earlier_draws, RILL_UINT64);
    } else {
      key_ = constant(seed_, RILL_UINT64);
      counter_ = constant(generator.counter++, RILL_UINT64);
    }
  }
  Draw(const Draw&) = delete;
  Draw& operator=(const Draw&) = delete;
  ~Draw() {
    if (!is_kept_ && !counter_.storage && generator_->seed == seed_ &&
        generator_->counter == reserved_ + 1) {
      generator_->counter = reserved_;
    }
  }

  void keep() { is_kept_ = true; }
  // The first or second uint64 of each element.
  Array word(const Dims& shape, int which) const {
    check_shape(shape, 1);
    Array place = convert(index_step(Layout::row_major(shape)), RILL_UINT64);
    if (which == 1) place = place | (uint64_t{1} << 63);
    return philox(place, counter_, key_);
  }

 private:
  Ref<Generator> generator_;
  uint64_t seed_;
  uint64_t reserved_;
  Array key_;
  Array counter_;
  bool is_kept_ = false;
};

Ref<Generator> find_generator(rill_generator handle) {
  return &static_cast<Generator&>(find_object(handle, HandleKind::kGenerator, "generator"));
}

// `sample` takes the Draw, and returns the result.
template <class Sample>
void finish_draw(Call& call, rill_generator generator, const Sample& sample) {
  Draw draw(*find_generator(generator));
  call.finish(sample(draw));
  draw.keep();
}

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
Array standard_normal(const Draw& draw, const Dims& shape, rill_dtype dtype) {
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
Array below(const Draw& draw, const Dims& shape, __int128 count) {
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

}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_generator_create(rill_generator* generator, uint64_t seed) {
  return run(__func__, [&](Call& /*call*/) {
    rill_generator& handle = required(generator, "generator");
    handle = new_handle(HandleKind::kGenerator, *make_ref<Generator>(seed));
  });
}

rill_status rill_generator_get_state(uint64_t* seed, uint64_t* counter, rill_generator generator) {
  return run(__func__, [&](Call& /*call*/) {
    const Ref<Generator> found = find_generator(generator);
    if (seed != nullptr) *seed = found->seed;
    if (counter != nullptr) *counter = found->counter;
  });
}

rill_status rill_generator_set_state(rill_generator generator, uint64_t seed, uint64_t counter) {
  return run(__func__, [&](Call& /*call*/) {
    const Ref<Generator> found = find_generator(generator);
    found->seed = seed;
    found->counter = counter;
  });
}

rill_status rill_random_uniform(rill_array* result, rill_generator generator, rill_array low,
                                rill_array high, rill_dtype dtype, int32_t rank,
                                const int64_t* shape, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Dims dims = shape_argument(rank, shape);
    const Array start = parameter(call.optional_array(low, "low"), 0, "low", dims);
    const Array stop = parameter(call.optional_array(high, "high"), 1, "high", dims);
    call.begin(result, options, kAllButDtype);
    const rill_dtype type = dtype_or(dtype, RILL_FLOAT64);
    if (!is_float(type)) fail(RILL_ERROR_TYPE, "dtype is ", name_of(type), ", not a real float");
    check_bounds(start, stop, type);
    finish_draw(call, generator,
                [&](const Draw& draw) { return uniform(draw.word(dims, 0), start, stop, type); });
  });
}

rill_status rill_random_normal(rill_array* result, rill_generator generator, rill_array mean,
                               rill_array deviation, rill_dtype dtype, int32_t rank,
                               const int64_t* shape, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Dims dims = shape_argument(rank, shape);
    const Array centre = parameter(call.optional_array(mean, "mean"), 0, "mean", dims);
    const Array spread =
        parameter(call.optional_array(deviation, "deviation"), 1, "deviation", dims);
    call.begin(result, options, kAllButDtype);
    const rill_dtype type = dtype_or(dtype, RILL_FLOAT64);
    if (!is_inexact(type)) {
      fail(RILL_ERROR_TYPE, "dtype is ", name_of(type), ", not a float or complex");
    }
    if (spread.is_weak && spread.scalar().real() < 0) {
      fail(RILL_ERROR_ARGUMENT, "deviation is ", spread.scalar().text(), ", which is negative");
    }
    finish_draw(call, generator, [&](const Draw& draw) {
      Array value = standard_normal(draw, dims, without_half(type));
      if (!is_number(spread, 1)) {
        value = value * convert(spread, real_type(value.dtype));
      }
      if (!is_number(centre, 0)) {
        value = value + convert(centre, value.dtype);
      }
      return convert(value, type);
    });
  });
}

rill_status rill_random_integers(rill_array* result, rill_generator generator, rill_array low,
                                 rill_array high, bool endpoint, rill_dtype dtype, int32_t rank,
                                 const int64_t* shape, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const __int128 first = integer_bound(call.array(low, "low"), "low");
    const __int128 limit = integer_bound(call.array(high, "high"), "high");
    const __int128 last = endpoint ? limit : limit - 1;
    call.begin(result, options, kAllButDtype);
    const Dims dims = shape_argument(rank, shape);
    const rill_dtype type = dtype_or(dtype, RILL_INT64);
    if (is_inexact(type)) fail(RILL_ERROR_TYPE, "dtype is ", name_of(type), ", not an integer");
    const auto refuse = [&](rill_status status, const std::string& why) {
      fail(status, "low is ", integer_scalar(first).text(), " and high is ",
           integer_scalar(limit).text(), ", which ", why);
    };
    if (last < first) refuse(RILL_ERROR_ARGUMENT, "leaves no values");
    if (type == RILL_BOOL ? first < 0 || last > 1
                          : first < lowest_of(type) || last > highest_of(type)) {
      refuse(RILL_ERROR_OVERFLOW, text_of("is beyond ", name_of(type)));
    }
    finish_draw(call, generator, [&](const Draw& draw) {
      const Array steps = below(draw, dims, last - first + 1);
      return convert(steps + static_cast<uint64_t>(first), type);
    });
  });
}

rill_status rill_random_permutation(rill_array* result, rill_generator generator, int64_t count,
                                    const rill_options* options) {
  return run(__func__, [&](Call& call) {
    call.begin(result, options, kAllButDtype);
    if (count < 0) fail(RILL_ERROR_ARGUMENT, "count is ", count, ", which is negative");
    finish_draw(call, generator,
                [&](const Draw& draw) { return argsort(draw.word({count}, 0), 0); });
  });
}
