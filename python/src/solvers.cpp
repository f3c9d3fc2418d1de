// The iterative solvers, whose operators and monitors may be the user's Python.
#include <deque>
#include <exception>

#include "call.hpp"
#include "topics.hpp"

namespace rill::python {
namespace {

// One call of a solver. An operator is None, or (rows, columns, data, indices, indptr, apply,
// apply_adjoint, dtype) with None for what it lacks. All arrays are Rill's already.
class SolverCall {
 public:
  static rill_array array(nb::handle x) {
    return x.is_none() ? 0 : array_handle(required_array(x));
  }

  const rill_linear_operator* linear_operator(nb::handle parts) {
    if (parts.is_none()) return nullptr;
    Functions& own = functions_.emplace_back(Functions{this, parts[5], parts[6]});
    return &operators_.emplace_back(rill_linear_operator{
        .size = sizeof(rill_linear_operator),
        .rows = integer_of(parts[0]),
        .columns = integer_of(parts[1]),
        .data = array(parts[2]),
        .indices = array(parts[3]),
        .indptr = array(parts[4]),
        .apply = own.first.is_none() ? nullptr : apply<&Functions::first>,
        .apply_adjoint = own.second.is_none() ? nullptr : apply<&Functions::second>,
        .context = &own,
        .dtype = dtype_of(parts[7])});
  }

  void set_monitor(rill_solver_settings& settings, nb::handle monitor) {
    if (monitor.is_none()) return;
    settings.context = &functions_.emplace_back(Functions{this, nb::borrow(monitor), {}});
    settings.monitor = [](rill_array value, void* context) {
      return guard(context, [&](Functions& own) { own.first(lent(value)); });
    };
  }

  void check(rill_status status) const {
    if (failure_) std::rethrow_exception(failure_);
    if (status != RILL_OK) raise_status(status);
  }

 private:
  struct Functions {
    SolverCall* call;
    nb::object first, second;
  };

  static nb::object lent(rill_array x) { return wrap_value(query(rill_retain, x)); }

  template <class Body>
  static rill_status guard(void* context, const Body& body) {
    Functions& own = *static_cast<Functions*>(context);
    const nb::gil_scoped_acquire gil;
    try {
      body(own);
      return RILL_OK;
    } catch (...) {
      own.call->failure_ = std::current_exception();
      return RILL_ERROR_CALLBACK;
    }
  }

  template <nb::object Functions::*kFunction>
  static rill_status apply(rill_array* result, rill_array x, void* context) {
    return guard(context, [&](Functions& own) {
      const nb::object y = (own.*kFunction)(lent(x));
      *result = query(rill_retain, array_handle(required_array(y)));
    });
  }

  std::deque<Functions> functions_;
  std::deque<rill_linear_operator> operators_;
  std::exception_ptr failure_;
};

nb::tuple sparse_solve(int32_t method, nb::handle a, nb::handle b, nb::handle x0,
                       nb::handle preconditioner, double rtol, double atol, double shift,
                       int64_t maxiter, int64_t restart, nb::handle monitor, int32_t flags) {
  SolverCall call;
  rill_solver_settings settings{sizeof settings, rtol, atol, shift, maxiter, restart};
  settings.flags = flags;
  call.set_monitor(settings, monitor);
  rill_array x = 0;
  int64_t info = 0;
  call.check(try_invoke(rill_sparse_solve, &x, &info, method, call.linear_operator(a),
                        SolverCall::array(b), SolverCall::array(x0),
                        call.linear_operator(preconditioner), &settings, nullptr));
  return nb::make_tuple(wrap_value(x), info);
}

nb::tuple sparse_lsqr(nb::handle a, nb::handle b, nb::handle x0, double damp, double atol,
                      double btol, double conlim, int64_t maxiter, bool wants_variances) {
  SolverCall call;
  rill_array x = 0;
  rill_array variances = 0;
  rill_lsqr_report report{.size = sizeof report};
  call.check(try_invoke(rill_sparse_lsqr, &x, wants_variances ? &variances : nullptr, &report,
                        call.linear_operator(a), SolverCall::array(b), SolverCall::array(x0), damp,
                        atol, btol, conlim, maxiter, nullptr));
  return nb::make_tuple(wrap_value(x), report.istop, report.itn, report.r1norm, report.r2norm,
                        report.anorm, report.acond, report.arnorm, report.xnorm,
                        wants_variances ? wrap_value(variances) : nb::none());
}

nb::tuple sparse_eigsh(nb::handle a, nb::handle metric, int64_t k, int32_t which, nb::handle v0,
                       int64_t ncv, int64_t maxiter, double tol) {
  SolverCall call;
  rill_array values = 0;
  rill_array vectors = 0;
  int64_t converged = 0;
  call.check(try_invoke(rill_sparse_eigsh, &values, &vectors, &converged, call.linear_operator(a),
                        call.linear_operator(metric), k, which, SolverCall::array(v0), ncv, maxiter,
                        tol, nullptr));
  return nb::make_tuple(wrap_value(values), wrap_value(vectors));
}

nb::tuple sparse_svds(nb::handle a, int64_t k, bool smallest, nb::handle v0, int64_t ncv,
                      int64_t maxiter, double tol) {
  SolverCall call;
  rill_array u = 0;
  rill_array s = 0;
  rill_array vh = 0;
  call.check(try_invoke(rill_sparse_svds, &u, &s, &vh, call.linear_operator(a), k, smallest,
                        SolverCall::array(v0), ncv, maxiter, tol, nullptr));
  return nb::make_tuple(wrap_value(u), wrap_value(s), wrap_value(vh));
}

}  // namespace

void bind_solvers(nb::module_& module) {
  define_taking_none(module, "sparse_solve", sparse_solve);
  define_taking_none(module, "sparse_lsqr", sparse_lsqr);
  define_taking_none(module, "sparse_eigsh", sparse_eigsh);
  define_taking_none(module, "sparse_svds", sparse_svds);
}

}  // namespace rill::python
