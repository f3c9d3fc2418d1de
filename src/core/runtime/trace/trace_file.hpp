#pragma once

#include <sys/types.h>

#include <string>

namespace rill::core {

// A file in Chrome's trace format. Each write ends in the closing brackets, and the next goes over
// them, so the file is valid JSON however the process ends.
//
// The first process locks the file. Any other, such as its child, writes beside it: trace.PID.json
// for trace.json, which is made once there is something to write.
class TraceFile {
 public:
  // NULL, with a warning, if it cannot be made.
  static TraceFile* open(const char* path);

  // A JSON object.
  void add(const std::string& event);
  void flush();
  // Leaves the file, and what is unwritten, to the parent.
  void restart_in_child();

 private:
  TraceFile(std::string path, int descriptor);

  std::string path_;
  int descriptor_;
  bool needs_own_file_ = false;
  off_t written_ = 0;
  std::string unwritten_;
  bool has_events_ = false;
};

}  // namespace rill::core
