#pragma once

#include <sys/types.h>

#include <string>

namespace rill::core {

// A file in Chrome's trace format. Each write ends in the closing brackets, and the next goes over
// them, so the file is valid JSON however the process ends.
class TraceFile {
 public:
  // NULL, with a warning, if it cannot be made.
  static TraceFile* open(const char* path);

  // A JSON object.
  void add(const std::string& event);
  void flush();
  // False in a forked child, which leaves the file to its parent.
  bool is_ours() const;

 private:
  explicit TraceFile(int descriptor);

  int descriptor_;
  pid_t owner_;
  off_t written_ = 0;
  std::string unwritten_ = R"({"displayTimeUnit":"ns","traceEvents":[)";
  bool has_events_ = false;
};

}  // namespace rill::core
