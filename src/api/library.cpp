// Versions, handles and types.
#include "api/call.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_version(int32_t* major, int32_t* minor, int32_t* patch) {
  set_if_wanted(major, RILL_VERSION_MAJOR);
  set_if_wanted(minor, RILL_VERSION_MINOR);
  set_if_wanted(patch, RILL_VERSION_PATCH);
  return RILL_OK;
}

rill_status rill_retain(rill_handle* result, rill_handle handle) {
  return run_locked(__func__, [&] {
    rill_handle& retained = required(result, "result");
    retained = retain_handle(handle);
  });
}

[[gnu::flatten]] rill_status rill_release(rill_handle handle) {
  if (handle == 0) return RILL_OK;
  return run_locked(__func__, [&] { release_handle(handle); });
}

rill_status rill_dtype_name(const char** name, rill_dtype dtype) {
  return run_locked(__func__,
                    [&] { required(name, "name") = name_of(checked_dtype(dtype, "dtype")); });
}

rill_status rill_dtype_size(int64_t* bytes, rill_dtype dtype) {
  return run_locked(__func__,
                    [&] { required(bytes, "bytes") = size_of(checked_dtype(dtype, "dtype")); });
}

rill_status rill_promote_types(rill_dtype* result, rill_dtype a, rill_dtype b) {
  return run_locked(__func__, [&] {
    required(result, "result") = promote(checked_dtype(a, "a"), checked_dtype(b, "b"));
  });
}
