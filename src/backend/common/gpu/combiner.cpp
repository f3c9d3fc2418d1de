#include "common/gpu/combiner.hpp"

#include <array>
#include <vector>

#include "common/dtype.hpp"
#include "common/gpu/dialect.hpp"

namespace rill::backend::gpu {
namespace {

class Combiner {
 public:
  Combiner(KernelWriter& writer, int index)
      : writer_(writer),
        instruction_(writer.instruction(index)),
        dtype_(writer.instruction(instruction_.arguments[0]).dtype),
        kind_(dtype_kind(dtype_)),
        type_(writer.math().type(dtype_)),
        run_(run_type(index)),
        total_(total_type(index)),
        is_segmented_(instruction_.arguments[1] >= 0) {}

  void define(bool is_long) {
    define_run();
    define_moves(run_);
    if (is_long && instruction_.variant == RILL_COMBINE_SUM && (kind_ == 'f' || kind_ == 'c')) {
      define_precise_total();
    } else {
      writer_.define(R"(typedef $0 $1;
#define $1_empty $0_empty
#define $1_join $0_join
#define $0_widen(run) (run)
#define $1_narrow(total) (total))",
                     {run_, total_});
    }
    define_moves(total_);
  }

 private:
  std::string extreme(bool is_greatest) {
    const int bits = 8 * dtype_bytes(dtype_);
    if (kind_ == 'f') {
      const std::string infinity =
          bits == 32 ? writer_.math().bitcast(RILL_UINT32, dtype_, "0x7f800000u")
                     : writer_.math().bitcast(RILL_UINT64, dtype_, "((u64)0x7ff << 52)");
      return fill(is_greatest ? "$0" : "-($0)", {infinity});
    }
    if (kind_ == 'i')
      return fill("($0)$1(~(u64)0 >> $2)", {type_, is_greatest ? "" : "~", 65 - bits});
    if (!is_greatest) return "0";
    return kind_ == 'b' ? "1" : fill("($0)~(u64)0", {type_});
  }

  std::string identity() {
    switch (instruction_.variant) {
      case RILL_COMBINE_SUM: {
        // Only -0 leaves a scan's first point as it is.
        const bool keeps_sign =
            instruction_.kind == RILL_INSTRUCTION_SCAN && (kind_ == 'f' || kind_ == 'c');
        return fill(kind_ == 'c' ? "{$0, $0}" : "$0", {keeps_sign ? "-0.0f" : "0"});
      }
      case RILL_COMBINE_PRODUCT: return kind_ == 'c' ? "{1, 0}" : "1";
      case RILL_COMBINE_MIN:
      case RILL_COMBINE_ARGMIN: return extreme(true);
      default: return extreme(false);
    }
  }

  // Statements that leave the result in `a`.
  std::string join() {
    if (finds_place(instruction_)) {
      return fill(R"(const bool a_is_nan = a.value != a.value, b_is_nan = b.value != b.value;
  const bool is_tie = (a.value == b.value) | (a_is_nan & b_is_nan);
  if (is_tie ? b.place < a.place : (b_is_nan | (b.value $0 a.value))) a = b;)",
                  {instruction_.variant == RILL_COMBINE_ARGMIN ? "<" : ">"});
    }
    constexpr std::array<int, 4> kOperations = {RILL_OP_add, RILL_OP_multiply, RILL_OP_minimum,
                                                RILL_OP_maximum};
    const std::array<std::string, 2> values = {"a.value", "b.value"};
    const std::string result = writer_.math().apply(
        kOperations.at(instruction_.variant - RILL_COMBINE_SUM), dtype_, values);
    if (instruction_.variant != RILL_COMBINE_PRODUCT || kind_ != 'c')
      return fill("a.value = $0;", {result});
    // 1 + 0i is no identity beside an infinity, whose product with the 0 is NaN.
    return fill(R"(if (a.value.re == 1 && a.value.im == 0) a.value = b.value;
  else if (b.value.re != 1 || b.value.im != 0) a.value = $0;)",
                {result});
  }

  const char* restart() const { return is_segmented_ ? "if (b.is_start) return b;" : ""; }

  void define_run() {
    std::string field;
    std::string empty;
    if (finds_place(instruction_)) {
      field = "Index place";
      empty = ", (Index)(~(Count)0 >> 1)";
    } else if (is_segmented_) {
      field = "u32 is_start";
      empty = ", 0";
    }
    const bool has_field = !field.empty();
    writer_.define(R"(typedef struct { $1 value; $2 } $0;
RILL_FUNCTION $0 $0_of($1 value$3) { $0 run; run.value = value; $4 return run; }
RILL_FUNCTION $0 $0_empty(void) { const $1 value = $5; return $0_of(value$6); }
RILL_FUNCTION $0 $0_join($0 a, $0 b) {
  $7
  $8
  return a;
})",
                   {run_, type_, has_field ? field + ";" : "", has_field ? ", " + field : "",
                    has_field ? fill("run.$0 = $0;", {is_segmented_ ? "is_start" : "place"}) : "",
                    identity(), empty, restart(), join()});
  }

  // The sum of two floats, the second of which holds what the first rounded away.
  std::string define_pair(const std::string& real) {
    writer_.define(R"(typedef struct { $0 high, low; } Pair_$0;
RILL_FUNCTION Pair_$0 add_pairs_$0(Pair_$0 a, Pair_$0 b) {
  const $0 sum = a.high + b.high, from_b = sum - a.high;
  const $0 lost = ((a.high - (sum - from_b)) + (b.high - from_b)) + (a.low + b.low);
  const bool is_plain = lost == 0 || lost != lost;
  a.high = is_plain ? sum : sum + lost;
  a.low = is_plain || a.high - a.high != 0 ? 0 : lost - (a.high - sum);
  return a;
})",
                   {real});
    return "Pair_" + real;
  }

  void define_precise_total() {
    const bool is_single = dtype_ == RILL_FLOAT32 || dtype_ == RILL_COMPLEX64;
    const bool uses_float64 = is_single && writer_.traits().has_float64;
    const std::string real = writer_.math().type(is_single ? RILL_FLOAT32 : RILL_FLOAT64);
    const std::string part = uses_float64 ? writer_.math().type(RILL_FLOAT64) : define_pair(real);
    const std::vector<std::string> members = kind_ == 'c'
                                                 ? std::vector<std::string>{"value.re", "value.im"}
                                                 : std::vector<std::string>{"value"};
    std::string fields;
    std::string widen;
    std::string narrow;
    std::string join;
    for (int number = 0; number < static_cast<int>(members.size()); ++number) {
      const std::initializer_list<Text> words = {number, members[number], part, real};
      fields += fill("$2 part$0; ", words);
      widen += fill(uses_float64 ? "total.part$0 = run.$1; "
                                 : "total.part$0.high = run.$1; total.part$0.low = 0; ",
                    words);
      narrow += fill(uses_float64 ? "run.$1 = ($3)total.part$0; " : "run.$1 = total.part$0.high; ",
                     words);
      join += fill(
          uses_float64 ? "a.part$0 += b.part$0; " : "a.part$0 = add_pairs_$3(a.part$0, b.part$0); ",
          words);
    }
    if (is_segmented_) {
      fields += "u32 is_start; ";
      widen += "total.is_start = run.is_start; ";
      narrow += "run.is_start = total.is_start; ";
    }
    writer_.define(R"(typedef struct { $2} $1;
RILL_FUNCTION $1 $0_widen($0 run) { $1 total; $3return total; }
RILL_FUNCTION $0 $1_narrow($1 total) { $0 run; $4return run; }
RILL_FUNCTION $1 $1_empty(void) { return $0_widen($0_empty()); }
RILL_FUNCTION $1 $1_join($1 a, $1 b) { $5 $6return a; })",
                   {run_, total_, fields, widen, narrow, restart(), join});
  }

  void define_moves(const std::string& type) {
    writer_.define(R"(#define $0_WORDS ((int)(sizeof($0) + 3) / 4)
typedef union { u32 words[$0_WORDS]; $0 whole; } $0_words;)",
                   {type});
    if (!has_warps(writer_.traits())) return;
    for (const char* shuffle : {"shuffle", "shuffle_up", "shuffle_xor"}) {
      writer_.define(R"(RILL_FUNCTION $0 $0_$1($0 own, u32 by) {
  $0_words moved = {{0}};
  moved.whole = own;
  EACH(word, $0_WORDS) moved.words[word] = rill_$1(moved.words[word], by);
  return moved.whole;
})",
                     {type, shuffle});
    }
  }

  KernelWriter& writer_;
  const rill_instruction& instruction_;
  rill_dtype dtype_;
  char kind_;
  std::string type_;
  std::string run_;
  std::string total_;
  bool is_segmented_;
};

}  // namespace

void define_combiner(KernelWriter& writer, int index, bool is_long) {
  Combiner(writer, index).define(is_long);
}

}  // namespace rill::backend::gpu
