// Wu and Simon's thick-restart Lanczos method. The host only picks which Ritz pairs to keep.
#include <cmath>
#include <numeric>

#include "ops/index.hpp"
#include "ops/shape.hpp"
#include "ops/sort.hpp"
#include "ops/sparse/iteration.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

constexpr int64_t kLeastUsualBasis = 20;
// A pair beyond the wanted ones is settled once its residual is this share of its distance to them.
constexpr double kSettledShare = 1e-3;
constexpr int64_t kLeastSearchCycles = 10;
// What a projection leaves is rounding, unless it is so many roundings long.
constexpr double kLeastRoundings = 1024;

// Values from -1/2 to 1/2, by SplitMix64's mixing of each position.
Array scrambled(int64_t length, uint64_t draw, rill_dtype dtype) {
  const auto word = [](uint64_t value) { return constant(value, RILL_UINT64); };
  Array bits =
      (convert(iota(length), RILL_UINT64) + word(draw * length + 1)) * word(0x9e3779b97f4a7c15);
  bits = (bits ^ (bits >> word(30))) * word(0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> word(27))) * word(0x94d049bb133111eb);
  return convert(convert(bits >> word(40), RILL_FLOAT32) * 0x1p-24 - 0.5, dtype);
}

// The projected matrix's eigenpairs, as the host sees them.
struct RitzPairs {
  Eigenpairs small;
  std::vector<double> values, residuals;
  double reach() const { return std::max(-values.front(), values.back()); }
};

// An orthonormal basis, and the matrix projected on it. That has a diagonal, and one element below
// it in each column: in the row after the kept pairs for those, and in the next row for the rest.
// The basis is also orthogonal to some frozen eigenvectors, which come before it in memory.
class LanczosBasis {
 public:
  LanczosBasis(const LinearOperator& a, const LinearOperator* metric, int64_t size,
               const Array& frozen)
      : a_(a),
        metric_(metric),
        size_(size),
        frozen_(frozen.shape()[0]),
        draws_(static_cast<uint64_t>(frozen_) << 20),
        all_(new_array(frozen.dtype, {frozen_ + size + 1, a.rows()})),
        all_duals_(metric != nullptr ? new_array(frozen.dtype, all_.shape()) : all_),
        basis_(all_(Slice{.start = frozen_})),
        duals_(all_duals_(Slice{.start = frozen_})),
        diagonal_(stored(zeros(widest_float(), {size}))),
        below_(stored(zeros(widest_float(), {size}))) {
    for (int64_t i = 0; i < frozen_; ++i) append(i - frozen_, frozen(i));
  }

  void start_from(const Array& v0) {
    if (frozen_ > 0) return append_noise(0);
    if (!(read_real(append(0, in_range(v0 ? v0 : noise()))) > 0))
      fail(RILL_ERROR_ARGUMENT, "the starting vector is zero or not finite");
  }

  RitzPairs fill() {
    for (int64_t j = kept_; j < size_; ++j) extend(j);
    const Array column = iota(size_);
    const Array row = column(kAll, kNewAxis);
    RitzPairs pairs{
        eigh(where(row == column, diagonal_, where(row == maximum(column + 1, kept_), below_, 0)))};
    const std::vector<double> seen =
        read_reals(concat(std::array{pairs.small.values, abs(couplings(pairs))}));
    pairs.values.assign(seen.begin(), seen.begin() + size_);
    pairs.residuals.assign(seen.begin() + size_, seen.end());
    return pairs;
  }

  // With the vectors as rows.
  Eigenpairs picked(const RitzPairs& pairs, std::span<const int64_t> chosen) const {
    const Array places = uploaded(chosen);
    return {take(pairs.small.values, places, 0), combined(pairs, places, basis_)};
  }

  // Pairs that have converged are uncoupled from the next vector, which can then be a new one.
  void restart(const RitzPairs& pairs, std::span<const int64_t> chosen, bool has_converged) {
    kept_ = std::ssize(chosen);
    const Slice kept{.stop = kept_};
    const Array places = uploaded(chosen);
    const Array coupled = take(couplings(pairs), places, 0);
    store(below_(kept), has_converged ? constant(0, below_.dtype) : coupled);
    store(diagonal_(kept), take(pairs.small.values, places, 0));
    const auto rotate = [&](const Array& rows) {
      store(rows(kept), combined(pairs, places, rows));
      store(rows(kept_), rows(size_));
    };
    rotate(basis_);
    if (metric_ != nullptr) rotate(duals_);
    if (has_converged) append_noise(kept_);
  }

 private:
  static Array uploaded(std::span<const int64_t> places) {
    return upload(places.data(), RILL_INT64, {std::ssize(places)});
  }
  Array couplings(const RitzPairs& pairs) const { return pairs.small.vectors(-1) * below_(-1); }
  Array combined(const RitzPairs& pairs, const Array& places, const Array& rows) const {
    const Array weights = convert(take(pairs.small.vectors, places, 1), rows.dtype);
    return matmul(matrix_transpose(weights), rows(Slice{.stop = size_}));
  }
  Array noise() { return scrambled(a_.rows(), draws_++, basis_.dtype); }
  // A metric that is singular does not see what lies outside the operator's range.
  Array in_range(const Array& v) const { return metric_ != nullptr ? a_(v) : v; }

  // Gives the length that it had.
  Array append(int64_t j, const Array& w) {
    const Array dual = metric_ != nullptr ? (*metric_)(w) : w;
    Array length = metric_ != nullptr ? sqrt(abs(inner_product(w, dual))) : vector_length(w);
    compute({w, dual, length});
    store(all_(frozen_ + j), w / length);
    if (metric_ != nullptr) store(all_duals_(frozen_ + j), dual / length);
    return length;
  }

  // Takes out the rows from `first` up to `end`, and gives the real part along the last.
  Array project(Array& w, int64_t first, int64_t end) const {
    const Slice rows{frozen_ + first, frozen_ + end};
    return real(project_out(w, all_(rows), all_duals_(rows))(-1));
  }

  void append_noise(int64_t j) {
    Array w = frozen_ > 0 ? noise() : in_range(noise());
    for (int pass = 0; pass < 2; ++pass) project(w, -frozen_, j);
    append(j, w);
  }

  void extend(int64_t j) {
    Array w = a_(basis_(j));
    const Array whole = vector_length(w);
    const Array nearby = project(w, j == kept_ ? 0 : j - 1, j + 1);
    const Array rest = vector_length(w);
    compute({w, whole, rest});
    store(diagonal_(j), convert(nearby + project(w, -frozen_, j + 1), diagonal_.dtype));
    if (frozen_ + j + 1 == a_.rows()) return;
    // If nothing but rounding is left, the basis goes on in any new direction.
    const Array is_exhausted =
        vector_length(w) <= precision_of(w.dtype) * maximum(whole, kLeastRoundings * rest);
    compute({w, is_exhausted});
    const Array other = noise();
    if (!looks_are_free() || read_integer(is_exhausted) != 0) w = where(is_exhausted, other, w);
    project(w, -frozen_, j + 1);
    store(below_(j), convert(where(is_exhausted, 0, append(j + 1, w)), below_.dtype));
  }

  const LinearOperator& a_;
  const LinearOperator* metric_;
  int64_t size_;
  int64_t frozen_;
  int64_t kept_ = 0;
  uint64_t draws_;
  Array all_, all_duals_, basis_, duals_, diagonal_, below_;
};

double merit_of(double value, rill_spectrum_part which) {
  const bool is_of_magnitude =
      which == RILL_SPECTRUM_LARGEST_MAGNITUDE || which == RILL_SPECTRUM_SMALLEST_MAGNITUDE;
  return is_of_magnitude ? std::abs(value) : value;
}

// The places of ascending values, with the most wanted first.
std::vector<int64_t> ranking(const std::vector<double>& values, rill_spectrum_part which) {
  const int64_t count = std::ssize(values);
  std::vector<int64_t> order(count);
  if (which == RILL_SPECTRUM_BOTH_ENDS) {
    for (int64_t i = 0; i < count; ++i) order[i] = i % 2 == 0 ? count - 1 - i / 2 : i / 2;
    return order;
  }
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int64_t i) { return merit_of(values[i], which); });
  if (which == RILL_SPECTRUM_LARGEST_MAGNITUDE || which == RILL_SPECTRUM_LARGEST)
    std::ranges::reverse(order);
  return order;
}

void complete(LanczosSettings& settings, int64_t n) {
  if (settings.k <= 0 || settings.k >= n)
    fail(RILL_ERROR_ARGUMENT, "k is ", settings.k, ", and must be from 1 to ", n - 1);
  if (settings.ncv == 0) settings.ncv = std::max(2 * settings.k + 1, kLeastUsualBasis);
  settings.ncv = std::min(settings.ncv, n);
  if (settings.ncv <= settings.k)
    fail(RILL_ERROR_ARGUMENT, "ncv is ", settings.ncv, ", and must be more than k");
  if (non_negative(settings.maxiter, "maxiter") == 0) settings.maxiter = 10 * n;
  if (!std::isfinite(settings.tol)) fail(RILL_ERROR_ARGUMENT, "tol is not finite");
}

// The converged pairs, if any, that lie so far above some wanted one that their rounding drowns it.
std::vector<int64_t> dominant_pairs(const RitzPairs& pairs, std::span<const int64_t> wanted,
                                    double precision) {
  std::vector<int64_t> order = ranking(pairs.values, RILL_SPECTRUM_LARGEST_MAGNITUDE);
  const auto size = [&](int64_t i) { return std::abs(pairs.values[i]); };
  const double drop = std::pow(precision, 0.25);
  for (size_t count = 1; count < order.size() && count <= wanted.size(); ++count) {
    const int64_t last = order[count - 1];
    if (pairs.residuals[last] > precision * pairs.reach()) break;
    if (!(size(order[count]) < drop * size(last))) continue;
    if (std::ranges::all_of(wanted, [&](int64_t i) { return size(i) >= size(last); })) break;
    order.resize(count);
    return order;
  }
  return {};
}

// With the vectors as rows. If `are_dominant`, the wanted pairs are still to be found.
struct LanczosOutcome {
  Eigenpairs pairs;
  bool are_dominant = false;
  int64_t wanted_among_them = 0;
};

// One starting vector meets only one eigenvector of a repeated eigenvalue. So once the wanted pairs
// have converged, a search from a new vector goes on until the pairs next to them have settled. If
// it changes what is wanted, another follows.
LanczosOutcome converge(LanczosBasis& basis, const LanczosSettings& settings, bool spans_all,
                        double precision, Pace& pace) {
  const int64_t k = settings.k;
  const int64_t guards = settings.which == RILL_SPECTRUM_BOTH_ENDS ? 2 : 1;
  const bool can_search = !spans_all && settings.ncv >= k + guards + 2;
  const int64_t spare = std::max((settings.ncv - k) * 2 / 5, can_search ? guards : 0);
  std::vector<double> locked;  // the merits of the wanted pairs as the latest search began
  int64_t search_cycles = 0;
  int64_t search_end = 0;
  for (int64_t cycle = 1;; ++cycle) {
    pace.is_due(cycle);
    const RitzPairs pairs = basis.fill();
    const std::vector<int64_t> order = ranking(pairs.values, settings.which);
    const auto wanted = std::span(order).first(k);
    if (const auto dominant = dominant_pairs(pairs, wanted, precision); !dominant.empty()) {
      const auto is_wanted = [&](int64_t i) { return std::ranges::count(wanted, i) > 0; };
      return {basis.picked(pairs, dominant), true, std::ranges::count_if(dominant, is_wanted)};
    }
    const auto allowance = [&](double value) {
      return std::max(settings.tol * std::abs(value), precision * pairs.reach());
    };
    std::vector<int64_t> converged;
    std::vector<double> merits;
    for (const int64_t i : wanted) {
      if (pairs.residuals[i] <= allowance(pairs.values[i])) converged.push_back(i);
      merits.push_back(merit_of(pairs.values[i], settings.which));
    }
    const auto is_settled = [&](int64_t i) {
      double gap = HUGE_VAL;
      for (const double merit : merits)
        gap = std::min(gap, std::abs(merit - merit_of(pairs.values[i], settings.which)));
      return pairs.residuals[i] <= std::max(kSettledShare * gap, allowance(pairs.values[i]));
    };
    const bool has_converged = std::ssize(converged) == k;
    const bool is_unchanged = std::ranges::equal(merits, locked, [&](double now, double then) {
      return std::abs(now - then) <= 64 * allowance(now);
    });
    const bool is_final =
        !can_search ||
        (is_unchanged && (cycle >= search_end ||
                          std::ranges::all_of(std::span(order).subspan(k, guards), is_settled)));
    if ((has_converged && is_final) || cycle >= settings.maxiter)
      return {basis.picked(pairs, converged)};
    const bool starts_search = has_converged && !is_unchanged;
    if (starts_search) {
      if (locked.empty()) search_cycles = cycle + kLeastSearchCycles;
      search_end = cycle + search_cycles;
      locked = merits;
    }
    basis.restart(pairs, std::span(order).first(starts_search ? k : k + spare), starts_search);
  }
}

// The `count` most wanted, ascending, with the vectors as columns.
Eigenpairs most_wanted(const Eigenpairs& rows, int64_t count, rill_spectrum_part which) {
  const Array ascending = argsort(rows.values);
  std::vector<int64_t> order = ranking(read_reals(take(rows.values, ascending, 0)), which);
  order.resize(count);
  std::ranges::sort(order);
  const Array places = take(ascending, upload(order.data(), RILL_INT64, {count}), 0);
  return {convert(take(rows.values, places, 0), real_type(rows.vectors.dtype)),
          matrix_transpose(take(rows.vectors, places, 0))};
}

}  // namespace

// Pairs that dwarf the rest, as near a shift, are frozen, and the method starts again without them.
Eigenpairs eigsh(LinearOperator a, std::optional<LinearOperator> metric, LanczosSettings settings) {
  const int64_t n = a.rows();
  a.check_square(n);
  check_shape({n}, size_of(RILL_COMPLEX128));
  complete(settings, n);
  rill_dtype dtype = iteration_type(a.dtype());
  if (metric) {
    metric->check_square(n);
    if (is_complex(metric->dtype())) dtype = promote(dtype, RILL_COMPLEX64);
    metric->prepare(dtype);
  }
  a.prepare(dtype);
  const Array v0 = settings.v0 ? system_vector(settings.v0, n, dtype, "v0") : Array();
  const int64_t k = settings.k;
  Pace pace(a, true);
  Eigenpairs found{zeros(widest_float(), {0}), zeros(dtype, {0, n})};
  for (;;) {
    const int64_t room = n - found.values.size();
    settings.ncv = std::min(settings.ncv, room);
    settings.k = std::min(settings.k, room);
    LanczosBasis basis(a, metric ? &*metric : nullptr, settings.ncv, found.vectors);
    basis.start_from(v0);
    const LanczosOutcome outcome =
        converge(basis, settings, settings.ncv == room, precision_of(dtype), pace);
    const Eigenpairs& more = outcome.pairs;
    found = {concat(std::array{found.values, more.values}),
             concat(std::array{found.vectors, more.vectors})};
    if (!outcome.are_dominant) {
      const int64_t missing = settings.k - more.values.size();
      return most_wanted(found, std::max<int64_t>(k - missing, 0), settings.which);
    }
    if (settings.which != RILL_SPECTRUM_BOTH_ENDS) settings.k -= outcome.wanted_among_them;
  }
}

void require_convergence(const Eigenpairs& found, int64_t k) {
  if (found.values.size() == k) return;
  fail({RILL_ERROR_LINALG, RILL_KIND_NOT_CONVERGED, found.values.size(), k}, "only ",
       found.values.size(), " of ", k, " eigenvectors converged");
}

Svd svds(LinearOperator a, LanczosSettings settings) {
  const rill_dtype dtype = iteration_type(a.dtype());
  a.prepare(dtype);
  const bool is_wide = a.rows() < a.columns();
  const auto forth = [&](const Array& x) { return is_wide ? a.adjoint(x) : a(x); };
  const auto normal = [&](const Array& x) { return is_wide ? a(forth(x)) : a.adjoint(forth(x)); };
  const int64_t side = std::min(a.rows(), a.columns());
  settings.tol *= settings.tol;
  const LinearOperator gram(
      {.name = "a", .rows = side, .columns = side, .apply = normal, .dtype = dtype});
  const Eigenpairs pairs = eigsh(gram, std::nullopt, settings);
  require_convergence(pairs, settings.k);
  // The squares have lost the small values' digits, which a factorisation of the images restores.
  std::vector<Array> images;
  for (int64_t i = 0; i < settings.k; ++i) images.push_back(forth(pairs.vectors(kAll, i)));
  const Svd small = svd(stack(images, 1), false);
  const Array outer = small.u(kAll, kBackward);
  const Array inner = matmul(pairs.vectors, adjoint(small.vh(kBackward)));
  return {copy(is_wide ? inner : outer), copy(small.s(kBackward)),
          copy(adjoint(is_wide ? outer : inner))};
}

}  // namespace rill::ops
