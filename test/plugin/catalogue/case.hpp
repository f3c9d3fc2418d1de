// Builds a program and describes its data, which is only made when the case is run.
#pragma once

#include <rill/program.h>

#include <string>
#include <vector>

#include "catalogue/fill.hpp"

namespace rill::testing {

using Shape = std::vector<int64_t>;
using Node = int16_t;  // an instruction's index
constexpr Node kNoNode = -1;
constexpr uint32_t kAllAxes = ~0U;
// Elements either side of each operand, which a program must leave alone.
constexpr int64_t kGuardElements = 256;

// How an operand lies in memory. The default is dense, row-major and aligned.
struct Layout {
  int64_t shift = 0;        // elements past an aligned address
  int64_t step = 1;         // the least stride
  int64_t pad = 0;          // elements added to each further stride
  uint32_t flip = 0;        // bit n: axis n runs backwards
  uint32_t repeat = 0;      // bit n: axis n has stride 0
  bool transposed = false;  // the first axis is the fastest
  std::vector<int> order;   // or any order of the axes, slowest first
};

struct Operand {
  rill_dtype dtype;
  int32_t flags;  // 0 if it only counts positions
  Fill fill;      // empty for a plain output
  Shape strides;
  int64_t offset;
  int64_t start;  // the lowest place in use
  int64_t extent;

  int64_t buffer_elements() const { return start + extent + kGuardElements; }
};

// A result may differ from the reference by `relative` times the larger of its size and `floor`.
struct Tolerance {
  double relative = 0;
  double floor = 0;
};

class Case {
 public:
  explicit Case(Shape shape, int inner_rank = 0);

  Node load(rill_dtype dtype, const Layout& layout = {}, const Fill& fill = integers(-8, 8));
  Node scalar(rill_dtype dtype, double number);
  Node index(const Layout& layout = {});
  Node apply(int operation, Node a, Node b = kNoNode, Node c = kNoNode);
  Node result_of(int operation, int result, Node a);
  Node cast(Node a, rill_dtype dtype);
  Node bitcast(Node a, rill_dtype dtype);
  Node bound(Node a, int64_t length, int mode);
  // These three reach `length` elements on from each place in the layout.
  Node gather(rill_dtype dtype, const Layout& layout, int64_t length, Node at, Node mask = kNoNode);
  Node search(Node key, int side, const Layout& layout, int64_t length, const Fill& sorted);
  void scatter(int combiner, Node a, const Layout& layout, int64_t length, Node at,
               Node mask = kNoNode);
  Node reduce(int combiner, Node a);
  // Positions count through the inner axes in the order of `layout`.
  Node find_extreme(int combiner, Node a, const Layout& layout = {});
  Node scan(int combiner, Node a, Node afresh = kNoNode);
  void store(Node a, const Layout& layout = {});
  void store_in_place(Node a, Node loaded);

  // The layout with one element for each row.
  Layout per_row(Layout layout = {}) const;
  void allow(Tolerance tolerance) { tolerance_ = tolerance; }

  const std::vector<Operand>& operands() const { return operands_; }
  Tolerance tolerance() const { return tolerance_; }
  bool is_map() const { return inner_rank_ == 0; }
  std::string describe() const;
  // The coordinates that reach a place in an operand, or what else the place is.
  std::string describe_place(int operand, int64_t place) const;
  // Valid until the case is next used. There is one buffer for each operand.
  rill_program program(const std::vector<void*>& buffers);

 private:
  int add_operand(rill_dtype dtype, int32_t flags, const Layout& layout, const Fill& fill = {},
                  int64_t reach = 1);
  Node add(int kind, rill_dtype dtype, int variant, int operand, Node a = kNoNode, Node b = kNoNode,
           Node c = kNoNode);
  bool is_per_row(const rill_instruction& instruction) const;
  rill_dtype type_of(Node node) const { return values_[node].dtype; }

  Shape shape_;
  int inner_rank_;
  Tolerance tolerance_;
  std::vector<rill_instruction> values_;
  std::vector<rill_instruction> writes_;  // kept apart, since they must come last
  std::vector<Operand> operands_;
  std::vector<rill_scalar_bits> scalars_;
  std::vector<rill_instruction> bound_instructions_;
  std::vector<rill_operand> bound_operands_;
};

std::string to_text(const Shape& shape);

}  // namespace rill::testing
