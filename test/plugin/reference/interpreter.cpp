#include "reference/interpreter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <stdexcept>
#include <vector>

#include "reference/value.hpp"

namespace rill::testing {
namespace {

Value truth(bool condition) { return {condition ? 1 : 0}; }
uint64_t bits(Value value) { return static_cast<uint64_t>(value.integer); }

Value add(Value a, Value b) {
  return {static_cast<int64_t>(bits(a) + bits(b)), a.re + b.re, a.im + b.im};
}

Value multiply(Value a, Value b, rill_dtype dtype) {
  if (dtype_kind(dtype) == 'c') return {0, a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
  return {static_cast<int64_t>(bits(a) * bits(b)), a.re * b.re};
}

Value negate(Value a) { return {static_cast<int64_t>(0 - bits(a)), -a.re, -a.im}; }

bool is_equal(Value a, Value b) { return a.integer == b.integer && a.re == b.re && a.im == b.im; }

bool is_beyond(Value a, Value b, rill_dtype dtype, bool upward) {
  if (is_nan(a) || is_nan(b)) return !is_nan(b);
  return upward ? is_less(b, a, dtype) : is_less(a, b, dtype);
}

using Arguments = std::array<Value, RILL_MAX_ARGUMENTS>;

// Rounding these from double gives what float32 arithmetic gives, exp aside.
Value apply(const rill_instruction& instruction, rill_dtype dtype, const Arguments& arguments) {
  const int operation = instruction.variant;
  const Value a = arguments[0];
  const Value b = arguments[1];
  switch (operation) {
    case RILL_OP_add: return add(a, b);
    case RILL_OP_subtract: return add(a, negate(b));
    case RILL_OP_multiply: return multiply(a, b, dtype);
    case RILL_OP_negative: return negate(a);
    case RILL_OP_divide: return {0, a.re / b.re};
    case RILL_OP_sqrt: return {0, std::sqrt(a.re)};
    case RILL_OP_exp: return {0, std::exp(a.re)};
    case RILL_OP_maximum: return is_beyond(b, a, dtype, true) ? b : a;
    case RILL_OP_minimum: return is_beyond(b, a, dtype, false) ? b : a;
    case RILL_OP_positive: return a;
    case RILL_OP_conj: return {a.integer, a.re, -a.im};
    case RILL_OP_equal: return truth(is_equal(a, b));
    case RILL_OP_not_equal: return truth(!is_equal(a, b));
    case RILL_OP_less: return truth(is_less(a, b, dtype));
    case RILL_OP_less_equal: return truth(is_less(a, b, dtype) || is_equal(a, b));
    case RILL_OP_greater: return truth(is_less(b, a, dtype));
    case RILL_OP_logical_and:
    case RILL_OP_bitwise_and: return {a.integer & b.integer};
    case RILL_OP_bitwise_or: return {a.integer | b.integer};
    case RILL_OP_bitwise_xor: return {a.integer ^ b.integer};
    case RILL_OP_where: return a.integer != 0 ? b : arguments[2];
    case RILL_OP_complex: return {0, a.re, b.re};
    case RILL_OP_complex_parts: return {0, instruction.result == 0 ? a.re : a.im};
    default: throw std::invalid_argument("no reference for operation " + std::to_string(operation));
  }
}

class Accumulator {
 public:
  void clear() { empty_ = true; }

  void take(int combiner, rill_dtype dtype, Value value, int64_t place) {
    if (empty_) {
      empty_ = false;
      value_ = value;
      wide_ = {value.re, value.im};
      place_ = place;
    } else if (combiner == RILL_COMBINE_SUM || combiner == RILL_COMBINE_PRODUCT) {
      take_number(combiner == RILL_COMBINE_SUM, dtype, value);
    } else if (combiner == RILL_COMBINE_OR) {
      value_.integer |= value.integer;
    } else {
      const bool upward = combiner == RILL_COMBINE_MAX || combiner == RILL_COMBINE_ARGMAX;
      if (is_beyond(value, value_, dtype, upward) ||
          (place < place_ && !is_beyond(value_, value, dtype, upward))) {
        value_ = value;
        place_ = place;
      }
    }
  }

  Value result(int combiner) const {
    return combiner == RILL_COMBINE_ARGMIN || combiner == RILL_COMBINE_ARGMAX ? Value{place_}
                                                                              : value_;
  }

 private:
  void take_number(bool is_sum, rill_dtype dtype, Value value) {
    if (!is_inexact(dtype)) {
      value_ = is_sum ? add(value_, value) : multiply(value_, value, dtype);
      return;
    }
    if (is_sum) {
      wide_ += std::complex<long double>(value.re, value.im);
    } else if (dtype_kind(dtype) == 'c') {
      wide_ *= std::complex<long double>(value.re, value.im);
    } else {
      wide_.real(wide_.real() * value.re);
    }
    value_ = {0, static_cast<double>(wide_.real()), static_cast<double>(wide_.imag())};
  }

  bool empty_ = true;
  Value value_;
  std::complex<long double> wide_;
  int64_t place_ = 0;
};

// Walks each row once for every level of REDUCE, and once more to write.
class Interpreter {
 public:
  explicit Interpreter(const rill_program& program)
      : program_(program),
        values_(program.instruction_count),
        accumulators_(program.instruction_count),
        coordinates_(program.rank) {
    for (int i = 0; i < program.operand_count; ++i) places_.push_back(program.operands[i].offset);
    plan_passes();
  }

  void run() {
    const int outer_rank = program_.rank - program_.inner_rank;
    do {
      for (Accumulator& accumulator : accumulators_) accumulator.clear();
      for (const Pass& pass : passes_) {
        for (const int index : pass.per_row) execute(index);
        if (pass.per_point.empty()) continue;
        do {
          for (const int index : pass.per_point) execute(index);
        } while (advance(outer_rank, program_.rank));
      }
    } while (advance(0, outer_rank));
  }

 private:
  struct Pass {
    std::vector<int> per_row;
    std::vector<int> per_point;
  };

  static bool writes(const rill_instruction& instruction) {
    return instruction.kind >= RILL_INSTRUCTION_STORE;
  }

  void plan_passes() {
    std::vector<int> known(program_.instruction_count);  // the first pass that can use the value
    for (int i = 0; i < program_.instruction_count; ++i) {
      for (const int argument : program_.instructions[i].arguments) {
        if (argument >= 0) known[i] = std::max(known[i], known[argument]);
      }
      if (program_.instructions[i].kind == RILL_INSTRUCTION_REDUCE) ++known[i];
    }
    const int last = *std::max_element(known.begin(), known.end());
    passes_.resize(last + 1);
    for (int i = 0; i < program_.instruction_count; ++i) {
      const rill_instruction& instruction = program_.instructions[i];
      const int first = writes(instruction) ? last : known[i];
      if (instruction.kind == RILL_INSTRUCTION_REDUCE) {
        passes_[first - 1].per_point.push_back(i);
      } else if (instruction.per_row != 0) {
        passes_[first].per_row.push_back(i);
      } else {
        for (int pass = first; pass <= last; ++pass) passes_[pass].per_point.push_back(i);
      }
    }
    std::vector<int>& final_points = passes_.back().per_point;
    if (std::none_of(final_points.begin(), final_points.end(),
                     [&](int i) { return writes(program_.instructions[i]); })) {
      final_points.clear();
    }
  }

  // Steps through axes [begin, end). After their last point, returns to the first and gives false.
  bool advance(int begin, int end) {
    for (int axis = end - 1; axis >= begin; --axis) {
      const bool wraps = coordinates_[axis] + 1 == program_.shape[axis];
      const int64_t step = wraps ? -coordinates_[axis] : 1;
      coordinates_[axis] += step;
      for (int i = 0; i < program_.operand_count; ++i) {
        places_[i] += step * program_.operands[i].strides[axis];
      }
      if (!wraps) return true;
    }
    return false;
  }

  Value argument(const rill_instruction& instruction, int which, Value absent = {}) const {
    return instruction.arguments[which] < 0 ? absent : values_[instruction.arguments[which]];
  }

  rill_dtype argument_type(const rill_instruction& instruction, int which) const {
    return program_.instructions[instruction.arguments[which]].dtype;
  }

  Value read(const rill_instruction& instruction, int64_t distance) const {
    const rill_operand& operand = program_.operands[instruction.operand];
    return read_element(operand.buffer, places_[instruction.operand] + distance, operand.dtype);
  }

  void write(const rill_instruction& instruction, int64_t distance, Value value) const {
    const rill_operand& operand = program_.operands[instruction.operand];
    write_element(operand.buffer, places_[instruction.operand] + distance, operand.dtype, value);
  }

  Value bound(const rill_instruction& instruction, int64_t index, int64_t length) const {
    if (instruction.variant == RILL_BOUND_CLIP) return {std::clamp<int64_t>(index, 0, length - 1)};
    if (instruction.variant == RILL_BOUND_WRAP || (index >= -length && index < length)) {
      return {(index % length + length) % length};
    }
    write(instruction, 0, argument(instruction, 2));
    write(instruction, 1, {index});
    write(instruction, 2, {length});
    return {};
  }

  Value search(const rill_instruction& instruction, Value key, int64_t length) const {
    const rill_dtype dtype = argument_type(instruction, 0);
    int64_t count = 0;
    while (count < length &&
           (instruction.variant == 0 ? sorts_before(read(instruction, count), key, dtype)
                                     : !sorts_before(key, read(instruction, count), dtype))) {
      ++count;
    }
    return {count};
  }

  void scatter(const rill_instruction& instruction, Value value, int64_t distance) const {
    Accumulator combined;
    if (instruction.variant != RILL_COMBINE_NONE) {
      combined.take(instruction.variant, instruction.dtype, read(instruction, distance), 0);
    }
    combined.take(instruction.variant, instruction.dtype, value, 0);
    write(instruction, distance, combined.result(instruction.variant));
  }

  Value accumulate(int index, Value value, bool afresh) {
    const rill_instruction& instruction = program_.instructions[index];
    Accumulator& accumulator = accumulators_[index];
    if (afresh) accumulator.clear();
    accumulator.take(instruction.variant, argument_type(instruction, 0), value,
                     instruction.operand < 0 ? 0 : places_[instruction.operand]);
    return narrow(accumulator.result(instruction.variant), instruction.dtype);
  }

  Value evaluate(int index) {
    const rill_instruction& instruction = program_.instructions[index];
    const rill_dtype dtype = instruction.dtype;
    const Value a = argument(instruction, 0);
    const Value b = argument(instruction, 1);
    switch (instruction.kind) {
      case RILL_INSTRUCTION_LOAD: return read(instruction, 0);
      case RILL_INSTRUCTION_SCALAR:
        return read_element(&program_.scalars[instruction.operand], 0, dtype);
      case RILL_INSTRUCTION_INDEX: return {places_[instruction.operand]};
      case RILL_INSTRUCTION_APPLY: {
        Arguments arguments;
        for (int i = 0; i < RILL_MAX_ARGUMENTS; ++i) arguments[i] = argument(instruction, i);
        return narrow(apply(instruction, argument_type(instruction, 0), arguments), dtype);
      }
      case RILL_INSTRUCTION_CAST: return convert(a, argument_type(instruction, 0), dtype);
      case RILL_INSTRUCTION_BITCAST: {
        rill_scalar_bits element{};
        write_element(&element, 0, argument_type(instruction, 0), a);
        return read_element(&element, 0, dtype);
      }
      case RILL_INSTRUCTION_BOUND: return bound(instruction, a.integer, b.integer);
      case RILL_INSTRUCTION_GATHER:
        return argument(instruction, 1, {1}).integer != 0 ? read(instruction, a.integer) : Value{};
      case RILL_INSTRUCTION_SEARCH: return search(instruction, a, b.integer);
      case RILL_INSTRUCTION_REDUCE:
      case RILL_INSTRUCTION_SCAN: return accumulate(index, a, b.integer != 0);
      case RILL_INSTRUCTION_STORE: write(instruction, 0, a); return {};
      case RILL_INSTRUCTION_SCATTER:
        if (argument(instruction, 2, {1}).integer != 0) scatter(instruction, a, b.integer);
        return {};
      default: throw std::invalid_argument("no instruction " + std::to_string(instruction.kind));
    }
  }

  void execute(int index) { values_[index] = evaluate(index); }

  const rill_program& program_;
  std::vector<Value> values_;
  std::vector<Accumulator> accumulators_;
  std::vector<int64_t> coordinates_;
  std::vector<int64_t> places_;
  std::vector<Pass> passes_;
};

}  // namespace

void require_known_operations(const rill_program& program) {
  for (int i = 0; i < program.instruction_count; ++i) {
    const rill_instruction& instruction = program.instructions[i];
    if (instruction.kind == RILL_INSTRUCTION_APPLY) {
      apply(instruction, instruction.dtype, {});
    }
  }
}

void interpret(const rill_program& program) { Interpreter(program).run(); }

}  // namespace rill::testing
