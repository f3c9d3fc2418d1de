// Conjugate gradients, and van der Vorst's stabilised biconjugate gradients. Once a loop has ended,
// its step lengths are 0.
#include <cmath>

#include "ops/sparse/iteration.hpp"

namespace rill::ops {
namespace {

// How biconjugate gradients stand. The negative ones are SciPy's `info`.
constexpr int kIterating = 0;
constexpr int kConverged = 1;
constexpr int kSpoiled = 2;
constexpr int kRhoVanished = -10;
constexpr int kOmegaVanished = -11;

}  // namespace

// Besides the product, a step is three kernels: for alpha, for r with beta, and for x with p.
Solution conjugate_gradients(SquareSystem system) {
  Array x = std::move(system.x);
  Array r = std::move(system.residual);
  Array norm = vector_length(r);
  Array p = system.preconditioned(r);
  const auto weighted = [&](const Array& z, const Array& squares) {
    return system.preconditioner != nullptr ? inner_product(r, z) : squares;
  };
  Array rho = weighted(p, squared_length(r));
  compute({r, norm, p, rho});
  Pace pace(system.a, static_cast<bool>(system.monitor));
  int64_t end = system.settings.maxiter;
  for (int64_t step = 0; step < end; ++step) {
    if (pace.is_due(step) || step == end - 1) {
      const double seen = read_real(norm);
      if (seen < system.tolerance) return {x};
      // One more step spoils x as all the rest would.
      if (std::isnan(seen) && !system.monitor) end = step + 1;
    }
    const Array q = system.a(p);
    const Array has_ended = convert(norm, widest_float()) < system.tolerance;
    const Array alpha = where(has_ended, 0, rho / inner_product(p, q));
    compute({alpha});
    r = r - alpha * q;
    const Array squares = squared_length(r);
    norm = where(has_ended, norm, sqrt(squares));
    if (system.preconditioner != nullptr) compute({r, norm});
    const Array z = system.preconditioned(r);
    const Array previous = std::exchange(rho, weighted(z, squares));
    // Its kernel then stores the norm too.
    const Array beta = where(convert(norm, widest_float()) < system.tolerance, 0, rho / previous);
    compute({r, z, norm, rho, beta});
    x = x + alpha * p;
    p = z + beta * p;
    compute({x, p});
    if (system.monitor) system.monitor(x);
  }
  return {x, system.settings.maxiter};
}

Solution stabilised_biconjugate_gradients(SquareSystem system) {
  Array x = std::move(system.x);
  Array r = std::move(system.residual);
  const Array shadow = r;
  const double tiny = std::pow(precision_of(x.dtype), 2);
  Array state = stored(constant(kIterating, RILL_INT32));
  const auto end_if = [&](const Array& holds, int outcome) {
    state = where((state == kIterating) & holds, outcome, state);
  };
  const auto is_small = [&](const Array& v) {
    return convert(vector_length(v), widest_float()) < system.tolerance;
  };
  const auto while_iterating = [&](const Array& value) {
    Array gated = where(state == kIterating, value, 0);
    compute({state, gated});
    return gated;
  };
  Array p;
  Array v;
  Array rho;
  Array alpha;
  Array omega;
  Pace pace(system.a, static_cast<bool>(system.monitor));
  for (int64_t step = 0; step < system.settings.maxiter; ++step) {
    const Array previous = std::exchange(rho, inner_product(shadow, r));
    end_if(is_small(r), kConverged);
    end_if(abs(rho) < tiny, kRhoVanished);
    if (step > 0) {
      end_if(abs(omega) < tiny, kOmegaVanished);
      if (!system.monitor) end_if(isnan(omega), kSpoiled);
    }
    compute({r, rho, state});
    if (pace.is_due(step) && read_integer(state) != kIterating) break;
    p = step == 0 ? r : (p - omega * v) * while_iterating(rho / previous * (alpha / omega)) + r;
    const Array p_hat = system.preconditioned(p);
    v = system.a(p_hat);
    const Array along = inner_product(shadow, v);
    end_if(along == 0, kOmegaVanished);
    alpha = while_iterating(rho / along);
    const Array s = r - alpha * v;
    end_if(is_small(s), kConverged);
    compute({s, state});
    const Array s_hat = system.preconditioned(s);
    const Array t = system.a(s_hat);
    omega = while_iterating(inner_product(t, s) / squared_length(t));
    x = x + alpha * p_hat + omega * s_hat;
    r = s - omega * t;
    compute({x, r});
    if (!system.monitor) continue;
    if (read_integer(state) != kIterating) break;
    system.monitor(x);
  }
  const int64_t outcome = read_integer(state);
  return {x, outcome == kConverged ? 0 : outcome < 0 ? outcome : system.settings.maxiter};
}

}  // namespace rill::ops
