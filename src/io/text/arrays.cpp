#include "io/text/arrays.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "core/schedule/transfer.hpp"
#include "io/text/numbers.hpp"

namespace rill::io::text {
namespace {

constexpr int64_t kMostShownWhole = 1000;
constexpr int64_t kEdge = 3;
constexpr size_t kLineWidth = 75;

using Words = std::vector<std::string>;

template <class T>
T stored_at(const std::byte* place) {
  T value;
  std::memcpy(&value, place, sizeof value);
  return value;
}

double real_at(const std::byte* place, rill_dtype dtype) {
  if (dtype == RILL_FLOAT64) return stored_at<double>(place);
  if (dtype == RILL_FLOAT32) return stored_at<float>(place);
  const uint32_t bits = stored_at<uint16_t>(place);
  if (dtype == RILL_BFLOAT16) return std::bit_cast<float>(bits << 16);
  const int exponent = static_cast<int>(bits >> 10 & 31);
  const double fraction = bits & 1023;
  double magnitude = std::ldexp(fraction + (exponent > 0 ? 1024 : 0), std::max(exponent, 1) - 25);
  if (exponent == 31) magnitude = fraction == 0 ? INFINITY : NAN;
  return bits >> 15 != 0 ? -magnitude : magnitude;
}

std::string integer_at(const std::byte* place, rill_dtype dtype) {
  static_assert(std::endian::native == std::endian::little);
  uint64_t bits = 0;
  std::memcpy(&bits, place, core::size_of(dtype));
  if (dtype == RILL_BOOL) return bits != 0 ? "True" : "False";
  if (core::is_unsigned(dtype)) return std::to_string(bits);
  const int spare = 64 - 8 * core::size_of(dtype);
  return std::to_string(static_cast<int64_t>(bits << spare) >> spare);
}

// The real or the imaginary part of each element.
std::vector<double> parts_of(std::span<const std::byte> bytes, rill_dtype dtype, size_t part) {
  const rill_dtype real = core::real_type(dtype);
  std::vector<double> parts;
  for (size_t at = part * core::size_of(real); at < bytes.size(); at += core::size_of(dtype)) {
    parts.push_back(real_at(&bytes[at], real));
  }
  return parts;
}

std::string word_alone(std::span<const std::byte> bytes, rill_dtype dtype) {
  if (!core::is_inexact(dtype)) return integer_at(bytes.data(), dtype);
  if (core::is_float(dtype)) return real_alone(real_at(bytes.data(), dtype), dtype);
  return complex_alone({parts_of(bytes, dtype, 0)[0], parts_of(bytes, dtype, 1)[0]},
                       core::real_type(dtype));
}

Words aligned_words(std::span<const std::byte> bytes, rill_dtype dtype) {
  Words words;
  if (!core::is_inexact(dtype)) {
    size_t width = dtype == RILL_BOOL ? std::strlen("False") : 0;
    for (size_t at = 0; at < bytes.size(); at += core::size_of(dtype)) {
      width = std::max(width, words.emplace_back(integer_at(&bytes[at], dtype)).size());
    }
    for (std::string& word : words) word.insert(0, width - word.size(), ' ');
    return words;
  }
  words = aligned_reals(parts_of(bytes, dtype, 0), core::real_type(dtype));
  if (core::is_float(dtype)) return words;
  Words imaginary = aligned_reals(parts_of(bytes, dtype, 1), core::real_type(dtype), true);
  for (size_t i = 0; i < words.size(); ++i) {
    words[i] += imaginary[i].insert(imaginary[i].find_last_not_of(' ') + 1, "j");
  }
  return words;
}

bool is_cut(const core::Layout& layout, int axis) {
  return layout.shape[axis] > 2 * kEdge && layout.size() > kMostShownWhole;
}

// An axis that is cut becomes two: the choice of an end, and the place there.
core::Layout shown_part(const core::Layout& layout) {
  core::Layout shown{.offset = layout.offset};
  for (int axis = 0; axis < layout.rank(); ++axis) {
    if (layout.shape[axis] == 1) continue;
    if (is_cut(layout, axis)) {
      shown.shape.push_back(2);
      shown.strides.push_back((layout.shape[axis] - kEdge) * layout.strides[axis]);
    }
    shown.shape.push_back(is_cut(layout, axis) ? kEdge : layout.shape[axis]);
    shown.strides.push_back(layout.strides[axis]);
  }
  return shown;
}

// Sets the words in brackets and lines.
struct Page {
  const core::Layout& layout;
  Words::const_iterator next;
  std::string text{};
  size_t line_start = 0;

  void break_line(int count, int indent) {
    text.erase(text.find_last_not_of(' ') + 1);
    text.append(count, '\n');
    line_start = text.size();
    text.append(indent, ' ');
  }

  void add_axis(int axis) {
    const int rank = layout.rank();
    const bool has_gap = is_cut(layout, axis);
    text += '[';
    for (int64_t i = 0; i < (has_gap ? 2 * kEdge + 1 : layout.shape[axis]); ++i) {
      const bool is_gap = has_gap && i == kEdge;
      if (axis + 1 < rank) {
        if (i > 0) break_line(rank - axis - 1, axis + 1);
        if (is_gap) text += "...";
        if (!is_gap) add_axis(axis + 1);
        continue;
      }
      const std::string word = is_gap ? "..." : *next++;
      if (i > 0) text += ' ';
      // Each line leaves room for all the closing brackets.
      if (i > 0 && text.size() - line_start + word.size() + rank > kLineWidth) break_line(1, rank);
      text += word;
    }
    text += ']';
  }
};

}  // namespace

std::string format(const core::Context& context, const core::Array& x) {
  const core::Array shown = x.size() > kMostShownWhole ? x.with(shown_part(x.layout)) : x;
  std::vector<std::byte> bytes(shown.size() * core::size_of(x.dtype));
  download(context, shown, bytes.data());
  if (bytes.empty()) return "[]";
  if (x.rank() == 0) return word_alone(bytes, x.dtype);
  const Words words = aligned_words(bytes, x.dtype);
  Page page{x.layout, words.begin()};
  page.add_axis(0);
  return std::move(page.text);
}

}  // namespace rill::io::text
