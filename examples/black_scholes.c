/* Prices call options by Black and Scholes's formula, in one kernel, and checks them on the host.
 * cc black_scholes.c $(pkg-config --cflags --libs rill) -lm */
#include <math.h>
#include <rill/formula.h>
#include <stdio.h>

static rill_array normal_cdf(rill_array x) {
  return rf_multiply(0.5, rf_erfc(rf_divide(x, -sqrt(2))));
}

static rill_status call_prices(rill_array* prices, rill_array spot, rill_array strike, double years,
                               double rate, double volatility) {
  rill_scope scope = 0;
  const rill_status status = rill_scope_begin(&scope);
  if (status != RILL_OK) return status;
  const double spread = volatility * sqrt(years);
  const double drift = rate * years + spread * spread / 2;
  const rill_array d1 = rf_divide(rf_add(rf_log(rf_divide(spot, strike)), drift), spread);
  const rill_array d2 = rf_subtract(d1, spread);
  const rill_array discounted = rf_multiply(strike, exp(-rate * years));
  return rf_finish(
      prices, scope,
      rf_subtract(rf_multiply(spot, normal_cdf(d1)), rf_multiply(discounted, normal_cdf(d2))));
}

static double price_on_host(double spot, double strike, double years, double rate,
                            double volatility) {
  const double spread = volatility * sqrt(years);
  const double d1 = (log(spot / strike) + rate * years) / spread + spread / 2;
  const double discounted = strike * exp(-rate * years);
  return (spot * erfc(-d1 / sqrt(2)) - discounted * erfc((spread - d1) / sqrt(2))) / 2;
}

int main(void) {
  const double spots[3] = {90, 100, 110}, strikes[3] = {100, 100, 100};
  const int64_t three = 3, two = 2;
  rill_scope scope = 0;
  rill_array spot = 0, strike = 0, too_few = 0, prices = 0;
  const char* text = NULL;
  double found[3];

  if (rill_scope_begin(&scope) || rill_from_host(&spot, spots, RILL_FLOAT64, 1, &three, NULL) ||
      rill_from_host(&strike, strikes, RILL_FLOAT64, 1, &three, NULL) ||
      rill_from_host(&too_few, strikes, RILL_FLOAT64, 1, &two, NULL) ||
      call_prices(&prices, spot, strike, 1, 0.05, 0.2) || rill_format(&text, prices, NULL) ||
      rill_to_host(found, sizeof found, prices, NULL)) {
    fprintf(stderr, "%s\n", rill_last_error());
    rill_release(scope);
    return 1;
  }
  puts(text);
  bool is_right = true;
  for (int i = 0; i < 3; ++i) {
    is_right &= fabs(found[i] - price_on_host(spots[i], strikes[i], 1, 0.05, 0.2)) < 1e-12;
  }

  /* The step that fails is the one reported, however many follow it. */
  is_right &= call_prices(&prices, spot, too_few, 1, 0.05, 0.2) == RILL_ERROR_SHAPE;
  printf("With a strike too few: %s\n", rill_last_error());
  rill_release(scope);
  return is_right ? 0 : 1;
}
