// The commonest float32 functions, on whole vectors. Each lane's result depends on that lane alone:
// where a branch looks at all lanes, both sides give an ordinary lane the same bits. The
// polynomials are minimax fits on the ranges noted.
#if defined(RILL_FLOAT_MATH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RILL_FLOAT_MATH_INL
#undef RILL_FLOAT_MATH_INL
#else
#define RILL_FLOAT_MATH_INL
#endif

#include <hwy/highway.h>

#include <limits>

HWY_BEFORE_NAMESPACE();
namespace rill::backend::cpu::HWY_NAMESPACE::single {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::ScalableTag<float>;
using Integers = hn::RebindToSigned<Floats>;
using V = hn::Vec<Floats>;
using Bits = hn::Vec<Integers>;

// Adding this rounds to an integer, and leaves it in the low bits.
inline constexpr float kRounder = 0x1.8p23F;
inline constexpr float kInfinity = std::numeric_limits<float>::infinity();

HWY_INLINE V all(float value) { return hn::Set(Floats(), value); }
HWY_INLINE Bits bits(V value) { return hn::BitCast(Integers(), value); }
HWY_INLINE V from_bits(Bits value) { return hn::BitCast(Floats(), value); }

// Coefficients rise in degree.
template <class... Higher>
HWY_INLINE V polynomial(V x, float lowest, Higher... higher) {
  if constexpr (sizeof...(higher) == 0) {
    return all(lowest);
  } else {
    return hn::MulAdd(polynomial(x, higher...), x, all(lowest));
  }
}

// value * 2^exponent, where that is a normal number.
HWY_INLINE V scale(V value, Bits exponent) {
  return from_bits(bits(value) + hn::ShiftLeft<23>(exponent));
}

// exp(x) is the result times 2 to the power in the low bits of `rounded`.
HWY_INLINE V exp_fraction(V x, V& rounded) {
  rounded = hn::MulAdd(x, all(1.44269504F), all(kRounder));
  const V power = rounded - all(kRounder);
  const V rest = hn::MulAdd(power, all(1.90465430e-9F), hn::MulAdd(power, all(-0.693147182F), x));
  // |rest| <= ln(2) / 2. Even and odd terms go apart, to shorten the chain of latencies.
  const V square = rest * rest;
  const V tail = hn::MulAdd(polynomial(square, 0.166665211F, 0.0083686728F), rest,
                            polynomial(square, 0.49999994F, 0.0416682623F, 0.00138209946F));
  return hn::MulAdd(tail, square, rest) + all(1);
}

HWY_INLINE V exp(V x) {
  V rounded;
  if (HWY_LIKELY(hn::AllTrue(Floats(), hn::Abs(x) < all(86)))) {
    const V fraction = exp_fraction(x, rounded);
    return scale(fraction, bits(rounded));
  }
  // Lanes that underflow to zero stay out of the arithmetic, where they would be slow.
  const auto above_zero = x > all(-104);
  const V fraction = exp_fraction(hn::IfThenElseZero(above_zero, hn::Min(x, all(89))), rounded);
  const Bits power = bits(rounded) - bits(all(kRounder));
  const Bits half = hn::ShiftRight<1>(power);
  const V result = scale(fraction, half) * scale(all(1), power - half);
  return hn::IfThenElse(hn::IsNaN(x), x, hn::IfThenElseZero(above_zero, result));
}

// log(x * 2^shift), for a positive and normal x.
HWY_INLINE V log_of_normal(V x, Bits shift) {
  const Bits power = hn::ShiftRight<23>(bits(x) - bits(all(2.0F / 3)));
  const V rest = from_bits(bits(x) - hn::ShiftLeft<23>(power)) - all(1);  // |rest| <= 1/3
  const V square = rest * rest;
  const V tail =
      hn::MulAdd(polynomial(square, 0.333332002F, 0.200110734F, 0.139971346F, 0.14020583F), rest,
                 polynomial(square, -0.499999374F, -0.250077486F, -0.164170295F, -0.153835982F));
  return hn::MulAdd(hn::ConvertTo(Floats(), power + shift), all(0.693147182F),
                    hn::MulAdd(tail, square, rest));
}

HWY_INLINE V log(V x) {
  const auto normal = hn::And(x >= all(0x1p-126F), x < all(kInfinity));
  if (HWY_LIKELY(hn::AllTrue(Floats(), normal))) return log_of_normal(x, hn::Zero(Integers()));
  // A subnormal number is its bits times 2^-149.
  const V result = log_of_normal(
      hn::IfThenElse(normal, x, hn::ConvertTo(Floats(), bits(x))),
      hn::IfThenZeroElse(hn::RebindMask(Integers(), normal), hn::Set(Integers(), -149)));
  const V not_positive =
      hn::IfThenElse(x == all(0), all(-kInfinity), all(std::numeric_limits<float>::quiet_NaN()));
  return hn::IfThenElse(x > all(0), hn::IfThenElse(x == all(kInfinity), x, result), not_positive);
}

HWY_INLINE V erf(V x) {
  const V size = hn::Abs(x);
  const V near = hn::MulAdd(polynomial(x * x, 0.128379121F, -0.37612325F, 0.112801753F,
                                       -0.0267112274F, 0.00491748378F, -0.000563121634F),
                            size, size);
  // From 1 to 4, this is log2(erfc). Beyond, erf rounds to 1.
  const V exponent = polynomial(hn::Min(size, all(4)), -0.00385447103F, -1.61212289F, -0.944228053F,
                                -0.127872005F, 0.0213202853F, -0.00165970169F);
  const V rounded = exponent + all(kRounder);
  const V fraction = polynomial(exponent - (rounded - all(kRounder)), 1.0F, 0.693147004F,
                                0.240222469F, 0.0555071123F, 0.00967129413F, 0.0013269406F);
  const V far = all(1) - scale(fraction, bits(rounded));
  return hn::CopySignToAbs(hn::IfThenElse(size >= all(1), far, near), x);
}

HWY_INLINE V tanh(V x) {
  const V size = hn::Abs(x);
  const V square = x * x;  // the polynomial holds for sizes up to 0.625
  const V tail = polynomial(square, -0.333332807F, 0.133314058F, -0.0537365153F, 0.0206281673F,
                            -0.0056922962F);
  const V near = hn::MulAdd(tail * square, size, size);
  V rounded;
  const V fraction = exp_fraction(hn::Min(size + size, all(20)), rounded);
  const V far = all(1) - all(2) / (scale(fraction, bits(rounded)) + all(1));
  return hn::CopySignToAbs(hn::IfThenElse(size >= all(0.625F), far, near), x);
}

}  // namespace rill::backend::cpu::HWY_NAMESPACE::single
HWY_AFTER_NAMESPACE();

#endif
