#include "common/math/device_math.hpp"

#include <algorithm>
#include <bit>
#include <cctype>
#include <cstdint>
#include <limits>
#include <numbers>
#include <string_view>
#include <type_traits>
#include <unordered_set>

#include "common/dtype.hpp"
#include "common/error.hpp"
#include "common/math/function_library.hpp"
#include "common/math/table.hpp"
#include "embedded/math_source.hpp"

namespace rill::backend::math {
namespace {

int bit_count(rill_dtype dtype) { return 8 * dtype_bytes(dtype); }
bool is_full_float(rill_dtype dtype) { return dtype == RILL_FLOAT32 || dtype == RILL_FLOAT64; }

// Whether a call costs little beside the function's own work. A kernel uses each operation several
// times, and inlining these would make it several times slower to compile.
bool is_long(const OperationFacts& facts, rill_dtype dtype) {
  if (is_complex(dtype)) return facts.rule == TypeRule::kFloat || facts.name == "pow";
  if (facts.name.starts_with("sample_")) return true;
  return is_full_float(dtype) && (facts.name == "lgamma" || facts.name == "remainder");
}

// As bits, which every compiler reads exactly, infinity and NaN included. Empty for other names.
template <class T>
std::string constant_text(std::string_view word) {
  using Bits = std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>;
#define RILL_CONSTANT(name, value) \
  if (word == #name) return "real_from_bits(" + std::to_string(std::bit_cast<Bits>(value)) + "U)";
#include "common/math/shared/constants.def"
  return {};
}

bool is_word_character(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

}  // namespace

struct DeviceMath::State {
  gpu::Traits traits;
  std::string types;
  std::string functions;  // each after those that it calls
  std::unordered_set<std::string> defined;

  bool is_cuda() const { return traits.dialect == gpu::Dialect::kCuda; }

  std::string type(rill_dtype dtype) {
    const char kind = dtype == RILL_BOOL || is_half(dtype) ? 'u' : dtype_kind(dtype);
    std::string name = kind + std::to_string(bit_count(dtype));
    if (part_of(dtype) == RILL_FLOAT64 && !traits.has_float64) {
      throw Error(RILL_ERROR_UNSUPPORTED,
                  std::string("this device has no double precision, which ") + dtype_name(dtype) +
                      " needs");
    }
    if ((dtype != RILL_FLOAT64 && !is_complex(dtype)) || !defined.insert(name).second) return name;
    if (dtype == RILL_FLOAT64) {
      if (!is_cuda()) types += "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n";
      types += "typedef double f64;\n";
    } else {
      const std::string part = type(part_of(dtype));
      const std::string bytes = std::to_string(dtype_bytes(dtype));
      const std::string aligned =
          is_cuda() ? "__align__(" + bytes + ")" : "__attribute__((aligned(" + bytes + ")))";
      types += "typedef struct " + aligned + " { " + part + " re, im; } " + name + ";\n";
    }
    return name;
  }

  // Defines the library's function `name` for T = dtype, and gives its new name. A name that the
  // library lacks comes back as it is.
  std::string function(std::string_view name, rill_dtype dtype) {
    const std::string suffix = type(dtype);
    if (name.ends_with("_" + suffix) && defined.contains(std::string(name))) {
      return std::string(name);  // the name in the head of a definition for this type alone
    }
    const std::string_view text = find_function(traits, name, suffix);
    if (text.empty()) return std::string(name);
    std::string instance = std::string(name) + "_" + suffix;
    if (defined.insert(instance).second) {
      std::string definition = specialise(text, dtype);
      // These are long and call each other often, so inlining would multiply their code.
      if (name.starts_with("special_")) {
        definition.replace(
            0, definition.find(' '),
            is_cuda() ? "static __device__ __noinline__" : "static __attribute__((noinline))");
      }
      functions += definition + "\n";
    }
    return instance;
  }

  std::string call(std::string_view name, rill_dtype dtype, const std::string& arguments) {
    return function(name, dtype) + "(" + arguments + ")";
  }

  // What one of the generic names of formulas.hpp stands for.
  std::string specialise_word(std::string_view word, rill_dtype dtype) {
    if (word == "T") return type(dtype);
    if (word == "C") return type(complex_of(dtype));
    if (word == "U") return 'u' + std::to_string(bit_count(dtype));
    if (word == "W") return 'u' + std::to_string(std::max(bit_count(dtype), 32));
    if (word == "kBits") return std::to_string(bit_count(dtype));
    if (word == "RILL_ROUNDED") return "";
    if (word == "RILL_UNROLL") return "_Pragma(\"unroll\")";
    if (word.starts_with('k')) {
      const std::string text =
          dtype == RILL_FLOAT32 ? constant_text<float>(word) : constant_text<double>(word);
      if (!text.empty()) return specialise(text, dtype);
    }
    return function(word, dtype);
  }

  std::string specialise(std::string_view text, rill_dtype dtype) {
    std::string result;
    while (!text.empty()) {
      size_t length = std::ranges::find_if_not(text, is_word_character) - text.begin();
      if (length > 0) {
        result += specialise_word(text.substr(0, length), dtype);
      } else if (text.starts_with("//")) {
        length = std::min(text.find('\n'), text.size());
      } else {
        result += text[length++];
      }
      text.remove_prefix(length);
    }
    return result;
  }

  // A function around the formula, which may use an argument twice.
  std::string operation(const OperationFacts& facts, int number, rill_dtype dtype) {
    const std::string_view formula = facts.formula(dtype_kind(dtype));
    if (formula.empty() || (is_half(dtype) && facts.rule != TypeRule::kSelect)) {
      throw Error(RILL_ERROR_INTERNAL,
                  std::string(facts.name) + " has no formula for " + dtype_name(dtype));
    }
    const std::string input = type(dtype);
    std::string name = "apply_" + std::string(facts.name) + "_" + input;
    if (number > 0) name += "_" + std::to_string(number);
    if (!defined.insert(name).second) return name;
    std::string parameters = (facts.rule == TypeRule::kSelect ? "u8" : input) + " a";
    for (int i = 1; i < facts.arity; ++i) {
      parameters.append(", ").append(input).append({' ', static_cast<char>('a' + i)});
    }
    const rill_dtype result = facts.result_type(dtype);
    const std::string output = type(result);
    std::string body = specialise(formula, part_of(dtype));
    if (facts.rule == TypeRule::kTest) {
      body = bool_from_test(body);
    } else if (!is_complex(result)) {
      body = plain_cast(result, body);
    }
    functions +=
        is_cuda() && is_long(facts, dtype) ? "static __device__ __noinline__ " : "RILL_FUNCTION ";
    functions += output + " " + name + "(" + parameters + ") { ";
    if (facts.results > 1) functions += "const int result = " + std::to_string(number) + "; ";
    functions += "return " + body + "; }\n";
    return name;
  }

  std::string plain_cast(rill_dtype to, const std::string& value) {
    return "((" + type(to) + ")(" + value + "))";
  }

  std::string bool_from_test(const std::string& test) {
    return traits.is_nvidia ? call("bool_from_test", RILL_BOOL, test) : plain_cast(RILL_BOOL, test);
  }

  std::string cast_complex(rill_dtype from, rill_dtype to, const std::string& value) {
    const std::string input = type(from);
    const std::string output = type(to);
    const std::string name = "cast_" + input + "_" + output;
    if (defined.insert(name).second) {
      const std::string body = specialise("complex_make((T)a.re, (T)a.im)", part_of(to));
      functions +=
          "RILL_FUNCTION " + output + " " + name + "(" + input + " a) { return " + body + "; }\n";
    }
    return name + "(" + value + ")";
  }

  std::string cast_to_half(rill_dtype from, rill_dtype to, const std::string& value) {
    std::string single = plain_cast(RILL_FLOAT32, value);
    if (from == RILL_FLOAT64) {
      single = call("real_round_to_odd", from, value);
    } else if (to == RILL_BFLOAT16 && from != RILL_FLOAT32 && bit_count(from) > 16) {
      single = call("int_round_to_odd", from, value);
    }
    return call(std::string("real_to_") + dtype_name(to), RILL_FLOAT32, single);
  }

  std::string saturate(rill_dtype from, rill_dtype to, const std::string& value) {
    const int bits = bit_count(to);
    if (bits >= 32) return call("real_to_" + type(to), from, value);
    const int least = dtype_kind(to) == 'i' ? -(1 << (bits - 1)) : 0;
    const int most = least + (1 << bits) - 1;
    return plain_cast(to, "min(max(" + call("real_to_i32", from, value) + ", " +
                              std::to_string(least) + "), " + std::to_string(most) + ")");
  }
};

DeviceMath::DeviceMath(const gpu::Traits& traits) : state_(new State{.traits = traits}) {}
DeviceMath::~DeviceMath() = default;

std::string DeviceMath::type(rill_dtype dtype) { return state_->type(dtype); }

std::string DeviceMath::apply(int operation, rill_dtype dtype,
                              std::span<const std::string> arguments, int result) {
  const OperationFacts& facts = kOperationFacts.at(operation);
  std::string text = state_->operation(facts, result, dtype) + "(";
  for (int i = 0; i < facts.arity; ++i) text.append(i > 0 ? ", " : "").append(arguments[i]);
  return text + ")";
}

std::string DeviceMath::cast(rill_dtype from, rill_dtype to, const std::string& value) {
  if (is_complex(from) != is_complex(to)) {
    throw Error(RILL_ERROR_INTERNAL,
                std::string("no CAST goes from ") + dtype_name(from) + " to " + dtype_name(to));
  }
  if (from == to) return "(" + value + ")";
  if (is_complex(from)) return state_->cast_complex(from, to, value);
  if (is_half(from)) {
    const std::string widen = std::string("real_from_") + dtype_name(from);
    return cast(RILL_FLOAT32, to, state_->call(widen, RILL_FLOAT32, value));
  }
  if (to == RILL_BOOL) return state_->bool_from_test("(" + value + ") != 0");
  if (is_half(to)) return state_->cast_to_half(from, to, value);
  if (is_full_float(from) && !is_full_float(to)) return state_->saturate(from, to, value);
  return state_->plain_cast(to, value);
}

std::string DeviceMath::bitcast(rill_dtype from, rill_dtype to, const std::string& value) {
  const std::string bits = is_full_float(from) ? state_->call("real_to_bits", from, value) : value;
  return is_full_float(to) ? state_->call("real_from_bits", to, bits)
                           : state_->plain_cast(to, bits);
}

std::string DeviceMath::definitions() const {
  return std::string(state_->is_cuda() ? embedded::kCudaPrelude : embedded::kOpenclPrelude)
      .append(embedded::kSharedPrelude)
      .append(state_->types)
      .append(state_->functions);
}

}  // namespace rill::backend::math
