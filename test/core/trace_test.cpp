// RILL_TRACE is read once, so these trace a fresh copy of this program. Python reads the file, as a
// JSON parser that is not ours.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <thread>

#include "support/process.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

// One line for each span: its stream's name, its category, its name, a kernel's steps and cause,
// and "long" from 30 ms up.
constexpr const char* kSummary = R"(
import json, sys
events = json.load(open(sys.argv[1], encoding="utf-8"))["traceEvents"]
streams = {(e["pid"], e["tid"]): e["args"]["name"] for e in events if e["name"] == "thread_name"}
for e in events:
    if e["ph"] == "X":
        notes = [e["args"]["steps"], e["args"]["cause"]] if e["cat"] == "kernel" else []
        notes += ["long"] * (e["dur"] > 3e4)
        print(streams[e["pid"], e["tid"]], e["cat"], e["name"], *notes, sep="|")
print("valid")
)";

std::string summary_of_trace(FunctionRef<void()> program) {
  const std::string path = ::testing::TempDir() + "rill-trace-" + std::to_string(getpid());
  setenv("RILL_TRACE", path.c_str(), 1);
  expect_clean_exit([&] {
    program();
    return true;
  });
  unsetenv("RILL_TRACE");
  const std::string command = std::string("python3 -c '") + kSummary + "' '" + path + "'";
  FILE* output = popen(command.c_str(), "r");  // NOLINT(cert-env33-c): the command is our own
  std::string summary;
  for (int c = 0; output != nullptr && (c = std::fgetc(output)) != EOF;) {
    summary += static_cast<char>(c);
  }
  if (output != nullptr) pclose(output);
  unlink(path.c_str());
  return summary;
}

void expect_lines(const std::string& summary, Words lines) {
  for (const char* line : lines) {
    EXPECT_NE(summary.find(line), std::string::npos) << line << " is not in\n" << summary;
  }
}

}  // namespace

RILL_TEST(Trace, ShowsFusedKernelsLibraryCallsCopiesAndWorkInFlightAtExit) {
  const std::string summary = summary_of_trace([] {
    const Array x = array_of(kInt32, {3, 1, 2});
    item<int64_t>(sum(broadcast_to(x, {20000, 3}) * x + 1));
    download(x);
    const Stream stream = Stream::create();
    sort(x, -1, false, {.stream = stream});
    submit_task("a \"slow\\one\"\n\xff", {reads(x)},
                [](const TaskFrame& /*frame*/) {
                  std::this_thread::sleep_for(std::chrono::milliseconds(50));
                },
                {.host = true});
  });
  expect_lines(summary, {"own stream 0|copy|copy from host", "own stream 0|copy|copy to host",
                         "stream 1|library|sort", R"(stream 2|task|a "slow\one"??|long)", "valid"});
  if (fusion_enabled()) {
    expect_lines(summary, {"own stream 0|kernel|multiply add astype sum|4|reduction"});
  }
}

RILL_TEST(Trace, IsValidAfterAnAbruptEnd) {
  const std::string summary = summary_of_trace([] {
    for (int i = 0; i < 300; ++i) download(array_of(kInt32, {1, 2}));
    std::_Exit(0);
  });
  expect_lines(summary, {"copy to host", "valid"});
}

}  // namespace rill::test
