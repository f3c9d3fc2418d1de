#include "io/npy/reader.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/base/dtype.hpp"
#include "core/base/error.hpp"

namespace rill::io::npy {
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

Reader::Reader(Source source) : source_(std::move(source)) {
  std::string text(kLeadBytes, '\0');
  text.resize(source_.read(text.data(), kLeadBytes));
  const int64_t rest = std::max<int64_t>(header_bytes(text) - kLeadBytes, 0);
  text.resize(kLeadBytes + rest);
  text.resize(kLeadBytes + source_.read(text.data() + kLeadBytes, rest));
  header_ = parse_header(text);
  if (source_.length > 0) check_data(std::max<int64_t>(source_.length - std::ssize(text), 0));
}

void Reader::read_elements(void* target, int64_t bytes) {
  const int64_t got = source_.read(target, bytes);
  data_read_ += got;
  if (got < bytes) check_data(data_read_);
  if (header_.type.swapped) swap_bytes(header_.type.dtype, static_cast<char*>(target), bytes);
}

void Reader::check_data(int64_t available) const {
  if (available >= header_.data_bytes) return;
  fail({RILL_ERROR_FORMAT, RILL_KIND_TRUNCATED, header_.data_bytes, available},
       "the file is truncated: shape ", std::span<const int64_t>(header_.shape), " of ",
       name_of(header_.type.dtype), " needs ", header_.data_bytes, " bytes of data, and it holds ",
       available);
}

}  // namespace rill::io::npy
