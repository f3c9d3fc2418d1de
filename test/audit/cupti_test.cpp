// On CUDA, every public operation keeps to its stream, and once warm neither allocates from the
// driver nor waits for the device.
#include "audit/case.hpp"
#include "audit/cupti_watch.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

using Names = std::vector<std::string>;

constexpr const char* kOnlyCuda = "CUPTI sees only CUDA";

// Stored inputs come from another stream. A pending one would rightly run there.
Sightings watch_call(const Case& audited, Layout layout, const Stream& stream) {
  void* native = stream.native();
  Trial trial(audited, layout, {.stream = layout == Layout::kPending ? stream : Stream()});
  const int64_t earlier = stats().kernels_launched;
  Sightings seen = watch(native, [&] {
    const rill_status status = trial.call({.stream = stream});
    if (status != RILL_OK) expect_status(status, RILL_ERROR_ARGUMENT, {"options->stream"});
    stream.synchronize();
  });
  EXPECT_GE(seen.on_stream + std::ssize(seen.off_stream), stats().kernels_launched - earlier)
      << "CUPTI missed work that Rill counted";
  return seen;
}

// The streams take turns, so each watched call finds its plans last used on the other one.
void watch_operation() {
  if (backend_name() != "cuda") GTEST_SKIP() << kOnlyCuda;
  const Stream streams[] = {Stream::create(), Stream::create()};
  for_each_case([&](const Case& audited, Layout layout) {
    // A cold call may set a library up, which uses the default stream.
    for (const Stream& stream : streams) {
      EXPECT_EQ(watch_call(audited, layout, stream).unawaited, Names());
    }
    for (const Stream& stream : streams) {
      const Sightings seen = watch_call(audited, layout, stream);
      EXPECT_EQ(seen.off_stream, Names());
      EXPECT_EQ(seen.device_waits, Names());
      EXPECT_EQ(seen.allocations, Names());
    }
  });
}

[[maybe_unused]] const bool kRegistered = register_for_operations("Cupti", watch_operation);

}  // namespace

RILL_TEST(CuptiSees, WorkOnAnotherStream) {
  if (backend_name() != "cuda") GTEST_SKIP() << kOnlyCuda;
  const Stream given = Stream::create();
  const Options astray{.stream = Stream::create()};
  astray.stream.native();  // after which it holds no launch back
  const Array x = upload(iota(kComplex64, {64, 64}));
  const auto expect_seen = [&](const char* what, FunctionRef<void()> action) {
    SCOPED_TRACE(what);
    action();
    const Sightings wrong = watch(given.native(), action);
    EXPECT_EQ(wrong.on_stream, 0);
    EXPECT_NE(wrong.off_stream, Names());
    const Sightings right = watch(astray.stream.native(), action);
    EXPECT_EQ(right.on_stream, std::ssize(wrong.off_stream));
    EXPECT_EQ(right.off_stream, Names());
  };
  expect_seen("a kernel", [&] { eval(add(x, x, astray)); });
  expect_seen("a copy", [&] { download(x, astray); });
  expect_seen("cuBLAS", [&] { matmul(x, x, astray); });
  expect_seen("cuFFT", [&] { fft(x, -1, -1, FftNorm::kBackward, astray); });
  // A new stream clears its counters.
  const Names memsets = watch(given.native(), [] { Stream::create().synchronize(); }).off_stream;
  EXPECT_TRUE(!memsets.empty() && memsets[0].starts_with("a memset"));
}

RILL_TEST(CuptiSees, WorkThatIsNotAwaited) {
  if (backend_name() != "cuda") GTEST_SKIP() << kOnlyCuda;
  const Stream given = Stream::create();
  const Stream legacy = Stream::wrap(nullptr);
  const Array x = upload(iota(kFloat32, {64}));
  for (const bool waits : {false, true}) {
    const Sightings seen = watch(given.native(), [&] {
      eval(add(x, x, {.stream = legacy}));
      if (waits) synchronize_default_stream_of(given.native());
      eval(add(x, x, {.stream = given}));
    });
    EXPECT_EQ(seen.unawaited.size(), waits ? 0 : 1);
  }
}

RILL_TEST(CuptiSees, AWaitForTheDevice) {
  if (backend_name() != "cuda") GTEST_SKIP() << kOnlyCuda;
  void* stream = current_stream().native();
  EXPECT_EQ(watch(stream, [] {}).device_waits, Names());
  EXPECT_NE(watch(stream, [&] { synchronize_context_of(stream); }).device_waits, Names());
}

RILL_TEST(CuptiSees, AColdPool) {
  if (backend_name() != "cuda") GTEST_SKIP() << kOnlyCuda;
  void* stream = current_stream().native();
  const auto allocate = [] { empty({1 << 20}); };
  trim_pool();
  EXPECT_NE(watch(stream, allocate).allocations, Names());
  EXPECT_EQ(watch(stream, allocate).allocations, Names());
}

}  // namespace rill::test
