// rill-graphs [BACKEND[:DEVICE]...] times replays beside the same work uncaptured.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <rill/rill.hpp>
#include <vector>

namespace {

using rill::Array;
using Clock = std::chrono::steady_clock;

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

// Each round starts on an idle device.
void print_times(const char* name, const std::function<void()>& start) {
  constexpr int kRounds = 201;
  const rill::Stream stream = rill::current_stream();
  start();
  stream.synchronize();
  const int64_t kernels_before = rill::stats().kernels_launched;
  std::vector<double> host;
  std::vector<double> total;
  for (int round = 0; round < kRounds; ++round) {
    const Clock::time_point begin = Clock::now();
    const auto elapsed = [&] {
      return std::chrono::duration<double, std::micro>(Clock::now() - begin).count();
    };
    start();
    host.push_back(elapsed());
    stream.synchronize();
    total.push_back(elapsed());
  }
  const auto kernels =
      static_cast<int>((rill::stats().kernels_launched - kernels_before) / kRounds);
  std::printf("    %-12s %7d %10.1f %10.1f\n", name, kernels, median(host), median(total));
}

// False if the two ways disagree.
bool compare(const char* title, const std::function<Array()>& work) {
  std::printf("  %s\n", title);
  Array plain;
  print_times("uncaptured", [&] { rill::eval(plain = work()); });
  Array replayed;
  const rill::Graph graph = rill::capture([&] { replayed = work(); });
  print_times("replayed", [&] { graph.replay(); });
  const Array is_close = rill::abs(replayed - plain) <= 1e-5 * rill::abs(plain);
  const bool agrees =
      rill::to_vector<uint8_t>(rill::astype(rill::all(is_close), rill::kUint8))[0] != 0;
  if (!agrees) std::printf("    WRONG: the results differ\n");
  return agrees;
}

Array forty_kernels(Array x) {
  for (int i = 0; i < 40; ++i) rill::eval(x = x * 0.5 + 1);
  return x;
}

Array conjugate_gradient(const Array& diagonal, const Array& b) {
  Array x = rill::zeros(b.shape(), b.dtype());
  Array r = b;
  Array p = b;
  Array squares = rill::sum(r * r);
  for (int step = 0; step < 10; ++step) {
    const Array product = diagonal * p;
    const Array alpha = squares / rill::sum(p * product);
    x = x + alpha * p;
    r = r - alpha * product;
    const Array next_squares = rill::sum(r * r);
    p = r + next_squares / squares * p;
    squares = next_squares;
  }
  return x;
}

bool run_on(const char* device) {
  rill::check(rill_set_backend(device));
  std::printf("%-16s %7s %10s %10s\n", device, "kernels", "host us", "total us");
  const rill::Generator generator(1);
  const Array small = generator.uniform({1024}, rill::kFloat32);
  const Array diagonal = generator.uniform({65536}, rill::kFloat32, 1, 2);
  const Array b = generator.uniform({65536}, rill::kFloat32, 1, 2);
  rill::eval(small, diagonal, b);
  const bool chain_agrees =
      compare("40 kernels of 1,024 elements", [&] { return forty_kernels(small); });
  return compare("10 conjugate-gradient steps on 65,536 elements",
                 [&] { return conjugate_gradient(diagonal, b); }) &&
         chain_agrees;
}

}  // namespace

int main(int count, char** arguments) {
  std::vector<const char*> devices(arguments + 1, arguments + count);
  if (devices.empty()) devices = {"cuda", "opencl", "cpu"};
  bool is_right = true;
  for (const char* device : devices) {
    try {
      is_right &= run_on(device);
    } catch (const rill::Error& error) {
      const bool is_skipped = count == 1 && error.status() == RILL_ERROR_UNAVAILABLE;
      std::printf("%s %s: %s\n", device, is_skipped ? "skipped" : "failed", error.what());
      is_right &= is_skipped;
    }
  }
  return is_right ? 0 : 1;
}
