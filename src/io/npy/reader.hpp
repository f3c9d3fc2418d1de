#pragma once

#include "io/bytes.hpp"
#include "io/npy/header.hpp"

namespace rill::io::npy {

// The header and the elements of one array. It reads nothing that comes after them.
class Reader {
 public:
  // Checks the header and, if the source has a length, that the elements are there.
  explicit Reader(Source source);

  const Header& header() const { return header_; }
  // The next whole elements, in this machine's byte order.
  void read_elements(void* target, int64_t bytes);

 private:
  void check_data(int64_t available) const;

  Source source_;
  Header header_;
  int64_t data_read_ = 0;
};

}  // namespace rill::io::npy
