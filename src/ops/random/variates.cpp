#include "ops/random/variates.hpp"

#include "core/graph/late_errors.hpp"
#include "ops/reduce.hpp"

namespace rill::ops {

const Array& fitting(const Array& x, const char* name, const Dims& shape) {
  if (!broadcasts_to(x.shape(), shape)) {
    fail(RILL_ERROR_SHAPE, name, " has shape ", x.shape(), ", which does not broadcast to ", shape);
  }
  return x;
}

Array Variates::parameter(const Array& given, const char* name, const Domain& domain) {
  Array value = convert(checked_real(fitting(given, name, shape_), name), dtype_);
  if (&domain != &kAnyReal) check(value, name, domain);
  return value;
}

Array Variates::count(const Array& given, const char* name) {
  checked_real(fitting(given, name, shape_), name);
  if (is_float(given.dtype) && given.rank() > 0) {
    fail(RILL_ERROR_TYPE, name, " is ", name_of(given.dtype), ", not an integer type");
  }
  const bool may_exceed = is_float(given.dtype) || given.dtype == RILL_UINT64;
  const double most = may_exceed ? 0x1p63 - 1024 : kUnbounded;
  check(convert(given, RILL_FLOAT64), name, {0, most, false, "from 0 to 2^63 - 1"});
  return convert(strong(given), RILL_INT64);
}

void Variates::check(const Array& value, const char* name, const Domain& domain) {
  const auto is_outside = [&](const auto& x) { return (x < domain.least) | (x > domain.most); };
  if (value.storage) {
    const Array outside = is_outside(value);
    return refuse_any(domain.takes_nan ? outside : outside | isnan(value),
                      text_of(name, " has a value that is not ", domain.text));
  }
  const double known = value.scalar().real();
  if (is_outside(known) != 0 || (!domain.takes_nan && std::isnan(known))) {
    fail(RILL_ERROR_ARGUMENT, name, " is ", value.scalar().text(), ", which is not ", domain.text);
  }
}

void Variates::refuse_any(const Array& is_bad, const std::string& why,
                          const ErrorDetails& details) {
  const Array found = any(is_bad);
  if (context().stream->capture() != nullptr) {
    draw_.depend_on(bound_step(convert(found, RILL_INT64), 1, RILL_BOUND_RAISE,
                               new_ticket(context().operation, Check::kParameter)));
  } else if (read_integer(found) != 0) {
    fail(details, why);
  }
}

Array binomial_count(const Array& seed, const Array& trials, const Array& success,
                     const Array& failure) {
  const Array rarer = cast_step(
      sample_binomial(seed, convert(trials, RILL_FLOAT64), minimum(success, failure)), RILL_INT64);
  return where(success > failure, trials - rarer, rarer);
}

}  // namespace rill::ops
