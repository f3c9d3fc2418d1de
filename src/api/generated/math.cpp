// Generated from spec/ by tools/generate. Do not edit.
#include "api/call.hpp"
#include "ops/math.hpp"

using namespace rill;
using namespace rill::api;

rill_status rill_add(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_add, result, {x1, x2}, options);
}

rill_status rill_subtract(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_subtract, result, {x1, x2}, options);
}

rill_status rill_multiply(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_multiply, result, {x1, x2}, options);
}

rill_status rill_divide(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_divide, result, {x1, x2}, options);
}

rill_status rill_floor_divide(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_floor_divide, result, {x1, x2}, options);
}

rill_status rill_remainder(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_remainder, result, {x1, x2}, options);
}

rill_status rill_pow(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_pow, result, {x1, x2}, options);
}

rill_status rill_negative(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_negative, result, {x}, options);
}

rill_status rill_positive(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_positive, result, {x}, options);
}

rill_status rill_abs(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_abs, result, {x}, options);
}

rill_status rill_sign(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_sign, result, {x}, options);
}

rill_status rill_square(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_square, result, {x}, options);
}

rill_status rill_reciprocal(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_reciprocal, result, {x}, options);
}

rill_status rill_conj(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_conj, result, {x}, options);
}

rill_status rill_maximum(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_maximum, result, {x1, x2}, options);
}

rill_status rill_minimum(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_minimum, result, {x1, x2}, options);
}

rill_status rill_ceil(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_ceil, result, {x}, options);
}

rill_status rill_floor(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_floor, result, {x}, options);
}

rill_status rill_trunc(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_trunc, result, {x}, options);
}

rill_status rill_round(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_round, result, {x}, options);
}

rill_status rill_copysign(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_copysign, result, {x1, x2}, options);
}

rill_status rill_nextafter(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_nextafter, result, {x1, x2}, options);
}

rill_status rill_sqrt(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_sqrt, result, {x}, options);
}

rill_status rill_rsqrt(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_rsqrt, result, {x}, options);
}

rill_status rill_cbrt(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_cbrt, result, {x}, options);
}

rill_status rill_hypot(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_hypot, result, {x1, x2}, options);
}

rill_status rill_exp(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_exp, result, {x}, options);
}

rill_status rill_expm1(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_expm1, result, {x}, options);
}

rill_status rill_log(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_log, result, {x}, options);
}

rill_status rill_log1p(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_log1p, result, {x}, options);
}

rill_status rill_log2(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_log2, result, {x}, options);
}

rill_status rill_log10(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_log10, result, {x}, options);
}

rill_status rill_logaddexp(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_logaddexp, result, {x1, x2}, options);
}

rill_status rill_sigmoid(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_sigmoid, result, {x}, options);
}

rill_status rill_erf(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_erf, result, {x}, options);
}

rill_status rill_erfc(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_erfc, result, {x}, options);
}

rill_status rill_lgamma(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_lgamma, result, {x}, options);
}

rill_status rill_sin(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_sin, result, {x}, options);
}

rill_status rill_cos(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_cos, result, {x}, options);
}

rill_status rill_tan(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_tan, result, {x}, options);
}

rill_status rill_asin(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_asin, result, {x}, options);
}

rill_status rill_acos(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_acos, result, {x}, options);
}

rill_status rill_atan(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_atan, result, {x}, options);
}

rill_status rill_atan2(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_atan2, result, {x1, x2}, options);
}

rill_status rill_sinh(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_sinh, result, {x}, options);
}

rill_status rill_cosh(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_cosh, result, {x}, options);
}

rill_status rill_tanh(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_tanh, result, {x}, options);
}

rill_status rill_asinh(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_asinh, result, {x}, options);
}

rill_status rill_acosh(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_acosh, result, {x}, options);
}

rill_status rill_atanh(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_atanh, result, {x}, options);
}

rill_status rill_equal(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_equal, result, {x1, x2}, options);
}

rill_status rill_not_equal(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_not_equal, result, {x1, x2}, options);
}

rill_status rill_less(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_less, result, {x1, x2}, options);
}

rill_status rill_less_equal(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_less_equal, result, {x1, x2}, options);
}

rill_status rill_greater(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_greater, result, {x1, x2}, options);
}

rill_status rill_greater_equal(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_greater_equal, result, {x1, x2}, options);
}

rill_status rill_isnan(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_isnan, result, {x}, options);
}

rill_status rill_isinf(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_isinf, result, {x}, options);
}

rill_status rill_isfinite(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_isfinite, result, {x}, options);
}

rill_status rill_signbit(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_signbit, result, {x}, options);
}

rill_status rill_logical_and(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_logical_and, result, {x1, x2}, options);
}

rill_status rill_logical_or(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_logical_or, result, {x1, x2}, options);
}

rill_status rill_logical_xor(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_logical_xor, result, {x1, x2}, options);
}

rill_status rill_logical_not(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_logical_not, result, {x}, options);
}

rill_status rill_bitwise_and(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_bitwise_and, result, {x1, x2}, options);
}

rill_status rill_bitwise_or(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_bitwise_or, result, {x1, x2}, options);
}

rill_status rill_bitwise_xor(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_bitwise_xor, result, {x1, x2}, options);
}

rill_status rill_bitwise_invert(rill_array* result, rill_array x, const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_bitwise_invert, result, {x}, options);
}

rill_status rill_bitwise_left_shift(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_bitwise_left_shift, result, {x1, x2}, options);
}

rill_status rill_bitwise_right_shift(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_bitwise_right_shift, result, {x1, x2}, options);
}

rill_status rill_where(rill_array* result, rill_array condition, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_where, result, {condition, x1, x2}, options);
}

rill_status rill_complex(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_table_operation(__func__, RILL_OP_complex, result, {x1, x2}, options);
}

rill_status rill_clip(rill_array* result, rill_array x, rill_array low, rill_array high,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& low_found = call.optional_array(low, "low");
    auto&& high_found = call.optional_array(high, "high");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::clip(x_found, low_found, high_found, call.request()), true);
  });
}

rill_status rill_deg2rad(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::deg2rad(x_found), true);
  });
}

rill_status rill_rad2deg(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::rad2deg(x_found), true);
  });
}

rill_status rill_fabs(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::fabs(x_found), true);
  });
}

rill_status rill_isposinf(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::isposinf(x_found), true);
  });
}

rill_status rill_isneginf(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::isneginf(x_found), true);
  });
}

rill_status rill_sinc(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::sinc(x_found), true);
  });
}

rill_status rill_exp2(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::exp2(x_found), true);
  });
}

rill_status rill_isreal(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::isreal(x_found), true);
  });
}

rill_status rill_iscomplex(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::iscomplex(x_found), true);
  });
}

rill_status rill_angle(rill_array* result, rill_array z, bool deg, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& z_found = call.array(z, "z");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::angle(z_found, deg), true);
  });
}

rill_status rill_fmax(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::fmax(x1_found, x2_found), true);
  });
}

rill_status rill_fmin(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::fmin(x1_found, x2_found), true);
  });
}

rill_status rill_heaviside(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::heaviside(x1_found, x2_found), true);
  });
}

rill_status rill_fmod(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::fmod(x1_found, x2_found), true);
  });
}

rill_status rill_float_power(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::float_power(x1_found, x2_found), true);
  });
}

rill_status rill_divmod(rill_array* quotient, rill_array* remainder, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::divmod(x1_found, x2_found, call.request({quotient, remainder}));
    call.finish_all({{quotient, &found.quotient}, {remainder, &found.remainder}});
  });
}

rill_status rill_logaddexp2(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::logaddexp2(x1_found, x2_found), true);
  });
}

rill_status rill_gcd(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::gcd(x1_found, x2_found), true);
  });
}

rill_status rill_lcm(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::lcm(x1_found, x2_found), true);
  });
}

rill_status rill_bitwise_count(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::bitwise_count(x_found), true);
  });
}

rill_status rill_frexp(rill_array* mantissa, rill_array* exponent, rill_array x,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::frexp(x_found, call.request({mantissa, exponent}));
    call.finish_all({{mantissa, &found.mantissa}, {exponent, &found.exponent}});
  });
}

rill_status rill_ldexp(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ldexp(x1_found, x2_found), true);
  });
}

rill_status rill_modf(rill_array* fraction, rill_array* whole, rill_array x,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::modf(x_found, call.request({fraction, whole}));
    call.finish_all({{fraction, &found.fraction}, {whole, &found.whole}});
  });
}

rill_status rill_spacing(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::spacing(x_found), true);
  });
}

rill_status rill_i0(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::i0(x_found), true);
  });
}

rill_status rill_rint(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::rint(x_found, call.request()), true);
  });
}

rill_status rill_around(rill_array* result, rill_array x, int64_t decimals,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::around(x_found, decimals, call.request()), true);
  });
}

rill_status rill_nan_to_num(rill_array* result, rill_array x, rill_array nan, rill_array posinf,
    rill_array neginf, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& nan_found = call.array(nan, "nan");
    auto&& posinf_found = call.optional_array(posinf, "posinf");
    auto&& neginf_found = call.optional_array(neginf, "neginf");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::nan_to_num(x_found, nan_found, posinf_found, neginf_found), true);
  });
}

rill_status rill_isclose(rill_array* result, rill_array a, rill_array b, rill_array rtol,
    rill_array atol, bool equal_nan, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& a_found = call.array(a, "a");
    auto&& b_found = call.array(b, "b");
    auto&& rtol_found = call.array(rtol, "rtol");
    auto&& atol_found = call.array(atol, "atol");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::isclose(a_found, b_found, rtol_found, atol_found, equal_nan), true);
  });
}

rill_status rill_select(rill_array* result, const rill_array* conditions, int32_t count,
    const rill_array* choices, rill_array otherwise, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& conditions_found = call.arrays(conditions, count, "conditions");
    auto&& choices_found = call.arrays(choices, count, "choices");
    auto&& otherwise_found = call.array(otherwise, "otherwise");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::select(conditions_found, choices_found, otherwise_found), true);
  });
}

rill_status rill_mul_add(rill_array* result, rill_array a, rill_array x, rill_array b, rill_array y,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& a_found = call.array(a, "a");
    auto&& x_found = call.array(x, "x");
    auto&& b_found = call.array(b, "b");
    auto&& y_found = call.array(y, "y");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::mul_add(a_found, x_found, b_found, y_found, call.request()), true);
  });
}
