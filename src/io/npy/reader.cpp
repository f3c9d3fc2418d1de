#include "io/npy/reader.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstring>

#include "core/base/dtype.hpp"
#include "core/base/error.hpp"

namespace rill::core::npy {
namespace {

template <class Word, class Change>
void change_words(char* data, int64_t bytes, const Change& change) {
  for (char* at = data; at < data + bytes; at += sizeof(Word)) {
    Word word = 0;
    std::memcpy(&word, at, sizeof word);
    word = change(word);
    std::memcpy(at, &word, sizeof word);
  }
}

void swap_bytes(rill_dtype dtype, char* data, int64_t bytes) {
  const int width = size_of(real_type(dtype));
  if (width == 2) {
    change_words<uint16_t>(data, bytes, [](uint16_t word) { return __builtin_bswap16(word); });
  } else if (width == 4) {
    change_words<uint32_t>(data, bytes, [](uint32_t word) { return __builtin_bswap32(word); });
  } else {
    change_words<uint64_t>(data, bytes, [](uint64_t word) { return __builtin_bswap64(word); });
  }
}

}  // namespace

Reader::Reader(const std::string& path) {
  struct stat facts {};
  if (!file_.try_open(path, O_RDONLY) || fstat(file_.descriptor(), &facts) != 0) {
    fail_system("open the file");
  }
  read_ahead(kLeadBytes);
  data_start_ = header_bytes(ahead_);
  read_ahead(data_start_);
  header_ = parse_header(ahead_);
  if (S_ISREG(facts.st_mode)) {
    check_data(facts.st_size - data_start_);
  } else {
    read_ahead(data_start_ + std::min(header_.data_bytes, INT64_MAX - data_start_));
    check_data(static_cast<int64_t>(ahead_.size()) - data_start_);
  }
}

void Reader::read_elements(void* target, int64_t bytes) {
  if (data_start_ < static_cast<int64_t>(ahead_.size())) {
    ahead_.copy(static_cast<char*>(target), bytes, data_start_ + data_read_);
  } else if (const int64_t got = file_.read(target, bytes); got < bytes) {
    check_data(data_read_ + got);
  }
  data_read_ += bytes;
  if (header_.type.swapped) swap_bytes(header_.type.dtype, static_cast<char*>(target), bytes);
}

// Grows only as bytes arrive, whatever the header has promised.
void Reader::read_ahead(int64_t total) {
  constexpr int64_t kStep = 65536;
  for (auto held = static_cast<int64_t>(ahead_.size()); held < total; held += kStep) {
    const int64_t wanted = std::min(kStep, total - held);
    ahead_.resize(held + wanted);
    const int64_t got = file_.read(ahead_.data() + held, wanted);
    ahead_.resize(held + got);
    if (got < wanted) return;
  }
}

void Reader::check_data(int64_t available) const {
  if (available >= header_.data_bytes) return;
  fail(RILL_ERROR_FORMAT, "the file is truncated: shape ", std::span<const int64_t>(header_.shape),
       " of ", name_of(header_.type.dtype), " needs ", header_.data_bytes,
       " bytes of data, and it holds ", available);
}

}  // namespace rill::core::npy
