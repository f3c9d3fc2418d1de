// Each test runs once for each backend, as BACKEND.NAME.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "abi/device.hpp"

namespace rill::testing {

// One test's run. It goes on after a failed case, so that one run shows a fault's pattern.
class Trial {
 public:
  explicit Trial(const Device& device) : device(device) {}
  // `body` fails by throwing.
  void attempt(const std::string& description, const std::function<void()>& body);
  int attempts() const { return attempts_; }
  int failures() const { return failures_; }

  const Device& device;

 private:
  int attempts_ = 0;
  int failures_ = 0;
};

// Call before main.
bool add_test(const std::string& name, std::function<void(Trial&)> body);

void require(bool condition, const std::string& complaint);

struct Expectation {
  const Buffer& buffer;
  const Bytes& initial;
};

// Queues the work with each request for workspace refused in turn, and last with none refused. A
// refusal must come back as the status and leave every buffer as it was.
void run_with_refusals(const Device& device, const std::vector<Expectation>& buffers,
                       const std::function<rill_status(const rill_plugin_call*)>& enqueue);

}  // namespace rill::testing

#define PLUGIN_TEST(name)                                                        \
  void name(Trial& trial);                                                       \
  [[maybe_unused]] const bool name##_added = add_test(#name, name); /* NOLINT */ \
  void name(Trial& trial)
