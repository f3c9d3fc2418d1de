#include "abi/suite.hpp"

#include <gtest/gtest.h>

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <sstream>
#include <stdexcept>

namespace rill::testing {
namespace {

constexpr int kFailuresShown = 4;

using Body = std::function<void(Trial&)>;

std::vector<std::pair<std::string, Body>>& tests() {
  static std::vector<std::pair<std::string, Body>> added;
  return added;
}

// Opened by the first test that needs it.
struct Backend {
  std::string name;
  bool is_required;
  std::optional<Device> device;
  std::string why_unavailable;

  void open() {
    if (device || !why_unavailable.empty()) return;
    try {
      const Device& opened = device.emplace(name);
      std::printf("%s: %s, %s\n", name.c_str(), opened.info.name, opened.info.driver);
    } catch (const std::exception& error) {
      why_unavailable = name + " is unavailable: " + error.what();
    }
  }
};

class BackendTest : public ::testing::Test {
 public:
  BackendTest(Backend& backend, const Body& body) : backend_(backend), body_(body) {}

  void TestBody() override {
    backend_.open();
    if (!backend_.device) {
      if (backend_.is_required) FAIL() << backend_.why_unavailable;
      GTEST_SKIP() << backend_.why_unavailable;
    }
    Trial trial(*backend_.device);
    body_(trial);
    if (trial.attempts() == 0) GTEST_SKIP() << "no case applies to " << backend_.device->info.name;
    if (trial.failures() > kFailuresShown) {
      FAIL() << trial.failures() << " of " << trial.attempts() << " cases failed";
    }
  }

 private:
  Backend& backend_;
  const Body& body_;
};

std::vector<Backend> chosen_backends() {
  const char* chosen = std::getenv("RILL_TEST_BACKENDS");
  const bool is_required = chosen != nullptr && *chosen != '\0';
  std::istringstream names(is_required ? chosen : "cpu,opencl,cuda");
  std::vector<Backend> backends;
  for (std::string name; std::getline(names, name, ',');) backends.push_back({name, is_required});
  return backends;
}

void register_tests(Backend& backend) {
  for (const auto& [name, body] : tests()) {
    ::testing::RegisterTest(
        backend.name.c_str(), name.c_str(), nullptr, nullptr, __FILE__, __LINE__,
        [&backend, &run = body]() -> ::testing::Test* { return new BackendTest(backend, run); });
  }
}

}  // namespace

void Trial::attempt(const std::string& description, const std::function<void()>& body) {
  try {
    body();
  } catch (const std::exception& error) {
    if (++failures_ <= kFailuresShown) {
      ADD_FAILURE_AT("case", attempts_) << description << "\n  " << error.what();
    }
  }
  ++attempts_;
}

bool add_test(const std::string& name, Body body) {
  tests().emplace_back(name, std::move(body));
  return true;
}

void require(bool condition, const std::string& complaint) {
  if (!condition) throw std::runtime_error(complaint);
}

void run_with_refusals(const Device& device, const std::vector<Expectation>& buffers,
                       const std::function<rill_status(const rill_plugin_call*)>& enqueue) {
  for (int refused = 0;; ++refused) {
    Call call(device);
    call.refuse_request(refused);
    const rill_status status = enqueue(call.get());
    if (!call.has_refused()) return call.finish(status);
    const std::string what = "refusing workspace request " + std::to_string(refused);
    require(status == RILL_ERROR_OUT_OF_MEMORY, what + " gave status " + std::to_string(status));
    call.finish(RILL_OK);
    for (const auto& [buffer, initial] : buffers) {
      require(buffer.read() == initial, what + " left an operand changed");
    }
  }
}

}  // namespace rill::testing

// Exits with 77, which CTest is told means skipped, if no test could run.
int main(int argc, char** argv) {
  ::testing::InitGoogleTest(&argc, argv);
  // Devices stay open, so they must stay reachable for LeakSanitizer.
  static auto& backends = *new std::vector(rill::testing::chosen_backends());
  for (auto& backend : backends) rill::testing::register_tests(backend);
  if (RUN_ALL_TESTS() != 0) return 1;
  return ::testing::UnitTest::GetInstance()->successful_test_count() == 0 ? 77 : 0;
}
