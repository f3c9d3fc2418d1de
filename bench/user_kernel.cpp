// What a user's kernel costs to launch, beside one of Rill's that does the same.
// Usage: rill-user-kernel [BACKEND...]
#include "harness.hpp"

namespace {

void compare_launches(const std::string& backend) {
  if (backend == "cpu") return;  // it runs no source
  rill::set_backend(backend);
  const rill::Kernel add({.name = "add",
                          .inputs = {"x", "y"},
                          .outputs = {"z"},
                          .source = "const i64 i = rill_index(); z[i] = x[i] + y[i];"});
  const rill::Array x = rill::ones({1024}, rill::kFloat32);
  const rill::Array y = rill::ones({1024}, rill::kFloat32);
  const rill::Options into = {.out = rill::empty({1024}, rill::kFloat32)};
  rill::eval(x, y);
  const auto microseconds = [](const rill::bench::Action& launch) {
    return 1e6 * rill::bench::median_seconds_per_call(
                     launch, [] { rill::synchronize(); }, 2048, 9);
  };
  for (int round = 0; round < 2; ++round) {
    const double ours = microseconds([&] { rill::add(x, y, into); });
    const double users = microseconds([&] { add(x, y, into.out); });
    std::printf("%s, 1024 floats: rill::add %.2f us, the user's kernel %.2f us\n", backend.c_str(),
                ours, users);
  }
}

}  // namespace

int main(int argc, char** argv) {
  return rill::bench::for_each_backend(argc, argv, compare_launches);
}
