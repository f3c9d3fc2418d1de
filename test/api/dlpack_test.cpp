// DLPack tensors, both ways.
#include <cstddef>

#include "support/support.hpp"

// Debian's header is older than 1.0, but has the same DLTensor.
#if __has_include(<dlpack/dlpack.h>)
#include <dlpack/dlpack.h>
static_assert(sizeof(DLTensor) == sizeof(rill_dlpack_tensor));
#endif

namespace rill::test {
namespace {

static_assert(offsetof(rill_dlpack, deleter) == 16 && offsetof(rill_dlpack, flags) == 24 &&
              offsetof(rill_dlpack, tensor) == 32 && sizeof(rill_dlpack) == 80);
static_assert(offsetof(rill_dlpack_tensor, ndim) == 16 &&
              offsetof(rill_dlpack_tensor, code) == 20 &&
              offsetof(rill_dlpack_tensor, shape) == 24 &&
              offsetof(rill_dlpack_tensor, byte_offset) == 40);

// Another producer's tensor over x's memory, which counts the calls of its deleter.
struct Foreign {
  explicit Foreign(const Array& x) : lent(to_dlpack(x)), managed(*lent) {
    managed.manager_ctx = &deletions;
    managed.deleter = [](rill_dlpack* self) { ++*static_cast<int*>(self->manager_ctx); };
  }
  Array import() { return detail::produce(rill_from_dlpack, {}, &managed); }

  Dlpack lent;
  rill_dlpack managed;
  int deletions = 0;
};

}  // namespace

RILL_TEST(Dlpack, CarriesAnyLayout) {
  for (const Layout layout : kAllLayouts) {
    SCOPED_TRACE(layout_name(layout));
    const Input x = make_input(iota(kInt32, {2, 3}), layout);
    Dlpack tensor = to_dlpack(x.array);
    EXPECT_EQ(tensor->major, 1);
    EXPECT_EQ(tensor->flags, layout == Layout::kBroadcast ? 1 : 0);
    EXPECT_EQ(Shape(tensor->tensor.strides, tensor->tensor.strides + 2), x.array.strides());
    expect_equal(from_dlpack(std::move(tensor)), x.values);
  }
  expect_values(from_dlpack(to_dlpack(array_of(kInt32, {4, 5})[1])), {5});
  EXPECT_EQ(to_dlpack(zeros({0, 3}, kInt32))->tensor.data, nullptr);
  expect_shape(from_dlpack(to_dlpack(zeros({0, 3}, kInt32))), {0, 3});
  synchronize();
}

RILL_TEST(Dlpack, NamesEachType) {
  const int codes[] = {6, 0, 0, 0, 0, 1, 1, 1, 1, 2, 4, 2, 2, 5, 5};
  const int bits[] = {8, 8, 16, 32, 64, 8, 16, 32, 64, 16, 16, 32, 64, 64, 128};
  for (int i = 0; i < std::ssize(kAllTypes); ++i) {
    const Input x = make_input(iota(kAllTypes[i], {2}), Layout::kDense);
    Dlpack tensor = to_dlpack(x.array);
    EXPECT_EQ(tensor->tensor.code, codes[i]);
    EXPECT_EQ(tensor->tensor.bits, bits[i]);
    EXPECT_EQ(tensor->tensor.lanes, 1);
    expect_equal(from_dlpack(std::move(tensor)), x.values);
  }
  synchronize();
}

RILL_TEST(Dlpack, NamesDevices) {
  int32_t type = 0;
  int32_t id = -1;
  rill_device device = 0;
  check(rill_device_to_dlpack(&type, &id, 0));
  EXPECT_EQ(type, on_cpu() ? 1 : backend_name() == "cuda" ? 2 : 4);
  EXPECT_EQ(id, 0);
  check(rill_device_from_dlpack(&device, type, id));
  EXPECT_EQ(device, current_device().handle());
  expect_status(rill_device_from_dlpack(&device, type, 99), RILL_ERROR_UNAVAILABLE, {"id 99"});
}

RILL_TEST(Dlpack, SharesMemoryUntilTheDeleter) {
  const Meter meter;
  Array x = array_of(kInt32, {1, 2, 3});
  const Array before = x + 1;
  Array shared = from_dlpack(to_dlpack(flip(x)));
  fill(shared[0], 9);
  expect_values(x, {1, 2, 9});
  expect_values(before, {2, 3, 4});
  const int64_t bytes = meter.bytes();
  x.reset();
  synchronize();
  EXPECT_EQ(meter.bytes(), bytes);
  expect_values(shared, {9, 2, 1});
  shared.reset();
  synchronize();
  EXPECT_LT(meter.bytes(), bytes);
}

RILL_TEST(Dlpack, OrdersTheConsumersStreamAfterTheProducers) {
  const Stream producer = Stream::create();
  const Stream consumer = Stream::create();
  const Array x = zeros({1 << 20}, kInt32);
  for (int i = 0; i < 20; ++i) add(x, 1, {.out = x, .stream = producer});
  // The second array has hazards of its own, so only the exchange orders this read.
  const Array seen = from_dlpack(to_dlpack(x, {.stream = consumer}), {.stream = consumer});
  expect_values(min(seen, {}, false, {.stream = consumer}), {20});
}

RILL_TEST(Dlpack, ReadsOffsetsAndMissingStrides) {
  Foreign foreign(array_of(kInt32, {1, 2, 3, 4, 5}));
  int64_t shape[] = {2, 2};
  foreign.managed.minor = 7;
  foreign.managed.tensor.ndim = 2;
  foreign.managed.tensor.shape = shape;
  foreign.managed.tensor.strides = nullptr;
  foreign.managed.tensor.byte_offset = 4;
  foreign.managed.flags = RILL_DLPACK_READ_ONLY;
  Array x = foreign.import();
  expect_values(x, {2, 3, 4, 5});
  EXPECT_ERROR(fill(x, 0), RILL_ERROR_ARGUMENT, "read-only");
  EXPECT_EQ(foreign.deletions, 0);
  x.reset();
  synchronize();
  EXPECT_EQ(foreign.deletions, 1);
}

RILL_TEST(Dlpack, ARefusedTensorStaysTheCallers) {
  Foreign foreign(array_of(kInt32, {1, 2}));
  const rill_dlpack good = foreign.managed;
  const auto expect_refused = [&](rill_status status, const char* words) {
    EXPECT_ERROR(foreign.import(), status, "rill_from_dlpack", words);
    foreign.managed = good;
  };
  rill_dlpack_tensor& tensor = foreign.managed.tensor;
  foreign.managed.major = 2;
  expect_refused(RILL_ERROR_ARGUMENT, "2.0");
  tensor.lanes = 4;
  expect_refused(RILL_ERROR_TYPE, "4 lanes");
  tensor.bits = 4;
  expect_refused(RILL_ERROR_TYPE, "4 bits");
  tensor.device_type = 8;
  expect_refused(RILL_ERROR_UNAVAILABLE, "type 8");
  tensor.byte_offset = 2;
  expect_refused(RILL_ERROR_ARGUMENT, "4");
  tensor.byte_offset = uint64_t{1} << 63;
  expect_refused(RILL_ERROR_ARGUMENT, "outside any buffer");
  tensor.data = nullptr;
  expect_refused(RILL_ERROR_ARGUMENT, "NULL");
  tensor.ndim = 33;
  expect_refused(RILL_ERROR_SHAPE, "33");
  int64_t wild_stride = INT64_MIN;
  tensor.strides = &wild_stride;
  expect_refused(RILL_ERROR_ARGUMENT, "outside");
  synchronize();
  EXPECT_EQ(foreign.deletions, 0);
  EXPECT_ERROR(to_dlpack(scalar(1)), RILL_ERROR_ARGUMENT, "weak");
  EXPECT_ERROR(to_dlpack(conj_view(zeros({1}, kComplex64))), RILL_ERROR_ARGUMENT, "conjugated");
}

}  // namespace rill::test
