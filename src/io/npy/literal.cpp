#include "io/npy/literal.hpp"

#include <rill/types.h>

#include <algorithm>
#include <utility>

#include "io/bytes.hpp"

namespace rill::io::npy {
namespace {

constexpr int kMaxDepth = 64;
constexpr int kKeptDepth = 2;
constexpr int64_t kKeptItems = int64_t{2} * RILL_MAX_RANK;

using Kind = Literal::Kind;

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

// 16 or more for what is no digit.
int digit_value(char c) {
  return static_cast<int>(
      std::min<size_t>(std::string_view("0123456789abcdef").find(lower(c)), 16));
}

// The recursion is bounded by kMaxDepth.
// NOLINTBEGIN(misc-no-recursion)
class Parser {
 public:
  explicit Parser(std::string_view source) : source_(source) {}

  Literal parse_all() {
    Literal value = parse_value(0);
    skip_blanks();
    if (position_ < source_.size()) expected("the end");
    return value;
  }

 private:
  std::string_view rest() const { return source_.substr(position_); }
  char peek(size_t ahead = 0) const { return ahead < rest().size() ? rest()[ahead] : '\0'; }

  [[noreturn]] void expected(std::string_view what) const {
    fail(RILL_ERROR_FORMAT, "the header is not valid: expected ", what, " at byte ", position_,
         ", found ", rest().empty() ? "its end" : excerpt(rest()));
  }

  bool take(std::string_view word) {
    if (!rest().starts_with(word)) return false;
    position_ += word.size();
    return true;
  }

  bool take_token(std::string_view word) {
    skip_blanks();
    return take(word);
  }

  void skip_blanks() {
    while (true) {
      if (peek() == '#') position_ = std::min(source_.find('\n', position_), source_.size());
      if (!(take(" ") || take("\n") || take("\t") || take("\r") || take("\f") || take("\\\n"))) {
        return;
      }
    }
  }

  Literal parse_value(int depth) {
    if (depth > kMaxDepth) expected("less nesting");
    if (take_token("{")) return parse_items(Kind::kDict, "}", depth);
    if (take("[")) return parse_items(Kind::kList, "]", depth);
    if (take("(")) return parse_items(Kind::kTuple, ")", depth);
    if (take("True")) return {.kind = Kind::kBool, .number = 1};
    if (take("False")) return {.kind = Kind::kBool};
    if (take("None")) return {};
    if (!at_string()) return parse_integer();
    Literal joined{.kind = Kind::kString};
    for (; at_string(); skip_blanks()) append_string(joined.text);
    return joined;
  }

  Literal parse_items(Kind kind, std::string_view closer, int depth) {
    Literal container{.kind = kind};
    const auto add = [&](Literal item) {
      if (++container.count <= kKeptItems && level_ <= kKeptDepth) {
        container.items.push_back(std::move(item));
      }
    };
    // Brackets around the whole header do not make a level.
    const int step = kind == Kind::kTuple && level_ == 0 ? 0 : 1;
    level_ += step;
    while (!take_token(closer)) {
      Literal item = parse_value(depth + 1);
      if (kind == Kind::kDict) {
        if (!take_token(":")) expected("':'");
        add(std::exchange(item, parse_value(depth + 1)));
      }
      const bool has_comma = take_token(",");
      if (!has_comma && !rest().starts_with(closer)) expected(text_of("',' or '", closer, "'"));
      if (!has_comma && kind == Kind::kTuple && container.count == 0) {
        take(closer);
        container = std::move(item);
        break;
      }
      add(std::move(item));
    }
    level_ -= step;
    return container;
  }

  Literal parse_integer() {
    const bool negative = take("-");
    if (!negative) take("+");
    skip_blanks();
    const int base = take_base();
    if (digit_value(peek()) >= base) expected("a value");
    Literal value{.kind = Kind::kInteger};
    for (; digit_value(peek()) < base; take("_")) {
      value.overflowed |= __builtin_mul_overflow(value.number, base, &value.number);
      value.overflowed |= __builtin_add_overflow(value.number, digit_value(peek()), &value.number);
      ++position_;
    }
    if (lower(peek()) == 'l') ++position_;
    if (negative && !value.overflowed) value.number = -value.number;
    return value;
  }

  int take_base() {
    if (peek() != '0') return 10;
    const char mark = lower(peek(1));
    // Python 2 would read 010 as 8.
    if (mark >= '1' && mark <= '9') expected("a number without a leading zero");
    if (mark != 'x' && mark != 'o' && mark != 'b') return 10;
    position_ += 2;
    if (mark == 'x') return 16;
    return mark == 'o' ? 8 : 2;
  }

  bool at_string() const {
    const char first = lower(peek());
    const char quote = first == 'u' || first == 'r' || first == 'b' ? peek(1) : first;
    return quote == '\'' || quote == '"';
  }

  void append_string(std::string& text) {
    const bool raw = lower(peek()) == 'r';
    if (peek() != '\'' && peek() != '"') ++position_;
    const std::string quote(peek(1) == peek() && peek(2) == peek() ? 3 : 1, peek());
    position_ += quote.size();
    while (!take(quote)) {
      if (rest().empty()) expected("a closing quote");
      if (take("\\")) {
        append_escape(text, raw);
      } else {
        text += source_[position_++];
      }
    }
  }

  // Every string that matters is printable ASCII, so other escapes need only be got past.
  void append_escape(std::string& text, bool raw) {
    if (!raw && take("\n")) return;
    if (!raw && take("x")) return append_code(text, 16, 2);
    if (!raw && take("u")) return append_code(text, 16, 4);
    if (!raw && take("U")) return append_code(text, 16, 8);
    if (!raw && digit_value(peek()) < 8) return append_code(text, 8, 3);
    text += '\\';
    if (!rest().empty()) text += source_[position_++];
  }

  void append_code(std::string& text, int base, int most_digits) {
    int64_t code = 0;
    for (int i = 0; i < most_digits && digit_value(peek()) < base; ++i) {
      code = code * base + digit_value(source_[position_++]);
    }
    text += static_cast<char>(std::min<int64_t>(code, 127));
  }

  std::string_view source_;
  size_t position_ = 0;
  int level_ = 0;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

Literal parse_literal(std::string_view source) { return Parser(source).parse_all(); }

std::string excerpt(std::string_view text) {
  constexpr size_t kLongest = 24;
  std::string shown = "'";
  for (const char c : text.substr(0, kLongest)) shown += c >= ' ' && c <= '~' ? c : '?';
  return shown + (text.size() > kLongest ? "...'" : "'");
}

}  // namespace rill::io::npy
