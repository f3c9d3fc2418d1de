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
  operation<Input, Axes, Flag, DtypeOption>(module, "nansum", rill_nansum);
  operation<Input, Axes, Flag, DtypeOption>(module, "nanprod", rill_nanprod);
  operation<Input, Axes, Flag, DtypeOption>(module, "nanmean", rill_nanmean);
  operation<Input, Axes, Flag>(module, "nanmin", rill_nanmin);
  operation<Input, Axes, Flag>(module, "nanmax", rill_nanmax);
  operation<Input, Axes, Flag>(module, "nanargmin", rill_nanargmin);
  operation<Input, Axes, Flag>(module, "nanargmax", rill_nanargmax);
  operation<Input, Axes, Flag, Real, DtypeOption>(module, "nanvar", rill_nanvar);
  operation<Input, Axes, Flag, Real, DtypeOption>(module, "nanstd", rill_nanstd);
  operation<Input, Small, DtypeOption>(module, "nancumsum", rill_nancumsum);
  operation<Input, Small, DtypeOption>(module, "nancumprod", rill_nancumprod);
  // The subscripts are bytes, as a path is.
  operation<Path, Inputs, DtypeOption>(module, "einsum", rill_einsum);
}

}  // namespace rill::python
