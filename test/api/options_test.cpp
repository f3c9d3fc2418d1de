// What the options mean. test/audit shows that every operation honours or refuses each.
#include "support/support.hpp"

namespace rill::test {

RILL_TEST(Options, WithOutTheResultPointerMayBeNull) {
  const Array x = array_of(kFloat32, {1, 2});
  const rill_options options = {.size = sizeof options, .out = x.handle()};
  check(rill_add(nullptr, x.handle(), x.handle(), &options));
  expect_values(x, {2, 4});
}

RILL_TEST(Options, OutMayBeWiderThanTheResult) {
  const Array out = empty({2, 2}, kFloat32);
  add(array_of(kInt8, {100, 1}), 100, {.out = out});
  expect_values(out, {-56, 101, -56, 101});
}

RILL_TEST(Options, DtypeIsTheTypeComputedIn) {
  const Array x = array_of(kInt8, {100, 100});
  expect_equal(add(x, x, {.dtype = kInt32}), {kInt32, {2}, {200, 200}});
  expect_equal(sum(x, {}, false, {.dtype = kInt8}), {kInt8, {}, {-56}});
  expect_equal(mean(x, {}, false, {.dtype = kFloat32}), {kFloat32, {}, {100}});
  expect_equal(matmul(x, x, {.dtype = kFloat32}), {kFloat32, {}, {20000}});
  const float host[] = {4, 3};
  expect_equal(from_host(host, kFloat32, {2}, {.dtype = kInt32}), {kInt32, {2}, {4, 3}});
}

RILL_TEST(Options, ViewsRefuseEveryOption) {
  const Array array = zeros({2, 2}, kComplex64);
  const rill_array x = array.handle();
  const Options given[] = {{.out = array},
                           {.stream = current_stream()},
                           {.allocator = pool_allocator()},
                           {.dtype = kComplex64}};
  const char* const names[] = {"out", "stream", "allocator", "dtype"};
  const int32_t axis = 0;
  const int64_t shape[] = {2, 2};
  for (int i = 0; i < 4; ++i) {
    const rill_options o = detail::to_c(given[i]);
    const auto refused = [&](rill_status status, Where where = Where()) {
      expect_status(status, RILL_ERROR_ARGUMENT, {names[i]}, where);
    };
    rill_array view = 0;
    refused(rill_slice(&view, x, 0, 0, 1, 1, &o));
    refused(rill_slice_at(&view, x, 0, 0, &o));
    refused(rill_permute_dims(&view, x, nullptr, 0, &o));
    refused(rill_moveaxis(&view, x, &axis, &axis, 1, &o));
    refused(rill_matrix_transpose(&view, x, &o));
    refused(rill_broadcast_to(&view, x, 2, shape, &o));
    refused(rill_flip(&view, x, nullptr, 0, &o));
    refused(rill_squeeze(&view, x, nullptr, 0, &o));
    refused(rill_expand_dims(&view, x, &axis, 1, &o));
    refused(rill_diagonal(&view, x, 0, 0, 1, &o));
    refused(rill_real(&view, x, &o));
    refused(rill_imag(&view, x, &o));
    refused(rill_conj_view(&view, x, &o));
    refused(rill_adjoint(&view, x, &o));
    refused(rill_reshape(&view, x, 2, shape, RILL_COPY_NEVER, &o));
  }
}

RILL_TEST(Options, CallsThatComputeNoResultRefuseOut) {
  const Array x = array_of(kFloat32, {1, 2});
  const Array out = empty({2}, kFloat32);
  EXPECT_ERROR(assign(x, 0, {.out = out}), RILL_ERROR_ARGUMENT, "out");
  EXPECT_ERROR(ascontiguousarray(x, {.out = out}), RILL_ERROR_ARGUMENT, "out");
  EXPECT_ERROR(empty({2}, kFloat32, {.out = out}), RILL_ERROR_ARGUMENT, "out");
  EXPECT_ERROR(fill(x, 0, {.out = out}), RILL_ERROR_ARGUMENT, "out");
  EXPECT_ERROR(to_vector<float>(x, {.out = out}), RILL_ERROR_ARGUMENT, "out");
  expect_values(x, {1, 2});
}

RILL_TEST(Options, AMalformedStructIsRefused) {
  const Array x = zeros({2});
  const auto status_with = [&](const rill_options& options) {
    rill_array result = 0;
    const rill_status status = rill_negative(&result, x.handle(), &options);
    rill_release(result);
    return status;
  };
  constexpr uint64_t kSize = sizeof(rill_options);
  expect_status(status_with({.size = kSize}), RILL_OK);
  expect_status(status_with({.size = 0}), RILL_ERROR_ARGUMENT, {"size"});
  expect_status(status_with({.size = 12}), RILL_ERROR_ARGUMENT, {"size is 12"});
  expect_status(status_with({.size = kSize, .reserved = 1}), RILL_ERROR_ARGUMENT, {"reserved"});
  expect_status(status_with({.size = kSize, .stream = x.handle()}), RILL_ERROR_HANDLE, {"stream"});
  expect_status(status_with({.size = kSize, .allocator = x.handle()}), RILL_ERROR_HANDLE,
                {"allocator"});
  // Fields past the caller's size are not the caller's.
  expect_status(status_with({.size = offsetof(rill_options, stream), .stream = x.handle()}),
                RILL_OK);
}

}  // namespace rill::test
