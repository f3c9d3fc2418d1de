// Generated from spec/ by tools/generate. Do not edit.
#include "api/call.hpp"
#include "ops/random.hpp"

using namespace rill;
using namespace rill::api;

rill_status rill_random_uniform(rill_array* result, rill_generator generator, rill_array low,
    rill_array high, rill_dtype dtype, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& low_found = call.optional_array(low, "low");
    auto&& high_found = call.optional_array(high, "high");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_uniform(generator_found, low_found, high_found,
        dtype_argument(dtype, "dtype"), shape_argument(rank, shape)));
  });
}

rill_status rill_random_normal(rill_array* result, rill_generator generator, rill_array mean,
    rill_array deviation, rill_dtype dtype, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& mean_found = call.optional_array(mean, "mean");
    auto&& deviation_found = call.optional_array(deviation, "deviation");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_normal(generator_found, mean_found, deviation_found,
        dtype_argument(dtype, "dtype"), shape_argument(rank, shape)));
  });
}

rill_status rill_random_integers(rill_array* result, rill_generator generator, rill_array low,
    rill_array high, bool endpoint, rill_dtype dtype, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& low_found = call.array(low, "low");
    auto&& high_found = call.array(high, "high");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_integers(generator_found, low_found, high_found, endpoint,
        dtype_argument(dtype, "dtype"), shape_argument(rank, shape)));
  });
}

rill_status rill_random_permutation(rill_array* result, rill_generator generator, int64_t count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_permutation(generator_found, count));
  });
}

rill_status rill_random_shuffled(rill_array* result, rill_generator generator, rill_array x,
    int32_t axis, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_shuffled(generator_found, x_found, axis));
  });
}

rill_status rill_random_permuted(rill_array* result, rill_generator generator, rill_array x,
    int32_t axis, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_permuted(generator_found, x_found, axis));
  });
}

rill_status rill_random_choice(rill_array* result, rill_generator generator, int64_t count,
    rill_array p, bool replace, int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& p_found = call.optional_array(p, "p");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_choice(generator_found, count, p_found, replace,
        shape_argument(rank, shape)));
  });
}

rill_status rill_random_beta(rill_array* result, rill_generator generator, rill_array a,
    rill_array b, int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& a_found = call.array(a, "a");
    auto&& b_found = call.array(b, "b");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_beta(generator_found, a_found, b_found, shape_argument(rank, shape)));
  });
}

rill_status rill_random_cauchy(rill_array* result, rill_generator generator, int32_t rank,
    const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_cauchy(generator_found, shape_argument(rank, shape)));
  });
}

rill_status rill_random_chisquare(rill_array* result, rill_generator generator, rill_array df,
    int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& df_found = call.array(df, "df");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_chisquare(generator_found, df_found, shape_argument(rank, shape)));
  });
}

rill_status rill_random_exponential(rill_array* result, rill_generator generator, rill_array scale,
    rill_dtype dtype, int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& scale_found = call.array(scale, "scale");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_exponential(generator_found, scale_found,
        dtype_argument(dtype, "dtype"), shape_argument(rank, shape)));
  });
}

rill_status rill_random_f(rill_array* result, rill_generator generator, rill_array dfnum,
    rill_array dfden, int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& dfnum_found = call.array(dfnum, "dfnum");
    auto&& dfden_found = call.array(dfden, "dfden");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_f(generator_found, dfnum_found, dfden_found,
        shape_argument(rank, shape)));
  });
}

rill_status rill_random_gamma(rill_array* result, rill_generator generator, rill_array alpha,
    rill_array scale, rill_dtype dtype, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& alpha_found = call.array(alpha, "alpha");
    auto&& scale_found = call.array(scale, "scale");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_gamma(generator_found, alpha_found, scale_found,
        dtype_argument(dtype, "dtype"), shape_argument(rank, shape)));
  });
}

rill_status rill_random_gumbel(rill_array* result, rill_generator generator, rill_array loc,
    rill_array scale, int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& loc_found = call.array(loc, "loc");
    auto&& scale_found = call.array(scale, "scale");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_gumbel(generator_found, loc_found, scale_found,
        shape_argument(rank, shape)));
  });
}

rill_status rill_random_laplace(rill_array* result, rill_generator generator, rill_array loc,
    rill_array scale, int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& loc_found = call.array(loc, "loc");
    auto&& scale_found = call.array(scale, "scale");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_laplace(generator_found, loc_found, scale_found,
        shape_argument(rank, shape)));
  });
}

rill_status rill_random_logistic(rill_array* result, rill_generator generator, rill_array loc,
    rill_array scale, int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& loc_found = call.array(loc, "loc");
    auto&& scale_found = call.array(scale, "scale");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_logistic(generator_found, loc_found, scale_found,
        shape_argument(rank, shape)));
  });
}

rill_status rill_random_lognormal(rill_array* result, rill_generator generator, rill_array mean,
    rill_array sigma, int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& mean_found = call.array(mean, "mean");
    auto&& sigma_found = call.array(sigma, "sigma");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_lognormal(generator_found, mean_found, sigma_found,
        shape_argument(rank, shape)));
  });
}

rill_status rill_random_noncentral_chisquare(rill_array* result, rill_generator generator,
    rill_array df, rill_array nonc, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& df_found = call.array(df, "df");
    auto&& nonc_found = call.array(nonc, "nonc");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_noncentral_chisquare(generator_found, df_found, nonc_found,
        shape_argument(rank, shape)));
  });
}

rill_status rill_random_noncentral_f(rill_array* result, rill_generator generator, rill_array dfnum,
    rill_array dfden, rill_array nonc, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& dfnum_found = call.array(dfnum, "dfnum");
    auto&& dfden_found = call.array(dfden, "dfden");
    auto&& nonc_found = call.array(nonc, "nonc");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_noncentral_f(generator_found, dfnum_found, dfden_found, nonc_found,
        shape_argument(rank, shape)));
  });
}

rill_status rill_random_pareto(rill_array* result, rill_generator generator, rill_array a,
    int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& a_found = call.array(a, "a");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_pareto(generator_found, a_found, shape_argument(rank, shape)));
  });
}

rill_status rill_random_power(rill_array* result, rill_generator generator, rill_array a,
    int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& a_found = call.array(a, "a");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_power(generator_found, a_found, shape_argument(rank, shape)));
  });
}

rill_status rill_random_rayleigh(rill_array* result, rill_generator generator, rill_array scale,
    int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& scale_found = call.array(scale, "scale");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_rayleigh(generator_found, scale_found, shape_argument(rank, shape)));
  });
}

rill_status rill_random_student_t(rill_array* result, rill_generator generator, rill_array df,
    int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& df_found = call.array(df, "df");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_student_t(generator_found, df_found, shape_argument(rank, shape)));
  });
}

rill_status rill_random_triangular(rill_array* result, rill_generator generator, rill_array left,
    rill_array mode, rill_array right, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& left_found = call.array(left, "left");
    auto&& mode_found = call.array(mode, "mode");
    auto&& right_found = call.array(right, "right");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_triangular(generator_found, left_found, mode_found, right_found,
        shape_argument(rank, shape)));
  });
}

rill_status rill_random_vonmises(rill_array* result, rill_generator generator, rill_array mu,
    rill_array kappa, int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& mu_found = call.array(mu, "mu");
    auto&& kappa_found = call.array(kappa, "kappa");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_vonmises(generator_found, mu_found, kappa_found,
        shape_argument(rank, shape)));
  });
}

rill_status rill_random_wald(rill_array* result, rill_generator generator, rill_array mean,
    rill_array scale, int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& mean_found = call.array(mean, "mean");
    auto&& scale_found = call.array(scale, "scale");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_wald(generator_found, mean_found, scale_found,
        shape_argument(rank, shape)));
  });
}

rill_status rill_random_weibull(rill_array* result, rill_generator generator, rill_array a,
    int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& a_found = call.array(a, "a");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_weibull(generator_found, a_found, shape_argument(rank, shape)));
  });
}

rill_status rill_random_binomial(rill_array* result, rill_generator generator, rill_array n,
    rill_array p, int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& n_found = call.array(n, "n");
    auto&& p_found = call.array(p, "p");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_binomial(generator_found, n_found, p_found,
        shape_argument(rank, shape)));
  });
}

rill_status rill_random_geometric(rill_array* result, rill_generator generator, rill_array p,
    int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& p_found = call.array(p, "p");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_geometric(generator_found, p_found, shape_argument(rank, shape)));
  });
}

rill_status rill_random_hypergeometric(rill_array* result, rill_generator generator,
    rill_array ngood, rill_array nbad, rill_array nsample, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& ngood_found = call.array(ngood, "ngood");
    auto&& nbad_found = call.array(nbad, "nbad");
    auto&& nsample_found = call.array(nsample, "nsample");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_hypergeometric(generator_found, ngood_found, nbad_found, nsample_found,
        shape_argument(rank, shape)));
  });
}

rill_status rill_random_logseries(rill_array* result, rill_generator generator, rill_array p,
    int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& p_found = call.array(p, "p");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_logseries(generator_found, p_found, shape_argument(rank, shape)));
  });
}

rill_status rill_random_negative_binomial(rill_array* result, rill_generator generator,
    rill_array n, rill_array p, int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& n_found = call.array(n, "n");
    auto&& p_found = call.array(p, "p");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_negative_binomial(generator_found, n_found, p_found,
        shape_argument(rank, shape)));
  });
}

rill_status rill_random_poisson(rill_array* result, rill_generator generator, rill_array lam,
    int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& lam_found = call.array(lam, "lam");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_poisson(generator_found, lam_found, shape_argument(rank, shape)));
  });
}

rill_status rill_random_zipf(rill_array* result, rill_generator generator, rill_array a,
    int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& a_found = call.array(a, "a");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_zipf(generator_found, a_found, shape_argument(rank, shape)));
  });
}

rill_status rill_random_dirichlet(rill_array* result, rill_generator generator, rill_array alpha,
    int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& alpha_found = call.array(alpha, "alpha");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_dirichlet(generator_found, alpha_found, shape_argument(rank, shape)));
  });
}

rill_status rill_random_multinomial(rill_array* result, rill_generator generator, rill_array n,
    rill_array pvals, int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& n_found = call.array(n, "n");
    auto&& pvals_found = call.array(pvals, "pvals");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_multinomial(generator_found, n_found, pvals_found,
        shape_argument(rank, shape)));
  });
}

rill_status rill_random_multivariate_hypergeometric(rill_array* result, rill_generator generator,
    rill_array colors, rill_array nsample, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& colors_found = call.array(colors, "colors");
    auto&& nsample_found = call.array(nsample, "nsample");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_multivariate_hypergeometric(generator_found, colors_found,
        nsample_found, shape_argument(rank, shape)));
  });
}

rill_status rill_random_multivariate_normal(rill_array* result, rill_generator generator,
    rill_array mean, rill_array cov, double tolerance, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& mean_found = call.array(mean, "mean");
    auto&& cov_found = call.array(cov, "cov");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_multivariate_normal(generator_found, mean_found, cov_found, tolerance,
        shape_argument(rank, shape)));
  });
}
