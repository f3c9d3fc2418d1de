// The operations that take several kernels, under each option.
#include "support/variants.hpp"

namespace rill::test {
namespace {

struct Operands {
  Array x = array_of(kFloat32, {4, 0, 2, 1});
  Array indices = integers({3, 1, 3, 0});
};
using Composed = Array (*)(const Operands&, const Options&);

#define COMPOSED(expression)                                                             \
  {                                                                                      \
#expression, [](const Operands& a, const Options& o) -> Array { return expression; } \
  }
#define WRITING(statement)                                                                  \
  {                                                                                         \
#statement, [](const Operands& a, const Options& o) -> Array { return statement, a.x; } \
  }

constexpr std::pair<const char*, Composed> kWithOut[] = {
    COMPOSED(mul_add(2, a.x, 3, a.x, o)),
    COMPOSED(take(a.x, a.indices, 0, IndexMode::kRaise, o)),
    COMPOSED(take_along_axis(a.x, a.indices, 0, o)),
    COMPOSED(get_item(a.x, {astype(a.x, kBool)}, o)),
    COMPOSED(subset_dot(a.indices, a.x, a.x, o)),
    COMPOSED(searchsorted(a.indices, a.x, Side::kLeft, integers({3, 1, 0, 2}), o)),
    COMPOSED(isin(a.x, a.indices, false, o)),
    COMPOSED(bincount(a.indices, a.x, 0, o)),
    COMPOSED(histogram(a.x, 2, {}, {}, false, o).counts),
    COMPOSED(reduce_by_key(a.indices, a.x, Combiner::kSum, o).keys),
    COMPOSED(scan(a.x, Combiner::kMax, 0, true, o)),
    COMPOSED(scan_by_key(a.indices, a.x, Combiner::kSum, false, o)),
    COMPOSED(stack({a.x, a.indices}, 1, o)),
    COMPOSED(tile(a.x, {2}, o)),
    COMPOSED(repeat(a.x, a.indices, 0, o)),
    COMPOSED(roll(a.x, {1}, 0, o)),
    COMPOSED(pad(a.x, {1}, Pad::kConstant, {}, o)),
    COMPOSED(diff(a.x, 0, 2, 1, {}, o)),
};

constexpr std::pair<const char*, Composed> kWithoutOut[] = {
    COMPOSED(nonzero(a.x, o)[0]),
    COMPOSED(meshgrid({a.x, a.x}, Grid::kXy, o)[1]),
    WRITING(put(a.x, a.indices, a.indices, IndexMode::kRaise, o)),
    WRITING(put_along_axis(a.x, a.indices, a.indices, 0, o)),
    WRITING(scatter_add(a.x, a.indices, a.indices, 0, IndexMode::kRaise, o)),
    WRITING(set_item(a.x, {a.indices}, a.indices, o)),
};

// Refuses each request in turn, until the operation gets all that it asks for.
void expect_survives_failures(Composed operation) {
  const Reference wanted = download(operation({}, {}));
  const Stream stream = Stream::create();
  for (int64_t granted = 0; granted < 100; ++granted) {
    const Operands operands;
    CountingAllocator counting;
    counting.fail_after(granted);
    try {
      const Array result =
          operation(operands, {.stream = stream, .allocator = counting.allocator()});
      stream.synchronize();
      EXPECT_GT(granted, 0) << "the allocator was not used";
      EXPECT_EQ(counting.counts().last_stream, stream.native());
      expect_equal(result, wanted);
      return;
    } catch (const Error& error) {
      EXPECT_EQ(error.status(), RILL_ERROR_OUT_OF_MEMORY) << error.what();
      expect_values(operands.x, {4, 0, 2, 1});
    }
  }
  ADD_FAILURE() << "it never had enough memory";
}

}  // namespace

RILL_TEST(IndexingOptions, OutReceivesTheResultOrIsRefused) {
  SKIP_UNLESS_THOROUGH();
  for (const auto& [name, operation] : kWithOut) {
    SCOPED_TRACE(name);
    const Reference wanted = download(operation({}, {}));
    const Array out = make_input(iota(wanted.dtype, wanted.shape), Layout::kStrided).array;
    operation({}, {.out = out});
    expect_equal(out, wanted);
  }
  for (const auto& entry : kWithoutOut) {
    EXPECT_ERROR(entry.second({}, {.out = empty({4})}), RILL_ERROR_ARGUMENT, "out");
  }
}

RILL_TEST(IndexingOptions, WorkspaceComesFromTheAllocatorOnTheStream) {
  SKIP_UNLESS_THOROUGH();
  for (const auto& [name, operation] : kWithOut) {
    SCOPED_TRACE(name);
    expect_survives_failures(operation);
  }
  for (const auto& [name, operation] : kWithoutOut) {
    SCOPED_TRACE(name);
    expect_survives_failures(operation);
  }
}

}  // namespace rill::test
