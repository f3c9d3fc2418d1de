#include "io/file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace rill::io {
namespace {

// The count, or a negated errno.
template <class Transfer>
int64_t uninterrupted(const Transfer& transfer) {
  int64_t count = transfer();
  while (count < 0 && errno == EINTR) count = transfer();
  return count < 0 ? -errno : count;
}

}  // namespace

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

bool File::try_open(const std::string& path, int flags, mode_t mode) {
  while (descriptor_ < 0) {
    descriptor_ = open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, mode);
    if (descriptor_ < 0 && errno != EINTR) return false;
  }
  return true;
}

Source File::open_source(const std::string& path) {
  struct stat facts {};
  if (!try_open(path, O_RDONLY) || fstat(descriptor_, &facts) != 0) {
    fail_system("open the file", errno);
  }
  const auto read_some = [this](void* target, int64_t bytes) {
    return uninterrupted([&] { return read(descriptor_, target, bytes); });
  };
  return {read_some, S_ISREG(facts.st_mode) ? facts.st_size : 0};
}

int64_t File::write_some(const void* source, int64_t bytes) const {
  return uninterrupted([&] { return write(descriptor_, source, bytes); });
}

}  // namespace rill::io
