// rill-bandwidth [BACKEND[:DEVICE]...] times two fused expressions against the device's own copy.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <random>
#include <rill/rill.hpp>
#include <string>
#include <vector>

#include "harness.hpp"
#include "vendor_copy.hpp"

namespace {

using rill::bench::Action;
using rill::bench::median_seconds_per_call;

constexpr int64_t kCount = int64_t{1} << 26;
constexpr double kArrayBytes = kCount * sizeof(float);

std::vector<float> random_values(unsigned seed) {
  std::mt19937 bits(seed);
  std::vector<float> values(kCount);
  for (float& value : values) value = static_cast<float>(bits() >> 8) * 0x1p-24F;
  return values;
}

struct Inputs {
  std::vector<float> x = random_values(1);
  std::vector<float> y = random_values(2);
};

// In seconds per call.
struct Timing {
  double alone;    // each call followed by a wait
  double batched;  // many calls, then one wait
};

// Slow devices get fewer calls.
Timing measure(const Action& start, const Action& finish) {
  constexpr double kBatchSeconds = 0.03;
  const double warm = median_seconds_per_call(start, finish, 1, 3);
  const int calls = static_cast<int>(std::clamp(kBatchSeconds / warm, 3.0, 100.0));
  const double batched = median_seconds_per_call(start, finish, calls, 5);
  return {median_seconds_per_call(start, finish, 1, calls + 2), batched};
}

// Bytes read and written per second. `arrays` is how many of kCount elements each call moves.
struct Rate {
  Rate(const Timing& timing, int arrays)
      : alone(arrays * kArrayBytes / timing.alone),
        batched(arrays * kArrayBytes / timing.batched) {}
  double alone;
  double batched;
};

void print_row(const char* name, const Timing& timing, int arrays, const Rate& copy) {
  const Rate rate(timing, arrays);
  std::printf("  %-20s %9.4f %7.1f %6.1f%%   %9.4f %7.1f %6.1f%%\n", name, 1e3 * timing.alone,
              rate.alone / 1e9, 100 * rate.alone / copy.alone, 1e3 * timing.batched,
              rate.batched / 1e9, 100 * rate.batched / copy.batched);
}

Rate report_copy(const rill::Stream& stream, const Inputs& inputs) {
  const std::string backend = stream.device().info().backend;
  const auto copy = rill::bench::make_vendor_copy(backend, stream.native(), inputs.x);
  if (copy == nullptr) throw std::runtime_error("no copy to compare with");
  const Timing timing = measure([&] { copy->start(); }, [&] { copy->finish(); });
  const Rate rate(timing, 2);
  print_row(copy->name(), timing, 2, rate);
  return rate;
}

void check_mul_add(const std::vector<float>& result, const Inputs& inputs) {
  for (int64_t at = 0; at < kCount; ++at) {
    if (result[at] != 2 * inputs.x[at] + 3 * inputs.y[at]) {
      throw std::runtime_error("2*x + 3*y is wrong at " + std::to_string(at));
    }
  }
}

void check_distance(float result, const Inputs& inputs) {
  double expected = 0;
  for (int64_t at = 0; at < kCount; ++at) {
    const double difference = double{inputs.x[at]} - inputs.y[at];
    expected += difference * difference;
  }
  if (!(std::abs(result - expected) <= 2e-6 * expected)) {
    throw std::runtime_error("sum((x - y)**2) is " + std::to_string(result) + ", not " +
                             std::to_string(expected));
  }
}

void run(const std::string& backend, const Inputs& inputs) {
  rill::set_backend(backend);
  const rill::Stream stream = rill::current_stream();
  std::printf("%s: %s\n", backend.c_str(), stream.device().info().name);
  std::printf("  %-20s %25s   %25s\n", "", "one synchronised call", "per call of a batch");
  std::printf("  %-20s %9s %7s %7s   %9s %7s %7s\n", "", "ms", "GB/s", "of copy", "ms", "GB/s",
              "of copy");
  const Rate copy = report_copy(stream, inputs);

  const rill::Array x = rill::from_vector(inputs.x);
  const rill::Array y = rill::from_vector(inputs.y);
  rill::Array result;
  // Expressions are lazy, so each call ends in an eval, by when its intermediates are released.
  const auto time = [&](const std::function<rill::Array()>& expression) {
    const Action start = [&] {
      result = rill::Array();
      result = expression();
      rill::eval(result);
    };
    return measure(start, [&] { stream.synchronize(); });
  };

  const Timing mul_add = time([&] { return 2 * x + 3 * y; });
  check_mul_add(rill::to_vector<float>(result), inputs);
  print_row("2*x + 3*y", mul_add, 3, copy);

  const Timing distance = time([&] { return rill::sum(rill::pow(x - y, 2)); });
  check_distance(rill::item<float>(result), inputs);
  print_row("sum((x - y)**2)", distance, 2, copy);
}

}  // namespace

int main(int argc, char** argv) {
  std::printf("2^26 random float32; median wall-clock times, allocation of the result included\n");
  const Inputs inputs;
  return rill::bench::for_each_backend(argc, argv,
                                       [&](const std::string& backend) { run(backend, inputs); });
}
