#include "core/runtime/trace/trace_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <system_error>
#include <utility>

#include "core/base/log.hpp"

namespace rill::core {
namespace {

constexpr size_t kTraceBatchBytes = 16384;
constexpr std::string_view kTraceOpening = R"({"displayTimeUnit":"ns","traceEvents":[)";
constexpr std::string_view kTraceEnding = "\n]}\n";

int open_for_trace(const std::string& path, int flags) {
  const int descriptor =
      ::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK | flags, 0666);
  if (descriptor < 0) {
    log(RILL_LOG_WARNING, "RILL_TRACE leads to '", path,
        "', which cannot be written: ", std::generic_category().message(errno));
  }
  return descriptor;
}

bool is_regular_file(int descriptor) {
  struct stat facts {};
  return fstat(descriptor, &facts) == 0 && S_ISREG(facts.st_mode);
}

std::string with_process_id(std::filesystem::path path) {
  return path.replace_extension(std::to_string(getpid()) + path.extension().string());
}

}  // namespace

TraceFile::TraceFile(std::string path, int descriptor)
    : path_(std::move(path)), descriptor_(descriptor), unwritten_(kTraceOpening) {}

TraceFile* TraceFile::open(const char* path) {
  const int descriptor = open_for_trace(path, 0);
  if (descriptor < 0) return nullptr;
  std::error_code ignored;
  auto* file = new TraceFile(std::filesystem::absolute(path, ignored), descriptor);
  if (is_regular_file(descriptor) && flock(descriptor, LOCK_EX | LOCK_NB) != 0 &&
      errno == EWOULDBLOCK) {
    file->restart_in_child();
    return file;
  }
  [[maybe_unused]] const int emptied = ftruncate(descriptor, 0);
  file->flush();
  return file;
}

void TraceFile::restart_in_child() {
  if (descriptor_ >= 0) {
    needs_own_file_ = is_regular_file(descriptor_);
    close(std::exchange(descriptor_, -1));
  }
  written_ = 0;
  unwritten_ = kTraceOpening;
  has_events_ = false;
}

void TraceFile::add(const std::string& event) {
  unwritten_ += std::exchange(has_events_, true) ? ",\n" : "\n";
  unwritten_ += event;
  if (unwritten_.size() >= kTraceBatchBytes) flush();
}

void TraceFile::flush() {
  if (needs_own_file_) {
    if (!has_events_) return;
    needs_own_file_ = false;
    descriptor_ = open_for_trace(with_process_id(path_), O_TRUNC);
  }
  const std::string text = std::exchange(unwritten_, {}).append(kTraceEnding);
  if (descriptor_ < 0) return;
  if (pwrite(descriptor_, text.data(), text.size(), written_) == std::ssize(text)) {
    written_ += std::ssize(text) - std::ssize(kTraceEnding);
    return;
  }
  log(RILL_LOG_WARNING, "the trace stops here: its file is full, or is not a regular file");
  if (written_ > 0 && ftruncate(descriptor_, written_) == 0) {
    [[maybe_unused]] const ssize_t restored =
        pwrite(descriptor_, kTraceEnding.data(), kTraceEnding.size(), written_);
  }
  close(std::exchange(descriptor_, -1));
}

}  // namespace rill::core
