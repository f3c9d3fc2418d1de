// Seeded loops whose slices move with each turn. Each statement is also done at once on the host.
#include <array>
#include <numeric>
#include <random>
#include <thread>

#include "support/counting_allocator.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

// A square of uint32, whose arithmetic wraps and so is exact in any order, with its model.
struct Grid {
  Array array;
  std::vector<uint32_t> cells;
};

enum class Statement : uint8_t {
  kStencil,
  kGrowingRow,
  kColumn,
  kElement,
  kRankOne,
  kRowSum,
  kFillByMask,
  // A capture refuses the rest, since the host must see a value.
  kHostRead,
  kCopyByMask,
  kCount
};

class RandomLoop {
 public:
  RandomLoop(uint64_t seed, int64_t side, Statement limit = Statement::kCount) : side_(side) {
    std::mt19937 engine(seed);
    for (Grid& grid : grids_) {
      grid.cells.resize(side * side);
      for (uint32_t& cell : grid.cells) cell = engine();
      grid.array = upload(model_of(grid));
    }
    body_.resize(3 + engine() % 6);
    for (Line& line : body_) {
      line = {static_cast<Statement>(engine() % static_cast<int>(limit)),
              &grids_[engine() % grids_.size()], &grids_[engine() % grids_.size()],
              static_cast<int64_t>(engine() % 64)};
    }
  }

  // Calls `wrap` with each statement's work on the device, which it must have done once.
  void run(int turns, FunctionRef<void(FunctionRef<void()>)> wrap) {
    for_each_line(turns, [&](const Line& line, const Place& place) {
      wrap([&] { on_device(line, place); });
      on_host(line, place);
    });
  }
  void run(int turns) {
    run(turns, [](FunctionRef<void()> statement) { statement(); });
  }
  void replay(int turns, int times) {
    const Graph graph = capture([&] {
      for_each_line(turns, [&](const Line& line, const Place& place) { on_device(line, place); });
    });
    for (int time = 0; time < times; ++time) {
      graph.replay();
      for_each_line(turns, [&](const Line& line, const Place& place) { on_host(line, place); });
    }
  }
  void verify() const {
    for (const Grid& grid : grids_) expect_equal(grid.array, model_of(grid));
  }

 private:
  struct Line {
    Statement statement;
    Grid* to;
    Grid* from;  // which may be the same
    int64_t phase;
  };
  struct Place {
    int64_t i;
    int64_t j;
  };

  Reference model_of(const Grid& grid) const {
    return {kUint32, {side_, side_}, Values(grid.cells.begin(), grid.cells.end())};
  }

  void for_each_line(int turns, FunctionRef<void(const Line&, const Place&)> visit) const {
    for (int64_t turn = 0; turn < turns; ++turn) {
      for (const Line& line : body_) {
        visit(line, {(turn + line.phase) % side_, (3 * turn + line.phase / 8) % side_});
      }
    }
  }

  // Each ends in its only write, so a refusal of memory leaves the grids as they were.
  void on_device(const Line& line, const Place& place) const {
    const Array& to = line.to->array;
    const Array& from = line.from->array;
    const auto [i, j] = place;
    const Slice inner(1, -1);
    const Slice grown(0, j + 1);
    const auto odd = [&] { return not_equal(bitwise_and(from, 1), 0); };
    switch (line.statement) {
      case Statement::kStencil:
        return assign(to(inner, inner), from(Slice(2, {}), inner) + from(Slice(0, -2), inner) * 3 -
                                            from(inner, Slice(2, {})) + from(inner, Slice(0, -2)));
      case Statement::kGrowingRow: return assign(to(i, grown), to(i, grown) + from(j, grown) * j);
      case Statement::kColumn: return assign(to(kAll, j), from(i, kAll) - to(kAll, i));
      case Statement::kElement: return assign(to(i, j), to(i, j) * 3 + from(j, i));
      case Statement::kRankOne: return assign(to, to - to(kAll, j, kNewAxis) * from(i, kAll));
      case Statement::kRowSum:
        return assign(to(j, i), sum(from(i, grown), {}, false, {.dtype = kUint32}));
      case Statement::kFillByMask: return set_item(to, {odd()}, 2 * i + 1);
      case Statement::kHostRead:
        return assign(to(j, kAll), to(j, kAll) + item<int64_t>(from(i, j)));
      default: {
        const Array mask = odd();
        return set_item(to, {mask}, get_item(from, {mask}) + get_item(to, {mask}));
      }
    }
  }

  void on_host(const Line& line, const Place& place) const {
    const std::vector<uint32_t> old_to = line.to->cells;
    const std::vector<uint32_t> old_from = line.from->cells;
    const auto to = [&](int64_t r, int64_t c) { return old_to[r * side_ + c]; };
    const auto from = [&](int64_t r, int64_t c) { return old_from[r * side_ + c]; };
    const int64_t i = place.i;
    const int64_t j = place.j;
    const auto next = [&](int64_t r, int64_t c) -> uint64_t {
      const uint32_t kept = to(r, c);
      switch (line.statement) {
        case Statement::kStencil:
          if (std::min(r, c) == 0 || std::max(r, c) == side_ - 1) return kept;
          return from(r + 1, c) + from(r - 1, c) * 3 - from(r, c + 1) + from(r, c - 1);
        case Statement::kGrowingRow: return r == i && c <= j ? kept + from(j, c) * j : kept;
        case Statement::kColumn: return c == j ? from(i, r) - to(r, i) : kept;
        case Statement::kElement: return r == i && c == j ? kept * 3 + from(j, i) : kept;
        case Statement::kRankOne: return kept - to(r, j) * from(i, c);
        case Statement::kRowSum:
          if (r != j || c != i) return kept;
          return std::accumulate(&old_from[i * side_], &old_from[i * side_ + j] + 1, uint32_t{0});
        case Statement::kFillByMask: return from(r, c) % 2 == 1 ? 2 * i + 1 : kept;
        case Statement::kHostRead: return r == j ? kept + from(i, j) : kept;
        default: return from(r, c) % 2 == 1 ? kept + from(r, c) : kept;
      }
    };
    for (int64_t cell = 0; cell < side_ * side_; ++cell) {
      line.to->cells[cell] = static_cast<uint32_t>(next(cell / side_, cell % side_));
    }
  }

  int64_t side_;
  std::array<Grid, 3> grids_;
  std::vector<Line> body_;
};

constexpr int64_t kSmallSide = 14;
// Enough for threads, and for a write to copy just the row that is in its way.
constexpr int64_t kLargeSide = 184;

void for_each_loop_seed(FunctionRef<void(uint64_t)> test) {
  for (uint64_t seed = 0; seed < (thorough() ? 24 : 1); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    test(seed);
  }
}

}  // namespace

RILL_TEST(RandomLoops, GiveTheResultsOfSingleSteps) {
  for_each_loop_seed([](uint64_t seed) {
    RandomLoop loop(seed, kSmallSide);
    loop.run(60);
    loop.verify();
  });
}

RILL_TEST(RandomLoops, GiveThemOnLargeArrays) {
  for (uint64_t seed = 0; seed < (backend_name() == "cpu" ? 8 : 1); ++seed) {
    RandomLoop loop(seed, kLargeSide);
    loop.run(3);
    loop.verify();
  }
}

RILL_TEST(RandomLoops, GiveThemWhenReplayed) {
  for_each_loop_seed([](uint64_t seed) {
    RandomLoop loop(seed, kSmallSide, Statement::kHostRead);
    loop.run(2);
    loop.replay(4, 3);
    loop.run(2);
    loop.verify();
  });
}

RILL_TEST(RandomLoops, GiveThemAcrossStreams) {
  const std::array streams = {current_stream(), Stream::create(), Stream::create()};
  for_each_loop_seed([&](uint64_t seed) {
    std::mt19937 engine(seed);
    RandomLoop loop(seed, kSmallSide);
    loop.run(12, [&](FunctionRef<void()> statement) {
      const StreamScope scope(streams[engine() % streams.size()]);
      statement();
    });
    loop.verify();
  });
}

RILL_TEST(RandomLoops, GiveThemFromSeveralThreads) {
  const Stream other = Stream::create();
  for_each_loop_seed([&](uint64_t seed) {
    std::vector<std::jthread> threads;
    threads.reserve(3);
    for (const Stream& stream : {current_stream(), current_stream(), other}) {
      threads.emplace_back([stream, own_seed = 3 * seed + threads.size()] {
        const StreamScope scope(stream);
        RandomLoop loop(own_seed, kSmallSide);
        loop.run(12);
        loop.verify();
      });
    }
  });
}

RILL_TEST(RandomLoops, LoseNothingWhenMemoryIsRefused) {
  CountingAllocator counting;
  set_allocator(counting.allocator());
  for_each_loop_seed([&](uint64_t seed) {
    std::mt19937 engine(seed);
    RandomLoop loop(seed, kSmallSide);
    loop.run(12, [&](FunctionRef<void()> statement) {
      counting.fail_after(static_cast<int64_t>(engine() % 3));
      try {
        statement();
      } catch (const Error& error) {
        EXPECT_EQ(error.status(), RILL_ERROR_OUT_OF_MEMORY) << error.what();
        counting.stop_failing();
        statement();
      }
      counting.stop_failing();
    });
    loop.verify();
  });
  synchronize();
  set_allocator({});
  if (thorough()) {
    EXPECT_GT(counting.counts().refusals, 0);
  }
}

}  // namespace rill::test
