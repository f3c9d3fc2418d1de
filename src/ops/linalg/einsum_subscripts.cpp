#include "ops/linalg/einsum_subscripts.hpp"

namespace rill::ops {
namespace {

using core::Dims;
using core::text_of;

constexpr std::string_view kArrow = "->";
constexpr std::string_view kDots = "...";

// The subscripts of one array.
struct Term {
  Labels letters;
  int ellipsis = -1;  // how many letters come before it, if there is one
};

bool is_letter(int code) { return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z'); }

std::string label_name(int label) {
  return is_letter(label) ? std::string{'\'', static_cast<char>(label), '\''} : "an axis of '...'";
}

Labels expanded(const Term& term, int ellipsis_rank) {
  Labels labels = term.letters;
  for (int label = 0; label < ellipsis_rank; ++label) labels.insert(term.ellipsis, label);
  return labels;
}

class Reader {
 public:
  Reader(std::string_view text, std::span<const Dims> shapes) : text_(text), shapes_(shapes) {
    read_.lengths.fill(1);
  }

  Subscripts read() && {
    const size_t arrow = text_.find(kArrow);
    std::string_view rest = text_.substr(0, arrow);
    const auto terms = std::count(rest.begin(), rest.end(), ',') + 1;
    if (terms != std::ssize(shapes_)) {
      refuse(RILL_ERROR_ARGUMENT, text_of("the number of terms is ", terms,
                                          ", and the number of operands is ", shapes_.size()));
    }
    for (const Dims& shape : shapes_) {
      const std::string_view term = rest.substr(0, rest.find(','));
      add_operand(read_term(term), shape);
      rest.remove_prefix(std::min(term.size() + 1, rest.size()));
    }
    const Term output = arrow == std::string_view::npos
                            ? implicit_output()
                            : explicit_output(text_.substr(arrow + kArrow.size()));
    read_.output = expanded(output, ellipsis_rank_);
    return std::move(read_);
  }

 private:
  // The reason comes first, since a message has room for only so much of a long text.
  [[noreturn]] void refuse(rill_status status, const std::string& reason) const {
    std::string shown(text_);
    std::replace_if(
        shown.begin(), shown.end(), [](char code) { return code < ' ' || code > '~'; }, '?');
    core::fail(status, reason, "; subscripts is \"", shown, "\"");
  }

  Term read_term(std::string_view text) const {
    Term term;
    for (size_t i = 0; i < text.size(); ++i) {
      if (is_letter(text[i])) {
        term.letters.push_back(static_cast<unsigned char>(text[i]));
      } else if (text.substr(i).starts_with(kDots)) {
        if (term.ellipsis >= 0) refuse(RILL_ERROR_ARGUMENT, "a term has '...' twice");
        term.ellipsis = term.letters.size();
        i += kDots.size() - 1;
      } else if (text[i] != ' ') {
        refuse(RILL_ERROR_ARGUMENT, text_of("the character at position ", &text[i] - text_.data(),
                                            " is neither a letter nor part of '...'"));
      }
    }
    return term;
  }

  void add_operand(const Term& term, const Dims& shape) {
    const auto describe = [&] {
      return text_of("operand ", read_.operands.size(), " has shape ", shape);
    };
    const int unnamed = shape.size() - term.letters.size();
    if (unnamed < 0 || (unnamed > 0 && term.ellipsis < 0)) {
      refuse(RILL_ERROR_SHAPE,
             text_of(describe(), ", and the number of its letters is ", term.letters.size()));
    }
    ellipsis_rank_ = std::max(ellipsis_rank_, unnamed);
    const Labels labels = expanded(term, unnamed);
    for (int axis = 0; axis < shape.size(); ++axis) {
      const int label = labels[axis];
      const int64_t first = shape[std::find(labels.begin(), labels.end(), label) - labels.begin()];
      int64_t& length = read_.lengths[label];
      // A diagonal does not broadcast.
      if (shape[axis] != first || (shape[axis] != length && shape[axis] != 1 && length != 1)) {
        refuse(RILL_ERROR_SHAPE,
               text_of(describe(), ", so ", label_name(label), " has both length ",
                       shape[axis] != first ? first : length, " and length ", shape[axis]));
      }
      if (shape[axis] != 1) length = shape[axis];
      ++uses_[label];
    }
    read_.operands.push_back(labels);
  }

  Term implicit_output() const {
    Term output{.ellipsis = 0};
    for (int label = 'A'; label < kLabelCount; ++label) {
      if (uses_[label] == 1) output.letters.push_back(label);
    }
    return output;
  }

  Term explicit_output(std::string_view text) const {
    Term output = read_term(text);
    for (const int label : output.letters) {
      if (uses_[label] == 0) {
        refuse(RILL_ERROR_ARGUMENT, label_name(label) + " is in the output and in no operand");
      }
      if (std::count(output.letters.begin(), output.letters.end(), label) > 1) {
        refuse(RILL_ERROR_ARGUMENT, label_name(label) + " is in the output twice");
      }
    }
    if (ellipsis_rank_ > 0 && output.ellipsis < 0) {
      refuse(RILL_ERROR_ARGUMENT, "the operands have axes in '...', and the output has no '...'");
    }
    return output;
  }

  std::string_view text_;
  std::span<const Dims> shapes_;
  Subscripts read_{};
  std::array<int, kLabelCount> uses_{};
  int ellipsis_rank_ = 0;
};

}  // namespace

Subscripts read_subscripts(std::string_view text, std::span<const Dims> shapes) {
  return Reader(text, shapes).read();
}

}  // namespace rill::ops
