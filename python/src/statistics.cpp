// statistics.h and einsum.h.
#include "signature.hpp"
#include "topics.hpp"

namespace rill::python {

void bind_statistics(nb::module_& module) {
  operation<Input, Axes, Flag>(module, "median", rill_median);
  operation<Input, Axes, Flag>(module, "nanmedian", rill_nanmedian);
  operation<Input, Operand, Axes, Flag, Small>(module, "quantile", rill_quantile);
  operation<Input, Operand, Axes, Flag, Small>(module, "nanquantile", rill_nanquantile);
  operation<Input, Optional, Axes, Flag, DtypeOption>(module, "average", rill_average);
  array_operation<Input, Optional, Optional, Real, DtypeOption>(module, "cov", rill_cov);
  operation<Input, DtypeOption>(module, "corrcoef", rill_corrcoef);
  // The subscripts are bytes, as a path is.
  operation<Path, Inputs, DtypeOption>(module, "einsum", rill_einsum);
}

}  // namespace rill::python
