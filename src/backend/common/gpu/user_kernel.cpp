#include "common/gpu/user_kernel.hpp"

#include <array>
#include <cstdlib>
#include <set>
#include <vector>

#include "common/dtype.hpp"
#include "common/gpu/compile_error.hpp"
#include "common/gpu/dialect.hpp"
#include "common/gpu/text.hpp"
#include "common/math/device_math.hpp"
#include "common/primitives.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

constexpr int kUsualUserGroup = 256;
constexpr int kMostUserParameters = RILL_USER_KERNEL_MOST_PARAMETERS;

struct UserTexts {
  UserTexts(const rill_primitive& primitive, Dialect dialect) {
    const char* at =
        static_cast<const char*>(primitive.attributes) + sizeof(rill_user_kernel_attributes);
    const auto next = [&] {
      std::string text = at;
      at += text.size() + 1;
      return text;
    };
    name = next();
    header = next();
    body = next();
    for (const Dialect each : {Dialect::kCuda, Dialect::kOpenCl}) {
      const std::string own = next();
      if (each == dialect && !own.empty()) body = own;
    }
    for (int i = 0; i < primitive.operand_count; ++i) parameters.push_back(next());
  }

  std::string name, header, body;
  std::vector<std::string> parameters;
};

// All of a launch that the source depends on. Its bytes, up to the last parameter, are the key.
struct UserSignature {
  struct Parameter {
    int8_t dtype;
    int8_t rank;  // for a scalar, kByValue or kInMemory
  };
  static constexpr int8_t kByValue = -1;
  static constexpr int8_t kInMemory = -2;

  std::array<char, 8> tag;  // apart from the keys of our own kernels
  int64_t identity;
  int32_t group_size;
  int32_t runs_whole_groups;
  std::array<Parameter, kMostUserParameters> parameters;
};

// The struct that the kernel takes is a list of words: the count of items, and then each
// parameter's. A value has two, and a scalar in memory its offset. An array has its offset, its
// size, and each axis's length and stride.
constexpr int layout_words(int rank) {
  return rank == UserSignature::kInMemory ? 1 : 2 + 2 * std::max(rank, 0);
}

std::string word_at(int word) { return fill("rill_given.words[$0]", {word}); }

std::string element_type(math::DeviceMath& math, rill_dtype dtype) {
  return dtype == RILL_FLOAT16 ? "f16" : dtype == RILL_BFLOAT16 ? "bf16" : math.type(dtype);
}

std::string half_conversions(math::DeviceMath& math) {
  std::string text;
  for (const rill_dtype half : {RILL_FLOAT16, RILL_BFLOAT16}) {
    text += fill(
        "RILL_FUNCTION f32 rill_from_$0($0 x) { return $1; }\n"
        "RILL_FUNCTION $0 rill_to_$0(f32 x) { $0 y; y.bits = $2; return y; }\n",
        {element_type(math, half), math.cast(half, RILL_FLOAT32, "x.bits"),
         math.cast(RILL_FLOAT32, half, "x")});
  }
  return text;
}

// The names under which the body knows one parameter.
std::string declare_parameter(const std::string& name, const std::string& pointer, int rank,
                              int word) {
  if (rank == UserSignature::kByValue) {
    return fill(
        "  union { i64 words[2]; $0_type value; } rill_value_$0 = {{$1, $2}};\n"
        "  const $0_type $0 RILL_MAYBE_UNUSED = rill_value_$0.value;\n",
        {name, word_at(word), word_at(word + 1)});
  }
  if (rank == UserSignature::kInMemory) {
    return fill("  const $0_type $0 RILL_MAYBE_UNUSED = rill_buffer_$0[$1];\n",
                {name, word_at(word)});
  }
  // C has no empty arrays.
  std::string shape = rank == 0 ? "1" : "";
  std::string strides = rank == 0 ? "0" : "";
  for (int axis = 0; axis < rank; ++axis) {
    shape += word_at(word + 2 + 2 * axis) + ", ";
    strides += word_at(word + 3 + 2 * axis) + ", ";
  }
  return fill(
      "  $1 const $0 RILL_MAYBE_UNUSED = rill_buffer_$0 + $2;\n"
      "  const i64 $0_size RILL_MAYBE_UNUSED = $3;\n"
      "  const i64 $0_shape[] RILL_MAYBE_UNUSED = {$4};\n"
      "  const i64 $0_strides[] RILL_MAYBE_UNUSED = {$5};\n",
      {name, pointer, word_at(word), word_at(word + 1), shape, strides});
}

std::string user_source(const Traits& traits, const UserTexts& texts,
                        const UserSignature& signature, uint64_t written) {
  if (texts.body.empty()) {
    throw Error(RILL_ERROR_UNSUPPORTED, "kernel " + texts.name + " has no source for " +
                                            (traits.dialect == Dialect::kCuda ? "CUDA" : "OpenCL") +
                                            ", and no shared one");
  }
  math::DeviceMath math(traits);
  math.type(RILL_COMPLEX64);
  if (traits.has_float64) math.type(RILL_COMPLEX128);
  std::string types = half_conversions(math);
  std::string buffers;
  std::string declarations;
  int word = 1;
  for (size_t i = 0; i < texts.parameters.size(); ++i) {
    const std::string& name = texts.parameters[i];
    const auto [dtype, rank] = signature.parameters.at(i);
    const std::string pointer =
        fill("RILL_GLOBAL $0$1_type*", {(written >> i & 1) != 0 ? "" : "const ", name});
    types += fill("typedef $0 $1_type;\n", {element_type(math, dtype), name});
    if (rank >= 0) types += fill("#define $0_rank $1\n", {name, rank});
    if (rank != UserSignature::kByValue) buffers += fill("$0 rill_buffer_$1, ", {pointer, name});
    declarations += declare_parameter(name, pointer, rank, word);
    word += layout_words(rank);
  }
  const char* guard =
      signature.runs_whole_groups != 0 ? "" : "  if (rill_index() >= rill_item_count()) return;\n";
  // The user's texts stay out of the patterns, and get a blank line in case they end in a
  // backslash.
  return math.definitions() + dialect_source(traits) +
         fill("#define rill_group_size() $0\n", {signature.group_size}) + embedded::kUserKernel +
         types +
         fill("typedef struct { i64 words[$0]; } rill_words;\n#line 1 \"$1.header\"\n",
              {word, texts.name}) +
         texts.header +
         fill(
             "\n\n#line 1 \"$0.signature\"\nRILL_KERNEL($1)($2const rill_words rill_given) {\n"
             "$3$4#line 1 \"$0.body\"\n",
             {texts.name, signature.group_size, buffers, guard, declarations}) +
         texts.body + "\n\n}\n";
}

std::vector<std::string> split_lines(const std::string& text) {
  std::vector<std::string> lines(1);
  for (const char c : text) {
    if (c == '\n') {
      lines.emplace_back();
    } else {
      lines.back() += c;
    }
  }
  return lines;
}

// The lines of a text that the compiler finds errors in, since not every compiler shows them. NVRTC
// names a place as "file(3)", and most others as "file:3". NVIDIA's OpenCL names no file, but
// shows the line next.
std::string quote_faulty_lines(const std::string& log, const std::string& file,
                               const std::string& text) {
  constexpr size_t kMostQuoted = 5;
  constexpr size_t kLongestQuote = 200;
  const std::vector<std::string> lines = split_lines(text);
  std::set<size_t> seen;
  std::string quotes;
  const std::vector<std::string> said = split_lines(log + '\n');
  for (size_t i = 0; i + 1 < said.size(); ++i) {
    const std::string& complaint = said[i];
    if (complaint.find("error") == std::string::npos) continue;
    size_t number = 0;
    if (const size_t at = complaint.find(file); at != std::string::npos) {
      const size_t digits = std::min(at + file.size() + 1, complaint.size());
      number = std::strtoul(complaint.c_str() + digits, nullptr, 10);
    } else if (complaint.starts_with("<kernel>") && !said[i + 1].empty()) {
      number = std::ranges::find(lines, said[i + 1]) - lines.begin() + 1;
    }
    if (number < 1 || number > lines.size() || seen.size() == kMostQuoted ||
        !seen.insert(number).second)
      continue;
    const std::string& line = lines[number - 1];
    const size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
    quotes += fill("$0, line $1: $2\n",
                   {file, static_cast<int>(number), line.substr(indent, kLongestQuote)});
  }
  return quotes;
}

[[noreturn]] void refuse_source(const UserTexts& texts, const std::string& log) {
  throw Error(RILL_ERROR_ARGUMENT,
              "kernel " + texts.name + " did not compile\n" +
                  quote_faulty_lines(log, texts.name + ".header", texts.header) +
                  quote_faulty_lines(log, texts.name + ".body", texts.body) +
                  log.substr(log.find('\n') + 1));
}

int64_t user_group_count(const Traits& traits, int64_t items, int group_size) {
  if (group_size > traits.max_group_size) {
    throw Error(RILL_ERROR_ARGUMENT, fill("group_size is $0, and this device takes at most $1",
                                          {group_size, traits.max_group_size}));
  }
  const int64_t groups = (items - 1) / group_size + 1;
  if (groups > INT32_MAX) {
    throw Error(RILL_ERROR_ARGUMENT,
                "items is " + std::to_string(items) + ", which takes more than 2^31 - 1 groups");
  }
  return groups;
}

// Its lists are left uncleared, since this is made for every launch.
class UserArguments {
 public:
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init)
  UserArguments(int64_t items, int max_bytes)
      : max_bytes_(std::min<size_t>(max_bytes, sizeof words_)) {
    words_[0] = items;
  }

  // Takes what is this parameter's of the primitive's scalars, and returns its rank.
  int8_t add(const rill_operand& operand, bool is_scalar, const rill_scalar_bits*& scalars) {
    const rill_scalar_bits& first = *scalars++;
    const int rank = !is_scalar                  ? static_cast<int>(first.words[0])
                     : operand.buffer != nullptr ? UserSignature::kInMemory
                                                 : UserSignature::kByValue;
    if (rank != UserSignature::kByValue) buffers_.at(buffer_count_++) = operand.buffer;
    int64_t* own = words_.data() + word_count_;
    word_count_ += layout_words(rank);
    if (8 * (word_count_ + buffer_count_) > max_bytes_) {
      throw Error(RILL_ERROR_UNSUPPORTED, fill("the kernel's arguments, with their shapes and "
                                               "strides, take more than this device's $0 bytes",
                                               {static_cast<int>(max_bytes_)}));
    }
    own[0] = operand.offset;
    if (rank == UserSignature::kByValue) std::memcpy(own, &first, sizeof first);
    if (rank >= 0) {
      std::memcpy(own + 2, scalars, rank * sizeof first);
      uint64_t size = 1;
      for (int axis = 0; axis < rank; ++axis) size *= (scalars++)->words[0];
      own[1] = static_cast<int64_t>(size);
    }
    return static_cast<int8_t>(rank);
  }

  std::span<void* const> buffers() const { return {buffers_.data(), buffer_count_}; }
  std::span<const std::byte> words() const {
    return std::as_bytes(std::span(words_.data(), word_count_));
  }

 private:
  std::array<void*, kMostUserParameters> buffers_;
  std::array<int64_t, 512> words_;
  size_t max_bytes_;
  size_t buffer_count_ = 0;
  size_t word_count_ = 1;
};

}  // namespace

void launch_user_kernel(Launcher& launcher, const rill_primitive& primitive) {
  const Traits& traits = launcher.traits();
  const auto attributes = attributes_of<rill_user_kernel_attributes>(primitive);
  const int64_t items = primitive.shape[0];
  const auto asked = static_cast<int>(primitive.shape[1]);
  UserSignature signature = {
      .tag = {"user's "},
      .identity = attributes.identity,
      .group_size = asked != 0 ? asked : std::min(kUsualUserGroup, traits.max_group_size),
      .runs_whole_groups = asked != 0 ? 1 : 0};
  const int64_t groups = user_group_count(traits, items, signature.group_size);
  UserArguments arguments(items, traits.max_argument_bytes);
  const rill_scalar_bits* scalars = primitive.scalars;
  for (int i = 0; i < primitive.operand_count; ++i) {
    const rill_operand& operand = primitive.operands[i];
    signature.parameters.at(i) = {
        static_cast<int8_t>(operand.dtype),
        arguments.add(operand, (attributes.scalars >> i & 1) != 0, scalars)};
  }
  const std::string_view key(reinterpret_cast<const char*>(&signature),
                             offsetof(UserSignature, parameters) +
                                 primitive.operand_count * sizeof(UserSignature::Parameter));
  const auto write_source = [&] {
    return user_source(traits, UserTexts(primitive, traits.dialect), signature, attributes.written);
  };
  const std::function<std::string()> source = std::cref(write_source);
  try {
    // It does not start early: a body may use read-only loads, which can move above the wait.
    launcher.launch(
        {key, source, groups, signature.group_size, arguments.buffers(), arguments.words()});
  } catch (const CompileError& error) {
    refuse_source(UserTexts(primitive, traits.dialect), error.what());
  }
}

}  // namespace rill::backend::gpu
