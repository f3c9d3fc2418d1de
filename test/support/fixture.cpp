#include "support/fixture.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <cstring>
#include <memory>
#include <sstream>

#include "support/dtypes.hpp"

namespace rill::test {
namespace {

std::string running_backend;

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool backends_are_required() { return !environment("RILL_TEST_BACKENDS").empty(); }

std::vector<std::string> tested_backends() {
  std::istringstream list(backends_are_required() ? environment("RILL_TEST_BACKENDS")
                                                  : "cpu,opencl,cuda");
  std::vector<std::string> names;
  for (std::string name; std::getline(list, name, ',');) names.push_back(name);
  return names;
}

class BackendTest : public ::testing::Test {
 public:
  BackendTest(std::string backend, void (*body)(), bool is_composed)
      : backend_(std::move(backend)), body_(body), is_composed_(is_composed) {}

 private:
  void SetUp() override {
    running_backend = backend_;
    if (rill_set_backend(backend_.c_str()) != RILL_OK) {
      if (backends_are_required()) FAIL() << rill_last_error();
      GTEST_SKIP() << rill_last_error();
    }
    if (is_composed_ && !thorough() && current_device().info().is_gpu == 0)
      GTEST_SKIP() << "slow on PoCL; needs RILL_TEST_THOROUGH=1";
    device_ = current_device();
    bytes_before_ = stats(device_).bytes_in_use;
  }

  void TestBody() override { body_(); }

  // Undoes what a test may have set, so that its failure does not spread to the next.
  void TearDown() override {
    if (device_ == Device()) return;
    check(rill_set_thread_device(0));
    set_current_stream({}, device_);
    set_allocator({}, device_);
    set_pool_limit(0, device_);
    synchronize(device_);
    EXPECT_EQ(stats(device_).bytes_in_use, bytes_before_) << "the test left memory in use";
  }

  std::string backend_;
  void (*body_)();
  bool is_composed_;
  Device device_;
  int64_t bytes_before_ = 0;
};

}  // namespace

bool register_test(const char* suite, const char* name, void (*body)(), const char* file,
                   int line) noexcept {
  // These topics are fused programs alone, which the plugin's own tests cover on each backend.
  bool is_composed = false;
  for (const char* topic : {"ops/index/", "ops/math/", "ops/reduce/", "ops/shape/", "ops/view/"})
    is_composed |= std::string_view(file).find(topic) != std::string_view::npos;
  for (const std::string& backend : tested_backends()) {
    ::testing::RegisterTest(
        suite, (name + ("/" + backend)).c_str(), nullptr, nullptr, file, line,
        [=] { return std::make_unique<BackendTest>(backend, body, is_composed).release(); });
  }
  return true;
}

const std::string& backend_name() { return running_backend; }

bool on_cpu() { return running_backend == "cpu" || running_backend == "delay"; }

bool thorough() { return on_cpu() || environment("RILL_TEST_THOROUGH") == "1"; }

std::vector<DType> types_to_try(const std::vector<DType>& few, const char* all_kinds) {
  if (!thorough()) return few;
  std::vector<DType> types;
  for (const DType dtype : kAllTypes) {
    if (std::strchr(all_kinds, kind_of(dtype)) != nullptr) types.push_back(dtype);
  }
  return types;
}

bool fusion_enabled() { return environment("RILL_FUSION") != "0"; }

std::vector<Device> other_devices() {
  const Device own(running_backend);
  std::vector<Device> devices;
  for (const std::string& backend : tested_backends()) {
    int32_t count = 0;
    if (rill_device_count(&count, backend.c_str()) != RILL_OK) continue;
    for (int32_t index = 0; index < count; ++index) {
      if (Device(backend, index) != own) devices.emplace_back(backend, index);
    }
  }
  return devices;
}

Meter::Meter() {
  synchronize();
  reset_peak_bytes();
  start_ = stats();
}

int64_t Meter::kernels() const { return stats().kernels_launched - start_.kernels_launched; }
int64_t Meter::compiled() const { return stats().kernels_compiled - start_.kernels_compiled; }
int64_t Meter::allocations() const { return stats().allocations - start_.allocations; }
int64_t Meter::bytes() const { return stats().bytes_in_use - start_.bytes_in_use; }
int64_t Meter::peak_bytes() const { return stats().peak_bytes_in_use - start_.bytes_in_use; }

}  // namespace rill::test
