#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>

#include "io/bytes.hpp"

namespace rill::io {

// An open file descriptor.
class File {
 public:
  File() = default;
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  // Leaves the reason for a false in errno.
  bool try_open(const std::string& path, int flags, mode_t mode = 0);
  int descriptor() const { return descriptor_; }
  // Opens it for reading. The source is valid while this lives.
  Source open_source(const std::string& path);
  // As a Sink's.
  int64_t write_some(const void* source, int64_t bytes) const;

 private:
  int descriptor_ = -1;
};

}  // namespace rill::io
