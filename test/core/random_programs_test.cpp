// Seeded programs of views, writes, arithmetic, reductions, releases, streams and tasks, each step
// of which is also done at once on the host. Arrays are read late and in any order.
#include <algorithm>
#include <memory>
#include <numeric>
#include <random>

#include "support/native_code.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

// An array, and its model: the place in a host buffer of each of its elements.
struct Variable {
  Array array;
  std::shared_ptr<Values> buffer;
  Reference places;
  std::string name;
  bool from_broadcast = false;

  const Shape& shape() const { return places.shape; }
  int64_t rank() const { return std::ssize(shape()); }
  Reference read() const {
    return map(places, array.dtype(), [&](Value place) { return element(place); });
  }
  void write(const Reference& values) const {
    for (int64_t i = 0; i < places.size(); ++i) {
      element(places.values[i]) = round_to(array.dtype(), values.at(unravel(i, shape())));
    }
  }
  Value& element(Value place) const { return buffer->at(static_cast<size_t>(place.real())); }
};

struct Binary {
  const char* name;
  Array (*on_device)(Operand, Operand, const Options&);
  Real (*on_host)(Real, Real);
};

// Each is exact in Real for int32 and float32 operands, or close enough to round alike.
constexpr Binary kBinaries[] = {
    {"add", add, [](Real a, Real b) { return a + b; }},
    {"subtract", subtract, [](Real a, Real b) { return a - b; }},
    {"multiply", multiply, [](Real a, Real b) { return a * b; }},
    {"maximum", maximum, [](Real a, Real b) { return std::isnan(a) || a > b ? a : b; }},
};

// Host code: the second array becomes the first, which has its shape and may overlap it.
void copy_words(const TaskFrame& frame) {
  const Shape shape(frame[0].shape, frame[0].shape + frame[0].rank);
  const auto word = [&](int argument, int64_t position) -> uint32_t& {
    const Shape index = unravel(position, shape);
    return (static_cast<uint32_t*>(frame[argument].buffer) +
            frame[argument].offset)[std::inner_product(index.begin(), index.end(),
                                                       frame[argument].strides, int64_t{0})];
  };
  auto* words = static_cast<uint32_t*>(frame.workspace());
  for (int64_t i = 0; i < size_of(shape); ++i) words[i] = word(0, i);
  for (int64_t i = 0; i < size_of(shape); ++i) word(1, i) = words[i];
}

class RandomProgram {
 public:
  RandomProgram(uint64_t seed, DType dtype, int64_t length)
      : engine_(seed), dtype_(dtype), length_(length) {
    streams_ = {Stream(), Stream(), Stream()};
    if (seed % 2 == 0) streams_ = {Stream(), Stream::create(), Stream::create()};
  }

  // Stops at the first wrong value.
  bool run(int steps) {
    for (int i = 0; i < steps && right_; ++i) step();
    while (right_ && !variables_.empty()) {
      std::swap(pick(), variables_.back());
      verify(variables_.back());
      variables_.pop_back();
    }
    return right_;
  }
  const std::string& listing() const { return listing_; }

 private:
  void step() {
    constexpr size_t kMostVariables = 8;
    stream_ = below(std::ssize(streams_));
    if (variables_.size() < 2) return create();
    if (variables_.size() > kMostVariables) return release();
    static constexpr void (RandomProgram::*kSteps[])() = {
        &RandomProgram::create,        &RandomProgram::view,          &RandomProgram::view,
        &RandomProgram::view,          &RandomProgram::compute,       &RandomProgram::compute,
        &RandomProgram::compute,       &RandomProgram::compute,       &RandomProgram::update,
        &RandomProgram::overwrite,     &RandomProgram::release,       &RandomProgram::release,
        &RandomProgram::reduce_axes,   &RandomProgram::observe,       &RandomProgram::duplicate,
        &RandomProgram::write_in_task, &RandomProgram::update_in_task};
    (this->*kSteps[below(std::ssize(kSteps))])();
  }

  void create() {
    Shape shape(below(4) == 0 ? 1 : 2, length_);
    if (below(4) == 0) shape.insert(shape.begin(), 2);
    const int64_t start = below(9);
    if (below(4) == 0) {
      return define("full" + describe(shape), full(shape, start, dtype_, options()),
                    generate(dtype_, shape, [&](const Shape&) { return start; }));
    }
    if (below(4) == 0) {
      return define("arange", arange(start, start + length_, 1, dtype_, options()),
                    generate(dtype_, {length_}, [&](const Shape& i) { return start + i[0]; }));
    }
    const Reference values = random_values(dtype_, shape, engine_(), -3, 3);
    define("upload" + describe(shape), upload(values, options()), values);
  }

  void view() {
    Variable x = pick();
    if (x.rank() == 0) return;
    const int64_t axis = below(x.rank());
    switch (below(7)) {
      case 0: x = transposed(x); break;
      case 1: x = selected(x, axis); break;
      case 2: x = repeated(x); break;
      case 3: x = below(2) == 0 ? on_diagonal(x) : flattened(x); break;
      default: x = sliced(x, axis, 1 + below(x.shape()[axis])); break;
    }
    keep(x.name, x);
  }

  void compute() {
    const Binary& binary = kBinaries[below(std::ssize(kBinaries))];
    const Variable a = pick();
    const Variable b = fitted_to(a.shape());
    const bool swapped = below(2) == 0;
    const Variable& x1 = swapped ? b : a;
    const Variable& x2 = swapped ? a : b;
    define(call_text(binary, x1, x2), binary.on_device(x1.array, x2.array, options()),
           apply(binary, x1, x2));
  }

  void update() {
    const Variable out = pick_destination();
    if (!out.array.has_handle()) return;
    const Binary& binary = kBinaries[below(std::ssize(kBinaries))];
    const Variable b = fitted_to(out.shape());
    note(out.name + "[...] = " + call_text(binary, out, b) + " by out");
    out.write(apply(binary, out, b));
    binary.on_device(out.array, b.array, {.out = out.array, .stream = streams_[stream_]});
  }

  void overwrite() {
    const Variable out = pick_destination();
    if (!out.array.has_handle()) return;
    const Variable source = fitted_to(out.shape());
    note(out.name + "[...] = " + source.name);
    out.write(source.read());
    assign(out.array, source.array, options());
  }

  void write_in_task() {
    const Variable out = pick_destination();
    if (!out.array.has_handle()) return;
    const Variable source = fitted_to(out.shape());
    if (source.array.device() == Device()) return;
    note(out.name + "[...] = " + source.name + " by host task");
    out.write(source.read());
    submit_task(
        "copy", {reads(broadcast_to(source.array, out.shape())), writes(out.array)}, copy_words,
        {.stream = streams_[stream_], .workspace_bytes = 4 * out.places.size(), .host = true});
  }

  void update_in_task() {
    Variable out = pick_destination();
    if (!out.array.has_handle() || out.rank() == 0 || dtype_ != kInt32) return;
    while (out.rank() > 1) out = selected(out, below(out.rank()));
    const Variable term = fitted_to(out.shape());
    if (term.array.device() == Device() || term.buffer == out.buffer) return;
    note(out.name + "[...] -= " + term.name + " by native task");
    out.write(apply(kBinaries[1], out, term));
    submit_add_scaled(-1, broadcast_to(term.array, out.shape()), out.array,
                      {.stream = streams_[stream_]});
  }

  void duplicate() {
    const Variable x = pick();
    define("copy(" + x.name + ")", copy(x.array, options()), x.read());
  }

  // A float sum depends on its order, so floats take the maximum.
  void reduce_axes() {
    const Variable x = pick();
    std::vector<int32_t> axes(x.rank());
    std::iota(axes.begin(), axes.end(), 0);
    if (x.rank() > 1 && below(3) != 0) axes = {static_cast<int32_t>(below(x.rank()))};
    const bool sums = dtype_ == kInt32;
    const Binary& binary = kBinaries[sums ? 0 : 3];
    const Reference wanted = reduce(x.read(), axes, dtype_, [&](const Values& values) {
      Real result = values[0].real();
      for (size_t i = 1; i < values.size(); ++i) result = binary.on_host(result, values[i].real());
      return result;
    });
    define("reduce(" + x.name + ", " + describe(Shape(axes.begin(), axes.end())) + ")",
           sums ? sum(x.array, axes, false, {.stream = streams_[stream_], .dtype = dtype_})
                : max(x.array, axes, false, options()),
           wanted);
  }

  void release() {
    std::swap(pick(), variables_.back());
    note("del " + variables_.back().name);
    variables_.pop_back();
  }

  void observe() {
    const Variable& x = pick();
    const Stream stream = streams_[stream_].has_handle() ? streams_[stream_] : current_stream();
    switch (below(4)) {
      case 0: note("synchronize"); return stream.synchronize();
      case 1: note("record"); return current_stream().wait(stream.record());
      case 2: note("eval " + x.name); return eval(x.array);
      default: return verify(x);
    }
  }

  void verify(const Variable& x) {
    note("read " + x.name);
    right_ = expect_equal(x.array, x.read());
  }

  static Variable view_of(const Variable& x, Array array, const Shape& shape,
                          const std::string& suffix, FunctionRef<Shape(Shape)> parent_index) {
    return {std::move(array), x.buffer,
            generate(kInt64, shape, [&](const Shape& i) { return x.places.at(parent_index(i)); }),
            x.name + suffix, x.from_broadcast};
  }

  static Variable transposed(const Variable& x) {
    const auto backward = [](const Shape& list) { return Shape(list.rbegin(), list.rend()); };
    return view_of(x, permute_dims(x.array), backward(x.shape()), ".T", backward);
  }

  static Variable repeated(const Variable& x) {
    if (x.rank() > 2) return x;
    Shape shape = x.shape();
    shape.insert(shape.begin(), 2);
    Variable twice =
        view_of(x, broadcast_to(x.array, shape), shape, ".twice", [](Shape i) { return i; });
    twice.from_broadcast = true;
    return twice;
  }

  static Variable on_diagonal(const Variable& x) {
    if (x.rank() < 2) return x;
    Shape shape(x.shape().begin(), x.shape().end() - 1);
    shape.back() = std::min(shape.back(), x.shape().back());
    return view_of(x, diagonal(x.array), shape, ".diagonal", [](Shape i) {
      i.push_back(i.back());
      return i;
    });
  }

  // Only where the places are evenly spaced, which is when a view can do it.
  static Variable flattened(const Variable& x) {
    const Values& places = x.places.values;
    for (size_t i = 2; i < places.size(); ++i) {
      if (places[i] - places[i - 1] != places[1] - places[0]) return x;
    }
    return view_of(x, reshape(x.array, {-1}, Copy::kNever), {x.places.size()}, ".flat",
                   [&](const Shape& i) { return unravel(i[0], x.shape()); });
  }

  Variable selected(const Variable& x, int64_t axis) {
    const int64_t position = below(x.shape()[axis]);
    Shape shape = x.shape();
    shape.erase(shape.begin() + axis);
    return view_of(x, slice_at(x.array, static_cast<int32_t>(axis), position), shape,
                   ".select" + describe(Shape{axis, position}), [&](Shape i) {
                     i.insert(i.begin() + axis, position);
                     return i;
                   });
  }

  // Some run of `count` elements, forward or backward, and every other one if there is room.
  Variable sliced(const Variable& x, int64_t axis, int64_t count) {
    const int64_t length = x.shape()[axis];
    const int64_t gap = 2 * count - 1 <= length ? 1 + below(2) : 1;
    const int64_t span = gap * (count - 1);
    const int64_t low = below(length - span);
    const bool backward = below(4) == 0;
    const Slice range =
        backward ? Slice(low + span, low - 1 - length, -gap) : Slice(low, low + span + 1, gap);
    Shape shape = x.shape();
    shape[axis] = count;
    return view_of(x, slice(x.array, static_cast<int32_t>(axis), range), shape,
                   ".slice" + describe(Shape{axis, range.start, range.stop, range.step}),
                   [&](Shape i) {
                     i[axis] = range.start + i[axis] * range.step;
                     return i;
                   });
  }

  // A weak scalar, or a view of some variable that broadcasts to the shape.
  Variable fitted_to(const Shape& shape) {
    if (below(5) == 0) {
      const int64_t value = below(7) - 3;
      return {scalar(value), std::make_shared<Values>(1, Value(value)), iota(kInt64, {}),
              std::to_string(value)};
    }
    Variable x = pick();
    if (below(4) == 0) x = transposed(x);
    while (x.rank() > std::ssize(shape)) x = selected(x, below(x.rank()));
    for (int64_t axis = 0; axis < x.rank(); ++axis) {
      const int64_t wanted = shape[std::ssize(shape) - x.rank() + axis];
      const int64_t length = x.shape()[axis];
      if (length != wanted) x = sliced(x, axis, length > wanted ? wanted : 1);
    }
    return x;
  }

  // A variable that can be written; one that cannot must be refused.
  Variable pick_destination() {
    const Variable& x = pick();
    if (!x.from_broadcast) return x;
    right_ = EXPECT_ERROR(fill(x.array, 0), RILL_ERROR_ARGUMENT);
    return {};
  }

  Reference apply(const Binary& binary, const Variable& x1, const Variable& x2) const {
    return map(x1.read(), x2.read(), dtype_,
               [&](Value a, Value b) { return binary.on_host(a.real(), b.real()); });
  }

  static std::string call_text(const Binary& binary, const Variable& x1, const Variable& x2) {
    return binary.name + ("(" + x1.name + ", " + x2.name + ")");
  }

  void define(const std::string& text, Array array, const Reference& values) {
    keep(text, {std::move(array), std::make_shared<Values>(rounded(values, dtype_).values),
                iota(kInt64, values.shape)});
  }

  void keep(const std::string& text, Variable x) {
    x.name = "v" + std::to_string(next_name_++);
    note(x.name + " = " + text);
    variables_.push_back(std::move(x));
  }

  void note(const std::string& line) {
    listing_ += "\n" + line;
    if (streams_[stream_].has_handle()) listing_ += " on stream " + std::to_string(stream_);
  }

  Options options() const { return {.stream = streams_[stream_]}; }
  int64_t below(int64_t bound) { return static_cast<int64_t>(engine_() % bound); }
  Variable& pick() { return variables_[below(std::ssize(variables_))]; }

  std::mt19937_64 engine_;
  DType dtype_;
  int64_t length_;
  std::vector<Stream> streams_;
  int64_t stream_ = 0;
  std::vector<Variable> variables_;
  int next_name_ = 0;
  std::string listing_;
  bool right_ = true;
};

void run_programs(DType dtype, int64_t length, int count, int steps) {
  for (int seed = 0; seed < count; ++seed) {
    RandomProgram program(seed + 10000 * length, dtype, length);
    try {
      ASSERT_TRUE(program.run(steps)) << "seed " << seed << program.listing();
    } catch (const Error& error) {
      FAIL() << error.what() << "\nseed " << seed << program.listing();
    }
  }
}

}  // namespace

RILL_TEST(RandomPrograms, ShortOnes) { run_programs(kInt32, 3, on_cpu() ? 2000 : 4, 16); }

RILL_TEST(RandomPrograms, LongOnes) {
  run_programs(kInt32, 4, on_cpu() ? 300 : (thorough() ? 8 : 1), 100);
}

RILL_TEST(RandomPrograms, FloatsMatchBitForBit) {
  run_programs(kFloat32, 5, on_cpu() ? 100 : 1, 40);
}

RILL_TEST(RandomPrograms, ArraysOfManyTiles) { run_programs(kInt32, 67, on_cpu() ? 12 : 1, 40); }

}  // namespace rill::test
