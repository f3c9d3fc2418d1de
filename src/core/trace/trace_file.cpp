#include "core/trace/trace_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <system_error>
#include <utility>

#include "core/log.hpp"

namespace rill::core {
namespace {
constexpr size_t kTraceBatchBytes = 16384;
constexpr std::string_view kTraceEnding = "\n]}\n";
}  // namespace

TraceFile::TraceFile(int descriptor) : descriptor_(descriptor), owner_(getpid()) {}

TraceFile* TraceFile::open(const char* path) {
  const int descriptor = ::open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NONBLOCK, 0666);
  if (descriptor < 0) {
    log(RILL_LOG_WARNING, "RILL_TRACE is '", path,
        "', which cannot be written: ", std::generic_category().message(errno));
    return nullptr;
  }
  auto* file = new TraceFile(descriptor);
  file->flush();
  return file;
}

bool TraceFile::is_ours() const { return owner_ == getpid(); }

void TraceFile::add(const std::string& event) {
  unwritten_ += std::exchange(has_events_, true) ? ",\n" : "\n";
  unwritten_ += event;
  if (unwritten_.size() >= kTraceBatchBytes) flush();
}

void TraceFile::flush() {
  const std::string text = std::exchange(unwritten_, {}).append(kTraceEnding);
  if (descriptor_ < 0 || !is_ours()) return;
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
