#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace rill::core::npy {

// Throws RILL_ERROR_IO, as "cannot ACTION: " and the text of errno.
[[noreturn]] void fail_system(std::string_view action);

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
  // Returns fewer bytes only at the end of the file.
  int64_t read(void* target, int64_t bytes) const;
  void write(const void* source, int64_t bytes) const;

 private:
  int descriptor_ = -1;
};

}  // namespace rill::core::npy
