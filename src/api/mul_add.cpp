#include <rill/mul_add.h>
#include "api/convert.hpp"
#include "api/elementwise.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_mul_add(rill_array* result, rill_array a, rill_array x, rill_array b, rill_array y,
                         const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const std::array inputs = {&call.array(a, "a"), &call.array(x, "x"), &call.array(b, "b"),
                               &call.array(y, "y")};
    const Context& context = call.begin(result, options, kAllOptions);
    const auto product = [&](size_t first) {
      const auto factors = std::span(inputs).subspan(first, 2);
      // The product of two weak scalars must not widen the sum.
      const bool is_weak = factors[0]->is_weak && factors[1]->is_weak;
      const bool follows_others = is_weak && call.dtype() == RILL_DTYPE_DEFAULT;
      return apply(context, RILL_OP_multiply, factors,
                   follows_others ? promoted_type(inputs) : call.dtype());
    };
    Array sum = op::add(context, product(0), product(2));
    call.finish(std::move(sum), true);
  });
}
