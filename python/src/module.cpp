#include "topics.hpp"

namespace rill::python {
namespace {

void configure(const nb::tuple& dtypes, nb::handle as_dtype, nb::handle as_array,
               nb::handle as_error) {
  for (const nb::handle dtype : dtypes) {
    package.dtypes.at(nb::cast<int>(dtype.attr("_code"))) = dtype.inc_ref().ptr();
  }
  package.as_dtype = as_dtype.inc_ref().ptr();
  package.as_array = as_array.inc_ref().ptr();
  package.as_error = as_error.inc_ref().ptr();
}

void bind_all(nb::module_& module) {
  // The package's objects are kept for as long as the process lives.
  nb::set_leak_warnings(false);
  module.def("configure", configure);
  nb::class_<Handle>(module, "Handle").def_prop_ro("value", &Handle::value);
  bind_array(module);
  bind_elementwise(module);
  bind_extension(module);
  bind_host(module);
  bind_operations(module);
  bind_runtime(module);
  bind_sharing(module);
  bind_statistics(module);
}

}  // namespace
}  // namespace rill::python

// NOLINTNEXTLINE(readability-identifier-naming,performance-unnecessary-value-param)
NB_MODULE(_core, module) { rill::python::bind_all(module); }
