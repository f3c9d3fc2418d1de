// Generated from spec/ by tools/generate. Do not edit.
#include "api/call.hpp"
#include "ops/special.hpp"

using namespace rill;
using namespace rill::api;

rill_status rill_special_gamma(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_gamma(x_found), true);
  });
}

rill_status rill_special_gammaln(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_gammaln(x_found), true);
  });
}

rill_status rill_special_gammasgn(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_gammasgn(x_found), true);
  });
}

rill_status rill_special_digamma(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_digamma(x_found), true);
  });
}

rill_status rill_special_polygamma(rill_array* result, rill_array n, rill_array x,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& n_found = call.array(n, "n");
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_polygamma(n_found, x_found), true);
  });
}

rill_status rill_special_beta(rill_array* result, rill_array a, rill_array b,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& a_found = call.array(a, "a");
    auto&& b_found = call.array(b, "b");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_beta(a_found, b_found), true);
  });
}

rill_status rill_special_betaln(rill_array* result, rill_array a, rill_array b,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& a_found = call.array(a, "a");
    auto&& b_found = call.array(b, "b");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_betaln(a_found, b_found), true);
  });
}

rill_status rill_special_binom(rill_array* result, rill_array n, rill_array k,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& n_found = call.array(n, "n");
    auto&& k_found = call.array(k, "k");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_binom(n_found, k_found), true);
  });
}

rill_status rill_special_gammainc(rill_array* result, rill_array a, rill_array x,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& a_found = call.array(a, "a");
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_gammainc(a_found, x_found), true);
  });
}

rill_status rill_special_gammaincc(rill_array* result, rill_array a, rill_array x,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& a_found = call.array(a, "a");
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_gammaincc(a_found, x_found), true);
  });
}

rill_status rill_special_betainc(rill_array* result, rill_array a, rill_array b, rill_array x,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& a_found = call.array(a, "a");
    auto&& b_found = call.array(b, "b");
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_betainc(a_found, b_found, x_found), true);
  });
}

rill_status rill_special_erf(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_erf(x_found), true);
  });
}

rill_status rill_special_erfc(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_erfc(x_found), true);
  });
}

rill_status rill_special_erfcx(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_erfcx(x_found), true);
  });
}

rill_status rill_special_erfinv(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_erfinv(x_found), true);
  });
}

rill_status rill_special_erfcinv(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_erfcinv(x_found), true);
  });
}

rill_status rill_special_ndtr(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_ndtr(x_found), true);
  });
}

rill_status rill_special_ndtri(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_ndtri(x_found), true);
  });
}

rill_status rill_special_log_ndtr(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_log_ndtr(x_found), true);
  });
}

rill_status rill_special_expit(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_expit(x_found), true);
  });
}

rill_status rill_special_logit(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_logit(x_found), true);
  });
}

rill_status rill_special_log_expit(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_log_expit(x_found), true);
  });
}

rill_status rill_special_xlogy(rill_array* result, rill_array x, rill_array y,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& y_found = call.array(y, "y");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_xlogy(x_found, y_found), true);
  });
}

rill_status rill_special_xlog1py(rill_array* result, rill_array x, rill_array y,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& y_found = call.array(y, "y");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_xlog1py(x_found, y_found), true);
  });
}

rill_status rill_special_entr(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_entr(x_found), true);
  });
}

rill_status rill_special_rel_entr(rill_array* result, rill_array x, rill_array y,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& y_found = call.array(y, "y");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_rel_entr(x_found, y_found), true);
  });
}

rill_status rill_special_kl_div(rill_array* result, rill_array x, rill_array y,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& y_found = call.array(y, "y");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_kl_div(x_found, y_found), true);
  });
}

rill_status rill_special_j0(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_j0(x_found), true);
  });
}

rill_status rill_special_j1(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_j1(x_found), true);
  });
}

rill_status rill_special_y0(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_y0(x_found), true);
  });
}

rill_status rill_special_y1(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_y1(x_found), true);
  });
}

rill_status rill_special_i0(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_i0(x_found), true);
  });
}

rill_status rill_special_i1(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_i1(x_found), true);
  });
}

rill_status rill_special_k0(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_k0(x_found), true);
  });
}

rill_status rill_special_k1(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_k1(x_found), true);
  });
}

rill_status rill_special_i0e(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_i0e(x_found), true);
  });
}

rill_status rill_special_i1e(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_i1e(x_found), true);
  });
}

rill_status rill_special_jv(rill_array* result, rill_array v, rill_array z,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& v_found = call.array(v, "v");
    auto&& z_found = call.array(z, "z");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_jv(v_found, z_found), true);
  });
}

rill_status rill_special_iv(rill_array* result, rill_array v, rill_array z,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& v_found = call.array(v, "v");
    auto&& z_found = call.array(z, "z");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_iv(v_found, z_found), true);
  });
}

rill_status rill_special_exp1(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_exp1(x_found), true);
  });
}

rill_status rill_special_expi(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_expi(x_found), true);
  });
}

rill_status rill_special_sici(rill_array* si, rill_array* ci, rill_array x,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::special_sici(x_found, call.request({si, ci}));
    call.finish_all({{si, &found.si}, {ci, &found.ci}});
  });
}

rill_status rill_special_zeta(rill_array* result, rill_array x, rill_array q,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& q_found = call.optional_array(q, "q");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_zeta(x_found, q_found), true);
  });
}

rill_status rill_special_lambertw(rill_array* result, rill_array z, rill_array k,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& z_found = call.array(z, "z");
    auto&& k_found = call.array(k, "k");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_lambertw(z_found, k_found), true);
  });
}

rill_status rill_special_ellipk(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_ellipk(x_found), true);
  });
}

rill_status rill_special_ellipe(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_ellipe(x_found), true);
  });
}

rill_status rill_special_softmax(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_softmax(x_found, axes_argument(axes, count, "axes")));
  });
}

rill_status rill_special_log_softmax(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_log_softmax(x_found, axes_argument(axes, count, "axes")));
  });
}

rill_status rill_special_logsumexp(rill_array* result, rill_array a, const int32_t* axes,
    int32_t count, rill_array b, bool keepdims, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& a_found = call.array(a, "a");
    auto&& b_found = call.optional_array(b, "b");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::special_logsumexp(a_found, axes_argument(axes, count, "axes"), b_found,
        keepdims));
  });
}

rill_status rill_special_signed_logsumexp(rill_array* logarithm, rill_array* sign, rill_array a,
    const int32_t* axes, int32_t count, rill_array b, bool keepdims, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& a_found = call.array(a, "a");
    auto&& b_found = call.optional_array(b, "b");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::special_signed_logsumexp(a_found, axes_argument(axes, count, "axes"),
        b_found, keepdims);
    call.finish_all({{logarithm, &found.logarithm}, {sign, &found.sign}});
  });
}
