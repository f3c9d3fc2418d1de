// The setting that lets matrix products lose precision for speed.
#include <rill/linalg.h>

#include "api/call.hpp"
#include "ops/linalg/blas.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_set_allow_tf32(bool allow) {
  return run(__func__, [&](Call& /*call*/) { allows_tf32() = allow; });
}

rill_status rill_get_allow_tf32(bool* allow) {
  return run(__func__, [&](Call& /*call*/) { required(allow, "allow") = allows_tf32(); });
}
