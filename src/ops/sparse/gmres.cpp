// Saad and Schultz's GMRES with restarts, preconditioned from the left.
#include <cmath>

#include "ops/reduce.hpp"
#include "ops/shape.hpp"
#include "ops/sparse/iteration.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

constexpr int64_t kUsualRestart = 20;

// The steps between two restarts. Givens's rotations would take a kernel each, so their product is
// kept instead: `rotations_` has its finished rows, and `open_row_` the one that the next changes.
class GmresCycle {
 public:
  GmresCycle(const SquareSystem& system, const Array& basis, const Array& residual, double target)
      : system_(system),
        basis_(basis),
        size_(basis.shape()[0]),
        target_(target),
        hessenberg_(stored(zeros(basis.dtype, {size_ - 1, size_}))),
        rotations_(stored(zeros(basis.dtype, {size_ - 1, size_}))),
        pivots_(stored(zeros(real_type(basis.dtype), {size_ - 1}))),
        open_row_(convert(iota(size_) == 0, basis.dtype)) {
    const Array start = system.preconditioned(residual);
    estimate_ = start_norm_ = vector_length(start);
    compute({start, start_norm_, open_row_});
    store(basis_(0), start * (1 / start_norm_));
  }

  void step(int64_t column) {
    const Slice known{.stop = column + 1};
    Array w = system_.preconditioned(system_.a(basis_(column)));
    const Array before = vector_length(w);
    // Classical Gram-Schmidt is two products, and twice is as good as the modified kind.
    const Array first = project_out(w, basis_(known), basis_(known));
    const Array h = first + project_out(w, basis_(known), basis_(known));
    const Array after = vector_length(w);
    const Array is_exhausted = after <= precision_of(w.dtype) * before;
    const Array below = where(is_exhausted, 0, after);
    compute({w, is_exhausted, below});
    store(basis_(column + 1), w * where(is_exhausted, 0, 1 / below));
    store(hessenberg_(column, known), h);
    store(hessenberg_(column, column + 1), convert(below, w.dtype));

    const Array diagonal = sum(open_row_(known) * hessenberg_(column, known));
    const Array pivot = hypot(abs(diagonal), below);
    const Array cosine = where(pivot == 0, 1, diagonal / pivot);
    const Array sine = where(pivot == 0, 0, below / pivot);
    compute({pivot, cosine, sine});
    const Array is_next = iota(size_) == column + 1;
    store(pivots_(column), pivot);
    store(rotations_(column), where(is_next, sine, conj_view(cosine) * open_row_));
    open_row_ = where(is_next, cosine, -sine * open_row_);
    compute({open_row_});

    taken_ = where(has_ended_, taken_, column + 1);
    estimate_ = where(has_ended_, estimate_, start_norm_ * abs(open_row_(0)));
    is_exhausted_ = where(has_ended_, is_exhausted_, is_exhausted);
    has_ended_ = has_ended_ | is_exhausted_ | (convert(estimate_, widest_float()) <= target_);
    compute({taken_, estimate_, is_exhausted_, has_ended_});
  }

  const Array& estimate() const { return estimate_; }
  bool has_ended() const { return read_integer(has_ended_) != 0; }
  bool is_exhausted() const { return read_integer(is_exhausted_) != 0; }
  int64_t taken() const { return read_integer(taken_); }

  Array correction(int64_t taken) const {
    const Slice used{.stop = taken};
    const Array is_null = pivots_(used) == 0;
    const Array triangle =
        where(iota(taken)(kAll, kNewAxis) == iota(taken), where(is_null, 1, pivots_(used)),
              matmul(rotations_(used), matrix_transpose(hessenberg_(used))));
    const Array right = where(is_null, 0, start_norm_ * rotations_(used, 0));
    return matmul(solve_triangular(triangle, right, true), basis_(used));
  }

 private:
  const SquareSystem& system_;
  const Array& basis_;
  int64_t size_;
  double target_;
  Array hessenberg_;  // a row for each column
  Array rotations_, pivots_, open_row_, start_norm_, estimate_;
  Array taken_ = stored(constant(0, RILL_INT64));
  Array is_exhausted_ = stored(constant(false, RILL_BOOL));
  Array has_ended_ = is_exhausted_;
};

}  // namespace

Solution generalised_minimal_residuals(const SquareSystem& system) {
  const rill_solver_settings& settings = system.settings;
  const int64_t n = system.a.rows();
  const int64_t restart = std::min(settings.restart > 0 ? settings.restart : kUsualRestart, n);
  const bool shows_residual =
      system.monitor && (settings.flags & RILL_SOLVER_MONITOR_RESIDUAL) != 0;
  const bool counts_inner = (settings.flags & RILL_SOLVER_COUNT_INNER) != 0;
  Array x = system.x;
  Array r = system.residual;
  double norm = read_real(vector_length(r));
  if (norm < system.tolerance || norm == 0) return {x};

  // A cycle sees only the preconditioned residual, so its target adapts to how the true one fares.
  double caution = 1;
  double target = read_real(vector_length(system.preconditioned(system.b))) *
                  std::min(1.0, system.tolerance / system.b_norm);
  const Array basis = new_array(x.dtype, {restart + 1, n});
  Pace pace(system.a, shows_residual);
  for (int64_t left = settings.maxiter; left > 0;) {
    GmresCycle cycle(system, basis, r, target);
    for (int64_t column = 0; column < (counts_inner ? std::min(restart, left) : restart);
         ++column) {
      cycle.step(column);
      if (shows_residual) system.monitor(cycle.estimate() / system.b_norm);
      if (pace.is_due(column + 1) && cycle.has_ended()) break;
    }
    const int64_t taken = cycle.taken();
    left -= counts_inner ? taken : 1;
    x = x + cycle.correction(taken);
    r = system.b - system.a(x);
    const double previous = std::exchange(norm, read_real(vector_length(r)));
    if (system.monitor && !shows_residual) system.monitor(x);
    if (norm <= system.tolerance || std::isnan(norm)) break;
    // With no direction left, a restart can only mend rounding, and is tried while that helps.
    if (cycle.is_exhausted() && !(norm < previous)) break;
    const double estimate = read_real(cycle.estimate());
    caution = estimate <= target ? std::max(precision_of(x.dtype), caution / 4)
                                 : std::min(1.0, 1.5 * caution);
    target = estimate * std::min(caution, system.tolerance / norm);
  }
  return {x, norm <= system.tolerance ? 0 : settings.maxiter};
}

}  // namespace rill::ops
