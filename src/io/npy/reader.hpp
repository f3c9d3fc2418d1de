#pragma once

#include <string>

#include "io/npy/file.hpp"
#include "io/npy/header.hpp"

namespace rill::core::npy {

// A .npy file, or a pipe. Messages leave the path to the caller.
class Reader {
 public:
  // Checks the header, and that the elements which it promises are there.
  explicit Reader(const std::string& path);

  const Header& header() const { return header_; }
  // The next whole elements, in this machine's byte order.
  void read_elements(void* target, int64_t bytes);

 private:
  void read_ahead(int64_t total);
  void check_data(int64_t available) const;

  File file_;
  Header header_;
  // The start of the file: its header, and all of a pipe, whose length is not known otherwise.
  std::string ahead_;
  int64_t data_start_ = 0;
  int64_t data_read_ = 0;
};

}  // namespace rill::core::npy
