#include "common/gpu/resident/vocabulary.hpp"

#include <array>

#include "common/dtype.hpp"
#include "common/gpu/dialect.hpp"
#include "common/gpu/text.hpp"
#include "common/math/device_math.hpp"
#include "common/math/table.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu::resident {
namespace {

// The types that it computes in. A narrower integer gives the same result as int64, wrapped.
constexpr std::array<rill_dtype, 3> kWorkingTypes = {RILL_INT64, RILL_FLOAT32, RILL_FLOAT64};
constexpr int kWorkingTypeCount = kWorkingTypes.size();
constexpr int kNoWorkingType = -1;

constexpr int working_type(rill_dtype dtype) {
  if (dtype == RILL_FLOAT32 || dtype == RILL_FLOAT64) return dtype == RILL_FLOAT32 ? 1 : 2;
  const char kind = dtype_kind(dtype);
  return kind == 'f' || kind == 'c' || dtype == RILL_UINT64 ? kNoWorkingType : 0;
}

constexpr std::array kCommonOperations = {
    RILL_OP_add,        RILL_OP_subtract, RILL_OP_multiply,      RILL_OP_negative,  RILL_OP_abs,
    RILL_OP_square,     RILL_OP_maximum,  RILL_OP_minimum,       RILL_OP_equal,     RILL_OP_less,
    RILL_OP_less_equal, RILL_OP_greater,  RILL_OP_greater_equal, RILL_OP_not_equal, RILL_OP_sign};
constexpr std::array kIntegerOperations = {
    RILL_OP_logical_and,    RILL_OP_logical_or,         RILL_OP_logical_xor,
    RILL_OP_logical_not,    RILL_OP_bitwise_and,        RILL_OP_bitwise_or,
    RILL_OP_bitwise_xor,    RILL_OP_bitwise_left_shift, RILL_OP_bitwise_right_shift,
    RILL_OP_bitwise_invert, RILL_OP_floor_divide,       RILL_OP_remainder,
    RILL_OP_where};
constexpr std::array kFloatOperations = {RILL_OP_divide, RILL_OP_sqrt, RILL_OP_floor, RILL_OP_isnan,
                                         RILL_OP_isfinite};
constexpr std::array<rill_dtype, 5> kCastResults = {RILL_BOOL, RILL_INT32, RILL_INT64, RILL_FLOAT32,
                                                    RILL_FLOAT64};
constexpr std::array<std::array<int, 2>, 3> kFolds = {{{RILL_COMBINE_SUM, RILL_OP_add},
                                                       {RILL_COMBINE_MIN, RILL_OP_minimum},
                                                       {RILL_COMBINE_MAX, RILL_OP_maximum}}};

// By working type. 0 is none.
struct Codes {
  std::array<std::array<uint8_t, RILL_OP_COUNT>, kWorkingTypeCount> operations{};
  std::array<std::array<uint8_t, kDtypeFacts.size()>, kWorkingTypeCount> casts{};
  int end = kFence + 1;
};

constexpr Codes kCodes = [] {
  Codes codes;
  for (int type = 0; type < kWorkingTypeCount; ++type) {
    const auto number = [&](const auto& operations) {
      for (const int operation : operations) codes.operations[type][operation] = codes.end++;
    };
    number(kCommonOperations);
    type == 0 ? number(kIntegerOperations) : number(kFloatOperations);
    for (const rill_dtype to : kCastResults) {
      if (to == RILL_BOOL || working_type(to) != type) codes.casts[type][to] = codes.end++;
    }
  }
  return codes;
}();
static_assert(kCodes.end <= kUnknown);

class Cases {
 public:
  explicit Cases(const Traits& traits) : math_(traits) {}

  std::string operation(int code, int operation, rill_dtype type) {
    const std::array arguments = {read("a", type), read("b", type), read("c", type)};
    return write(code, math::kOperationFacts[operation].result_type(type),
                 math_.apply(operation, type, arguments));
  }
  std::string cast(int code, rill_dtype from, rill_dtype to) {
    return write(code, to, math_.cast(from, to, read("a", from)));
  }
  std::string definitions() const { return math_.definitions(); }

 private:
  static rill_dtype bits_of(rill_dtype real) {
    return real == RILL_FLOAT32 ? RILL_UINT32 : RILL_UINT64;
  }
  std::string read(const char* name, rill_dtype type) {
    if (type == RILL_INT64) return fill("(i64)$0", {name});
    return math_.bitcast(bits_of(type), type, fill("($0)$1", {math_.type(bits_of(type)), name}));
  }
  std::string write(int code, rill_dtype type, const std::string& value) {
    return fill(
        "case $0: value = (u64)$1; break; \\\n",
        {code, dtype_kind(type) == 'f' ? math_.bitcast(type, bits_of(type), value) : value});
  }

  math::DeviceMath math_;
};

}  // namespace

int code_of_operation(int operation, rill_dtype input) {
  // It only moves bits.
  const int type = operation == RILL_OP_where ? 0 : working_type(input);
  const int code = type == kNoWorkingType ? 0 : kCodes.operations[type][operation];
  return code != 0 ? code : kUnknown;
}

int code_of_cast(rill_dtype from, rill_dtype to) {
  const int type = working_type(from);
  if (type == kNoWorkingType) return kUnknown;
  if (const int code = kCodes.casts[type][to]; code != 0) return code;
  return type == 0 && (working_type(to) == 0 || to == RILL_UINT64) ? kMove : kUnknown;
}

int code_of_fold(int combiner, rill_dtype dtype) {
  const bool wraps = combiner == RILL_COMBINE_SUM && dtype == RILL_UINT64;
  // A generated kernel would add in another order, and the bits would depend on which one ran.
  if (combiner == RILL_COMBINE_SUM && dtype_kind(dtype) == 'f') return 0;
  const int type = wraps ? 0 : working_type(dtype);
  for (int fold = 0; fold < std::ssize(kFolds) && type != kNoWorkingType; ++fold) {
    if (kFolds[fold][0] == combiner) return 1 + fold * kWorkingTypeCount + type;
  }
  return 0;
}

std::string kernel_source(const Traits& traits, int group_size, int words) {
  Cases cases(traits);
  std::string operations;
  std::string folds;
  const auto is_there = [&](rill_dtype dtype) {
    return traits.has_float64 || dtype != RILL_FLOAT64;
  };
  for (int type = 0; type < kWorkingTypeCount && is_there(kWorkingTypes[type]); ++type) {
    const rill_dtype dtype = kWorkingTypes[type];
    for (int operation = 0; operation < RILL_OP_COUNT; ++operation) {
      const int code = kCodes.operations[type][operation];
      if (code != 0) operations += cases.operation(code, operation, dtype);
    }
    for (const rill_dtype to : kCastResults) {
      const int code = kCodes.casts[type][to];
      if (code != 0 && is_there(to)) operations += cases.cast(code, dtype, to);
    }
    for (const auto& [combiner, operation] : kFolds) {
      const int code = code_of_fold(combiner, dtype);
      if (code != 0) folds += cases.operation(code, operation, dtype);
    }
  }
  std::string source = cases.definitions() + dialect_source(traits);
  const auto define = [&](const char* name, const Text& value) {
    source += fill("#define $0 $1\n", {name, value});
  };
  define("GROUP", group_size);
  define("WORDS", words);
  define("MOST_AXES", kMostAxes);
  define("ALWAYS_ONE", kAlwaysOne);
  define("ALWAYS_ZERO", kAlwaysZero);
  define("LOAD", kLoad);
  define("STORE", kStore);
  define("INDEX", kIndex);
  define("BOUND_RAISE", kBoundRaise);
  define("FIRST_UNPLACED", kScalar);
  define("SCALAR", kScalar);
  define("MOVE", kMove);
  define("CLIP", kClip);
  define("FOLD", kFold);
  define("FENCE", kFence);
  define("OPERATIONS", operations);
  define("FOLDS", folds);
  return source + embedded::kResidentGroup;
}

}  // namespace rill::backend::gpu::resident
