#include "io/npy/file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "core/base/error.hpp"

namespace rill::core::npy {

void fail_system(std::string_view action) {
  const int code = errno;
  fail(RILL_ERROR_IO, "cannot ", action, ": ", std::generic_category().message(code));
}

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

int64_t File::read(void* target, int64_t bytes) const {
  int64_t done = 0;
  while (done < bytes) {
    const ssize_t got = ::read(descriptor_, static_cast<char*>(target) + done, bytes - done);
    if (got == 0) break;
    if (got < 0 && errno != EINTR) fail_system("read the file");
    if (got > 0) done += got;
  }
  return done;
}

void File::write(const void* source, int64_t bytes) const {
  for (int64_t done = 0; done < bytes;) {
    const ssize_t put = ::write(descriptor_, static_cast<const char*>(source) + done, bytes - done);
    if (put < 0 && errno != EINTR) fail_system("write the file");
    if (put > 0) done += put;
  }
}

}  // namespace rill::core::npy
