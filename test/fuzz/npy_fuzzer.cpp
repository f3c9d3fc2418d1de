// Any bytes, as a .npy file and as a pipe, are read whole or refused with RILL_ERROR_FORMAT.
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <optional>

#include "core/base/dtype.hpp"
#include "core/base/error.hpp"
#include "io/npy/reader.hpp"

namespace rill::core::npy {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void check_header(const Header& header) {
  int64_t bytes = size_of(header.type.dtype);
  for (const int64_t length : header.shape) bytes *= length;
  require(header.shape.size() <= RILL_MAX_RANK && bytes >= 0 && bytes == header.data_bytes);
  const Header again = parse_header(format_header(header.type.dtype, header.shape));
  require(again.shape == header.shape && again.type.dtype == header.type.dtype);
}

std::optional<std::string> elements_of(int descriptor, size_t file_bytes) {
  try {
    Reader reader(concat("/proc/self/fd/", descriptor));
    check_header(reader.header());
    require(reader.header().data_bytes <= static_cast<int64_t>(file_bytes));
    std::vector<char> elements(reader.header().data_bytes);
    reader.read_elements(elements.data(), reader.header().data_bytes);
    return std::string(elements.begin(), elements.end());
  } catch (const Error& error) {
    const std::string_view message = error.what();
    require(error.status() == RILL_ERROR_FORMAT);
    require(
        std::all_of(message.begin(), message.end(), [](char c) { return c >= ' ' && c <= '~'; }));
    return std::nullopt;
  }
}

void read_both_ways(std::string_view bytes) {
  static const int file = memfd_create("input", 0);
  require(ftruncate(file, 0) == 0);
  require(pwrite(file, bytes.data(), bytes.size(), 0) == std::ssize(bytes));
  const std::optional<std::string> from_file = elements_of(file, bytes.size());
  if (bytes.size() > PIPE_BUF) return;
  std::array<int, 2> ends{};
  require(pipe(ends.data()) == 0);
  require(write(ends[1], bytes.data(), bytes.size()) == std::ssize(bytes));
  close(ends[1]);
  require(elements_of(ends[0], bytes.size()) == from_file);
  close(ends[0]);
}

}  // namespace
}  // namespace rill::core::npy

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  rill::core::npy::read_both_ways({data, size});
  return 0;
}
