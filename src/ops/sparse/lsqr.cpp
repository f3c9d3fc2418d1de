// Paige and Saunders's LSQR: Golub and Kahan's bidiagonalisation, with a QR factorisation of it.
#include "ops/shape.hpp"
#include "ops/sparse/iteration.hpp"

namespace rill::ops {
namespace {

// The fields of rill_lsqr_report.
enum LsqrField : uint8_t {
  kIstop,
  kItn,
  kR1norm,
  kR2norm,
  kAnorm,
  kAcond,
  kArnorm,
  kXnorm,
  kFields
};
constexpr int kLsqrOutOfSteps = 7;

Array inverse_or_one(const Array& length) { return where(length > 0, 1 / length, 1); }

// The first of SciPy's reasons to stop that holds, or 0.
Array reason_to_stop(const std::array<Array, kFields>& now, double b_norm,
                     const LsqrSettings& settings, bool is_last) {
  const double precision = precision_of(now[kAnorm].dtype);
  const Array residual = now[kR2norm] / b_norm;
  const Array gradient = now[kArnorm] / (now[kAnorm] * now[kR2norm] + precision);
  const Array reciprocal = 1 / (now[kAcond] + precision);
  const Array reach = now[kAnorm] * now[kXnorm] / b_norm;
  const std::array holds = {residual <= settings.btol + settings.atol * reach,
                            gradient <= settings.atol,
                            reciprocal <= (settings.conlim > 0 ? 1 / settings.conlim : 0),
                            1 + residual / (1 + reach) <= 1,
                            1 + gradient <= 1,
                            1 + reciprocal <= 1};
  Array reason = constant(is_last ? kLsqrOutOfSteps : 0, residual.dtype);
  for (size_t i = holds.size(); i > 0; --i)
    reason = where(holds[i - 1], static_cast<int>(i), reason);
  return reason;
}

}  // namespace

LsqrSolution lsqr(LinearOperator a, const Array& b, const Array& x0, LsqrSettings settings) {
  const rill_dtype real = widest_float();
  const bool has_complex =
      is_complex(a.dtype()) || is_complex(b.dtype) || (x0 && is_complex(x0.dtype));
  const rill_dtype dtype = has_complex ? promote(real, RILL_COMPLEX64) : real;
  const int64_t n = a.columns();
  Array u = system_vector(b, a.rows(), dtype, "b");
  Array x = x0 ? system_vector(x0, n, dtype, "x0") : stored(zeros(dtype, {n}));
  a.prepare(dtype);
  if (settings.maxiter < 0) settings.maxiter = 2 * n;
  const double damp = std::abs(settings.damp);
  const auto number = [&](double value) { return stored(constant(value, real)); };

  const double b_norm = read_real(vector_length(u));
  if (x0) u = u - a(x);
  Array beta = vector_length(u);
  u = u * inverse_or_one(beta);
  Array v = a.adjoint(u);
  Array alpha = vector_length(v);
  v = v * inverse_or_one(alpha);
  Array direction = v;
  Array variances = stored(zeros(dtype, {n}));
  const Array zero = number(0);
  std::array<Array, kFields> report = {zero, zero, beta, beta, zero, zero, alpha * beta, zero};
  compute({beta, u, alpha, v, report[kArnorm]});

  Array rho_bar = alpha;
  Array phi_bar = beta;
  Array direction_squares = zero;
  Array damped_squares = zero;
  // A second rotation, from the right, estimates the norm of x.
  Array x_squares = zero;
  Array z = zero;
  Array right_cosine = number(-1);
  Array right_sine = zero;
  Pace pace(a, false);
  const int64_t end = read_real(report[kArnorm]) == 0 ? 0 : settings.maxiter;
  for (int64_t step = 1; step <= end; ++step) {
    u = a(v) - alpha * u;
    beta = vector_length(u);
    const Array goes_on = beta > 0;
    compute({u, beta, goes_on});
    u = u * inverse_or_one(beta);
    std::array<Array, kFields> now;
    const Array grown = square(report[kAnorm]) + square(alpha) + square(beta) + damp * damp;
    now[kAnorm] = where(goes_on, sqrt(grown), report[kAnorm]);
    const Array next = a.adjoint(u) - beta * v;
    alpha = where(goes_on, vector_length(next), alpha);
    compute({next, alpha});
    v = where(goes_on, next * inverse_or_one(alpha), v);

    if (settings.damp > 0) {
      const Array damped = hypot(rho_bar, damp);
      damped_squares = damped_squares + square(damp / damped * phi_bar);
      phi_bar = rho_bar / damped * phi_bar;
      rho_bar = damped;
    }
    const Array rho = hypot(rho_bar, beta);
    const Array cosine = rho_bar / rho;
    const Array sine = beta / rho;
    const Array theta = sine * alpha;
    const Array phi = cosine * phi_bar;
    rho_bar = -cosine * alpha;
    phi_bar = sine * phi_bar;
    now[kArnorm] = alpha * abs(sine * phi);
    const Array is_running = report[kIstop] == 0;
    compute({now[kAnorm], damped_squares, rho, theta, phi, rho_bar, phi_bar, now[kArnorm]});

    const Array scaled = direction * (1 / rho);
    direction_squares = direction_squares + squared_length(scaled);
    if (settings.wants_variances)
      variances = where(is_running, variances + square(scaled), variances);
    x = where(is_running, x + phi / rho * direction, x);
    direction = v - theta / rho * direction;
    compute({direction_squares, variances, v, x, direction});

    const Array gamma_bar = -right_cosine * rho;
    const Array right = phi - right_sine * rho * z;
    now[kXnorm] = sqrt(x_squares + square(right / gamma_bar));
    const Array gamma = hypot(gamma_bar, theta);
    right_cosine = gamma_bar / gamma;
    right_sine = theta / gamma;
    z = right / gamma;
    x_squares = x_squares + square(z);
    now[kAcond] = now[kAnorm] * sqrt(direction_squares);
    now[kR1norm] = now[kR2norm] = sqrt(square(phi_bar) + damped_squares);
    if (settings.damp > 0) {
      const Array undamped = square(now[kR2norm]) - damp * damp * x_squares;
      now[kR1norm] = copysign(sqrt(abs(undamped)), undamped);
    }
    compute({now[kXnorm], right_cosine, right_sine, z, x_squares, now[kR2norm], now[kR1norm]});
    now[kItn] = report[kItn] + 1;
    now[kIstop] = reason_to_stop(now, b_norm, settings, step == end);
    for (int field = 0; field < kFields; ++field)
      report[field] = where(is_running, now[field], report[field]);
    std::apply([](const auto&... fields) { compute({fields...}); }, report);
    if (pace.is_due(step) && read_real(report[kIstop]) != 0) break;
  }
  const std::vector<double> seen = read_reals(stack(report));
  return {x,
          variances,
          {.istop = static_cast<int64_t>(seen[kIstop]),
           .itn = static_cast<int64_t>(seen[kItn]),
           .r1norm = seen[kR1norm],
           .r2norm = seen[kR2norm],
           .anorm = seen[kAnorm],
           .acond = seen[kAcond],
           .arnorm = seen[kArnorm],
           .xnorm = seen[kXnorm]}};
}

}  // namespace rill::ops
