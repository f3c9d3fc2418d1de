// Versions, statuses, handles and types.
#include "api/arguments.hpp"
#include "api/call.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

const char* rill_status_name(rill_status status) {
#define RILL_NAME(constant) \
  case constant: return #constant
  switch (status) {
    RILL_NAME(RILL_OK);
    RILL_NAME(RILL_ERROR_ARGUMENT);
    RILL_NAME(RILL_ERROR_TYPE);
    RILL_NAME(RILL_ERROR_SHAPE);
    RILL_NAME(RILL_ERROR_AXIS);
    RILL_NAME(RILL_ERROR_INDEX);
    RILL_NAME(RILL_ERROR_OVERFLOW);
    RILL_NAME(RILL_ERROR_HANDLE);
    RILL_NAME(RILL_ERROR_DEVICE_MISMATCH);
    RILL_NAME(RILL_ERROR_OUT_OF_MEMORY);
    RILL_NAME(RILL_ERROR_UNAVAILABLE);
    RILL_NAME(RILL_ERROR_UNSUPPORTED);
    RILL_NAME(RILL_ERROR_BACKEND);
    RILL_NAME(RILL_ERROR_IO);
    RILL_NAME(RILL_ERROR_FORMAT);
    RILL_NAME(RILL_ERROR_INTERNAL);
    RILL_NAME(RILL_ERROR_CALLBACK);
    RILL_NAME(RILL_ERROR_CAPTURE);
    RILL_NAME(RILL_ERROR_INTERRUPTED);
    RILL_NAME(RILL_ERROR_LINALG);
    default: return "an unknown status";
  }
#undef RILL_NAME
}

rill_status rill_version(int32_t* major, int32_t* minor, int32_t* patch) {
  set_if_wanted(major, RILL_VERSION_MAJOR);
  set_if_wanted(minor, RILL_VERSION_MINOR);
  set_if_wanted(patch, RILL_VERSION_PATCH);
  return RILL_OK;
}

rill_status rill_retain(rill_handle* result, rill_handle handle) {
  return run(__func__, [&](Call& /*call*/) {
    rill_handle& retained = required(result, "result");
    retained = retain_handle(handle);
  });
}

[[gnu::flatten]] rill_status rill_release(rill_handle handle) {
  if (handle == 0) return RILL_OK;
  return run(__func__, [&](Call& /*call*/) { release_handle(handle); });
}

rill_status rill_dtype_name(const char** name, rill_dtype dtype) {
  return run(__func__, [&](Call& /*call*/) {
    required(name, "name") = name_of(checked_dtype(dtype, "dtype"));
  });
}

rill_status rill_dtype_size(int64_t* bytes, rill_dtype dtype) {
  return run(__func__, [&](Call& /*call*/) {
    required(bytes, "bytes") = size_of(checked_dtype(dtype, "dtype"));
  });
}

rill_status rill_promote_types(rill_dtype* result, rill_dtype a, rill_dtype b) {
  return run(__func__, [&](Call& /*call*/) {
    required(result, "result") = promote(checked_dtype(a, "a"), checked_dtype(b, "b"));
  });
}
