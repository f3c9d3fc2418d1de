#include "io/text/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>

#include "core/base/dtype.hpp"
#include "core/base/scalar.hpp"

namespace rill::io::text {
namespace {

constexpr int kPrecision = 8;

// The parts of a finite number's magnitude. Only scientific notation has an exponent.
struct Digits {
  std::string whole;
  std::string fraction;
  int exponent = 0;
};

template <class T, class... Format>
Digits digits_of(T magnitude, Format... format) {
  std::array<char, 64> room{};
  const std::string text(room.data(),
                         std::to_chars(room.data(), &room.back(), magnitude, format...).ptr);
  const size_t mark = std::min(text.find('e'), text.size());
  const size_t point = std::min(text.find('.'), mark);
  return {text.substr(0, point), point < mark ? text.substr(point + 1, mark - point - 1) : "",
          mark < text.size() ? std::stoi(text.substr(mark + 1)) : 0};
}

Digits trimmed(Digits digits) {
  digits.fraction.erase(digits.fraction.find_last_not_of('0') + 1);
  return digits;
}

bool round_alike(double a, double b, rill_dtype dtype) {
  const rill_scalar_bits first = core::Scalar(a).bits_as(dtype);
  const rill_scalar_bits second = core::Scalar(b).bits_as(dtype);
  return std::memcmp(&first, &second, core::size_of(dtype)) == 0;
}

// The fewest digits that give the number back, in scientific notation.
Digits shortest(double magnitude, rill_dtype dtype) {
  constexpr auto kScientific = std::chars_format::scientific;
  if (dtype == RILL_FLOAT64) return digits_of(magnitude, kScientific);
  if (dtype == RILL_FLOAT32) return digits_of(static_cast<float>(magnitude), kScientific);
  for (int places = 0;; ++places) {
    const Digits nearest = digits_of(magnitude, kScientific, places);
    const double unit = std::pow(10.0, nearest.exponent - places);
    const double units = std::stoi(nearest.whole + nearest.fraction);
    // Above a power of two the gap is twice as wide, so the next decimal may serve instead.
    for (const double decimal : {units * unit, (units + 1) * unit}) {
      if (round_alike(decimal, magnitude, dtype)) return digits_of(decimal, kScientific, places);
    }
  }
}

Digits positional(const Digits& scientific) {
  std::string all = scientific.whole + scientific.fraction;
  all.insert(0, std::max(-scientific.exponent, 0), '0');
  const size_t point = std::max(scientific.exponent, 0) + 1;
  all.resize(std::max(all.size(), point), '0');
  return {all.substr(0, point), all.substr(point)};
}

// From here on, the digits of a whole number would claim more than its type knows.
double positional_limit(rill_dtype dtype) {
  if (core::is_half(dtype)) return 1e3;
  return dtype == RILL_FLOAT32 ? 1e6 : 1e16;
}

std::string sign_of(double value, bool shows_plus) {
  if (std::signbit(value) && !std::isnan(value)) return "-";
  return shows_plus ? "+" : "";
}

std::string exponent_text(int exponent, size_t width) {
  std::string text = std::to_string(std::abs(exponent));
  text.insert(0, width - std::min(width, text.size()), '0');
  return (exponent < 0 ? "e-" : "e+") + text;
}

std::string part_alone(double value, rill_dtype dtype, bool shows_plus, const char* after_whole) {
  const std::string sign = sign_of(value, shows_plus);
  if (!std::isfinite(value)) return sign + (std::isnan(value) ? "nan" : "inf");
  const double magnitude = std::abs(value);
  const bool is_plain = value == 0 || (magnitude >= 1e-4 && magnitude < positional_limit(dtype));
  Digits digits = shortest(magnitude, dtype);
  if (is_plain) digits = positional(digits);
  const std::string ending = is_plain ? "" : exponent_text(digits.exponent, 2);
  if (digits.fraction.empty()) return sign + digits.whole + (is_plain ? after_whole : ending);
  return sign + digits.whole + "." + digits.fraction + ending;
}

// NumPy makes these comparisons in the array's type.
bool needs_exponents(std::span<const double> values, rill_dtype dtype) {
  double least = INFINITY;
  double most = 0;
  for (const double value : values) {
    if (value == 0 || !std::isfinite(value)) continue;
    least = std::min(least, std::abs(value));
    most = std::max(most, std::abs(value));
  }
  const auto exceeds = [&](double a, double b) { return a > b && !round_alike(a, b, dtype); };
  return most >= std::min(positional_limit(dtype), 1e8) || exceeds(1e-4, least) ||
         exceeds(most / least, 1000);
}

Digits element_digits(double magnitude, rill_dtype dtype, bool is_scientific) {
  Digits digits = shortest(magnitude, dtype);
  if (!is_scientific) digits = positional(digits);
  if (digits.fraction.size() <= kPrecision) return digits;
  const auto format = is_scientific ? std::chars_format::scientific : std::chars_format::fixed;
  return trimmed(digits_of(magnitude, format, kPrecision));
}

}  // namespace

std::string real_alone(double value, rill_dtype dtype) {
  return part_alone(value, dtype, false, ".0");
}

std::string complex_alone(std::complex<double> value, rill_dtype dtype) {
  if (value.real() == 0 && !std::signbit(value.real())) {
    return part_alone(value.imag(), dtype, false, "") + "j";
  }
  return "(" + part_alone(value.real(), dtype, false, "") +
         part_alone(value.imag(), dtype, true, "") + "j)";
}

std::vector<std::string> aligned_reals(std::span<const double> values, rill_dtype dtype,
                                       bool shows_plus) {
  const bool is_scientific = needs_exponents(values, dtype);
  std::vector<Digits> digits(values.size());
  size_t places = 0;
  size_t exponent_width = 2;
  for (size_t i = 0; i < values.size(); ++i) {
    if (!std::isfinite(values[i])) continue;
    digits[i] = element_digits(std::abs(values[i]), dtype, is_scientific);
    places = std::max(places, digits[i].fraction.size());
    if (std::abs(digits[i].exponent) >= 100) exponent_width = 3;
  }
  std::vector<std::string> words;
  size_t width = 0;
  for (size_t i = 0; i < values.size(); ++i) {
    std::string word = sign_of(values[i], shows_plus);
    Digits& own = digits[i];
    if (!std::isfinite(values[i])) {
      word += std::isnan(values[i]) ? "nan" : "inf";
    } else if (is_scientific) {
      if (own.fraction.size() < places) {
        own = digits_of(std::abs(values[i]), std::chars_format::scientific, places);
      }
      word += own.whole + "." + own.fraction + exponent_text(own.exponent, exponent_width);
    } else {
      word += own.whole + "." + own.fraction + std::string(places - own.fraction.size(), ' ');
    }
    width = std::max(width, word.size());
    words.push_back(std::move(word));
  }
  for (std::string& word : words) word.insert(0, width - word.size(), ' ');
  return words;
}

}  // namespace rill::io::text
