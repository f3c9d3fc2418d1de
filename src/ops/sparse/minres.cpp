// Paige and Saunders's MINRES: Lanczos's recurrence, with a QR factorisation of its tridiagonal.
#include <cmath>

#include "ops/shape.hpp"
#include "ops/sparse/iteration.hpp"

namespace rill::ops {
namespace {

enum class MinresState : uint8_t { kRunning, kSolved, kOutOfSteps, kIndefinite };

Array as_array(MinresState state) { return constant(static_cast<int>(state), RILL_INT32); }

Array real_inner_product(const Array& a, const Array& b) {
  const Array product = inner_product(a, b);
  return is_complex(product.dtype) ? real_part(product) : product;
}

// Whether |B u|^2 is u . B B u, as it is for a Hermitian B.
bool acts_hermitian(const Array& u, const Array& once, const Array& twice) {
  const double precision = precision_of(u.dtype);
  const double squares = read_real(squared_length(once));
  const double gap = std::abs(squares - read_real(real_inner_product(u, twice)));
  return !(gap > (squares + precision) * std::cbrt(precision));
}

void check_symmetry(const SquareSystem& system, const Array& r, const Array& y) {
  const Array image = system.a(y);
  if (!acts_hermitian(y, image, system.a(image))) fail(RILL_ERROR_ARGUMENT, "non-symmetric matrix");
  if (!acts_hermitian(r, y, system.preconditioned(y)))
    fail(RILL_ERROR_ARGUMENT, "non-symmetric preconditioner");
}

}  // namespace

Solution minimal_residuals(const SquareSystem& system) {
  const rill_solver_settings& settings = system.settings;
  Array x = system.x;
  const double precision = precision_of(x.dtype);
  const auto number = [&](double value) { return stored(constant(value, real_type(x.dtype))); };
  // The last two vectors of the recurrence, and the last one preconditioned.
  Array latest = settings.shift == 0 ? system.residual : system.residual + settings.shift * x;
  Array earlier = latest;
  Array y = system.preconditioned(latest);
  compute({latest, y});
  const double start = read_real(real_inner_product(latest, y));
  if (start < 0) fail(RILL_ERROR_ARGUMENT, "indefinite preconditioner");
  if (start == 0) return {x};
  if ((settings.flags & RILL_SOLVER_CHECK_SYMMETRY) != 0) check_symmetry(system, latest, y);

  const double first_beta = std::sqrt(start);
  Array beta = number(first_beta);
  Array old_beta = number(0);
  Array cosine = number(-1);
  Array sine = number(0);
  Array next_delta = number(0);
  Array next_epsilon = number(0);
  Array residual_norm = number(first_beta);
  Array squares = number(0);  // of the tridiagonal's elements
  Array highest = number(0);
  Array lowest = number(HUGE_VAL);
  Array direction = stored(zeros(x.dtype, x.shape()));
  Array old_direction = direction;
  Array state = stored(as_array(MinresState::kRunning));
  const auto read_state = [&] { return static_cast<MinresState>(read_integer(state)); };
  Pace pace(system.a, static_cast<bool>(system.monitor));
  for (int64_t step = 1; step <= settings.maxiter; ++step) {
    const Array is_running = state == as_array(MinresState::kRunning);
    const Array inverse = where(is_running, 1 / beta, 0);
    const Array back = where(is_running & (old_beta > 0), beta / old_beta, 0);
    compute({is_running, inverse, back});
    const Array v = inverse * y;
    compute({v});
    const Array image = system.a(v) - settings.shift * v - back * earlier;
    const Array alpha = real_inner_product(v, image);
    compute({image, alpha});
    earlier = std::exchange(latest, image - alpha * inverse * latest);
    y = system.preconditioned(latest);
    const Array weighted = real_inner_product(latest, y);
    old_beta = std::exchange(beta, sqrt(weighted));
    compute({latest, y, weighted, beta});

    const Array epsilon = std::exchange(next_epsilon, sine * beta);
    const Array delta = cosine * next_delta + sine * alpha;
    const Array unrotated = sine * next_delta - cosine * alpha;
    next_delta = -cosine * beta;
    const Array gradient = hypot(unrotated, next_delta);
    const Array gamma = maximum(hypot(unrotated, beta), precision);
    cosine = unrotated / gamma;
    sine = beta / gamma;
    const Array phi = cosine * residual_norm;
    residual_norm = sine * residual_norm;
    squares = squares + (square(alpha) + square(old_beta) + square(beta));
    highest = maximum(highest, gamma);
    lowest = minimum(lowest, gamma);
    compute({next_epsilon, delta, next_delta, gradient, gamma, cosine, sine, phi, residual_norm,
             squares, highest, lowest});
    old_direction =
        std::exchange(direction, (v - epsilon * old_direction - delta * direction) * (1 / gamma));
    x = where(is_running, x + phi * direction, x);

    const Array a_norm = sqrt(squares);
    const Array scale = a_norm * vector_length(x);
    const Array error = where(scale == 0, HUGE_VAL, residual_norm / scale);
    const Array slope = where(a_norm == 0, HUGE_VAL, gradient / a_norm);
    Array is_solved = (error <= settings.rtol) | (slope <= settings.rtol) |
                      (scale * precision >= first_beta) | (highest / lowest >= 0.1 / precision);
    if (step == 1) is_solved = is_solved | (beta / first_beta <= 10 * precision);
    if (step < settings.maxiter) is_solved = is_solved | (1 + error <= 1) | (1 + slope <= 1);
    const Array is_last = step == settings.maxiter ? constant(true, RILL_BOOL)
                          : system.monitor         ? constant(false, RILL_BOOL)
                                                   : isnan(scale);
    const Array otherwise =
        where(is_last, as_array(MinresState::kOutOfSteps), as_array(MinresState::kRunning));
    const Array outcome = where(weighted < 0, as_array(MinresState::kIndefinite),
                                where(is_solved, as_array(MinresState::kSolved), otherwise));
    state = where(is_running, outcome, state);
    compute({direction, x, state});
    if (!pace.is_due(step)) continue;
    const MinresState seen = read_state();
    if (system.monitor && seen != MinresState::kIndefinite) system.monitor(x);
    if (seen != MinresState::kRunning) break;
  }
  const MinresState outcome = read_state();
  if (outcome == MinresState::kIndefinite) fail(RILL_ERROR_ARGUMENT, "non-symmetric matrix");
  return {x, outcome == MinresState::kOutOfSteps ? settings.maxiter : 0};
}

}  // namespace rill::ops
