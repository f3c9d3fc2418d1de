#include "common/gpu/choose.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <utility>
#include <vector>

#include "common/dtype.hpp"
#include "common/error.hpp"
#include "common/gpu/dialect.hpp"
#include "common/gpu/packing.hpp"
#include "common/gpu/text.hpp"
#include "common/math/device_math.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

constexpr int kPointsPerItem = 4;
// A table this short is searched by selects, which a warp runs in step.
constexpr int kShortTable = 4;
constexpr rill_dtype kConstant = RILL_DTYPE_DEFAULT;

// All that picks a kernel.
struct Variant {
  int32_t index_dtype, dtype, rank, capacity, slots, is_wide, is_stacked, reports;
  uint32_t source_dtypes;  // a bit for each, with kConstant for constants
};

int words_of(rill_dtype dtype) { return dtype == RILL_COMPLEX128 ? 2 : 1; }

std::string load_as(math::DeviceMath& math, rill_dtype from, rill_dtype to) {
  const std::string element = fill("((RILL_GLOBAL const $0*)data)[element]", {math.type(from)});
  if (from == to) return fill("value = $0;", {element});
  const std::string loaded = fill("const $0 loaded = $1; ", {math.type(from), element});
  if (dtype_kind(to) != 'c' || dtype_kind(from) == 'c') {
    return loaded + fill("value = $0;", {math.cast(from, to, "loaded")});
  }
  const rill_dtype part = to == RILL_COMPLEX64 ? RILL_FLOAT32 : RILL_FLOAT64;
  return loaded + fill("value.re = $0; value.im = 0;",
                       {from == part ? "loaded" : math.cast(from, part, "loaded")});
}

std::string load_macro(math::DeviceMath& math, const Variant& variant) {
  std::string macro = "#define LOAD_VALUE";
  for (rill_dtype from = RILL_BOOL; from <= RILL_COMPLEX128; ++from) {
    if ((variant.source_dtypes >> from & 1U) == 0) continue;
    if (!std::has_single_bit(variant.source_dtypes))
      macro += fill(" if (entry.dtype == $0)", {from});
    macro += fill(" { $0 }", {load_as(math, from, variant.dtype)});
  }
  return macro + "\n";
}

std::string buffer_macros(const Variant& variant) {
  std::string parameters = variant.reports != 0 ? "RILL_GLOBAL i64* fault," : "";
  std::string cases;
  for (int slot = 0; slot < variant.slots; ++slot) {
    parameters += fill(" RILL_GLOBAL const u8* buffer$0,", {slot});
    cases += fill(" case $0: data = buffer$0; break;", {slot});
  }
  return fill(
      "#define BUFFER_PARAMETERS $0\n#define REPORT(key) $1\n"
      "#define FIND_DATA RILL_GLOBAL const u8* data = $2;\n",
      {parameters,
       variant.reports != 0 ? "fault[0] = p.ticket; fault[1] = (i64)key; fault[2] = p.count;" : "",
       variant.slots == 0 ? "(const u8*)entry.words[0]"
                          : "buffer0; switch (row) {" + cases + " } data += entry.words[0]"});
}

std::string source_of(const Variant& variant, const Traits& traits, int group_size) {
  math::DeviceMath math(traits);
  std::string source = fill(
      "typedef $0 Key;\ntypedef $1 Value;\ntypedef i$2 Index;\ntypedef u$2 Count;\n#define RANK "
      "$3\n"
      "#define CAPACITY $4\n#define WORDS $5\n#define IS_STACKED $6\n",
      {math.type(variant.index_dtype), math.type(variant.dtype), variant.is_wide != 0 ? 64 : 32,
       variant.rank, variant.capacity, words_of(variant.dtype), variant.is_stacked});
  source += fill(
      "#define GROUP $0u\n#define POINTS $1u\n#define SHORT_TABLE $2\n#define RAISE $3\n#define "
      "CLIP $4\n",
      {group_size, kPointsPerItem, kShortTable, RILL_BOUND_RAISE, RILL_BOUND_CLIP});
  source += load_macro(math, variant) + buffer_macros(variant);
  return math.definitions() + dialect_source(traits) + source + embedded::kChoose;
}

class Chooser {
 public:
  Chooser(Launcher& launcher, const ChooseWork& choose)
      : launcher_(launcher),
        choose_(choose),
        choices_(choose.choices),
        keeps_pointers_(launcher.traits().dialect == Dialect::kCuda) {
    for (int axis = 0; axis < choose.rank; ++axis) points_ *= choose.shape[axis];
    is_wide_ = points_ > INT32_MAX || reaches_far(choose.index.strides);
    for (const rill_operand& choice : choices_) {
      is_wide_ |= reaches_far(choice.strides);
      source_dtypes_ |= 1U << stored_dtype(choice);
    }
  }

  void run(int max_argument_bytes) {
    constexpr int kFixedBytes = 3 * 8 + 9 * 8;  // three buffers, and the fields before `shape`
    const int room = max_argument_bytes - kFixedBytes - 2 * choose_.rank * index_bytes();
    const int most = room / (entry_bytes() + (keeps_pointers_ ? 0 : 8));
    if (most < 1) {
      throw Error(
          RILL_ERROR_UNSUPPORTED,
          fill("choose over $0 axes needs more than the device's $1 bytes of kernel arguments",
               {choose_.rank, max_argument_bytes}));
    }
    const auto step =
        static_cast<size_t>(std::min(power_reaching(std::ssize(choices_), most), most));
    for (size_t first = 0; first < choices_.size(); first += step) {
      launch(first, std::min(step, choices_.size() - first), static_cast<int>(step));
    }
  }

 private:
  static rill_dtype stored_dtype(const rill_operand& choice) {
    return choice.buffer != nullptr ? choice.dtype : kConstant;
  }

  bool reaches_far(const int64_t* strides) const {
    int64_t reach = 0;
    for (int axis = 0; axis < choose_.rank; ++axis) {
      reach += std::abs(strides[axis]) * (choose_.shape[axis] - 1);
    }
    return reach > INT32_MAX;
  }

  int index_bytes() const { return is_wide_ ? 8 : 4; }
  int entry_bytes() const {
    return 8 * static_cast<int>(words_of(choose_.dtype) +
                                divide_up(choose_.rank * index_bytes() + 4, 8));
  }

  template <class T>
  void add(T value) {
    bytes_.resize(bytes_.size() + sizeof value);
    std::memcpy(&*(bytes_.end() - sizeof value), &value, sizeof value);
  }

  void add_axes(const int64_t* values) {
    for (int axis = 0; axis < choose_.rank; ++axis) {
      is_wide_ ? add(values[axis]) : add(static_cast<int32_t>(values[axis]));
    }
  }

  void add_entry(size_t number) {
    const rill_operand& choice = choices_[number];
    const size_t end = bytes_.size() + entry_bytes();
    rill_scalar_bits words = choose_.constants[number];
    if (choice.buffer != nullptr) {
      words.words[0] = choice.offset * dtype_bytes(choice.dtype);
      if (keeps_pointers_) words.words[0] += reinterpret_cast<uintptr_t>(choice.buffer);
    }
    for (int word = 0; word < words_of(choose_.dtype); ++word) add(words.words[word]);
    add_axes(choice.strides);
    add(stored_dtype(choice));
    bytes_.resize(end);
  }

  // For the `count` choices from `first` on, in a table with room for `capacity`.
  void write_parameters(size_t first, size_t count, int capacity) {
    bytes_.clear();
    const int64_t taken = choose_.is_stacked != 0 ? choose_.count : static_cast<int64_t>(count);
    for (const int64_t field :
         {points_, choose_.index.offset, choose_.result.offset, choose_.ticket, choose_.count,
          static_cast<int64_t>(first), taken, choose_.stack_stride, int64_t{choose_.mode}}) {
      add(field);
    }
    add_axes(choose_.shape);
    add_axes(choose_.index.strides);
    for (size_t number = first; number < first + count; ++number) add_entry(number);
    bytes_.resize(bytes_.size() + (capacity - count) * entry_bytes());
  }

  void launch(size_t first, size_t count, int capacity) {
    write_parameters(first, count, capacity);
    std::vector<void*> buffers = {choose_.index.buffer, choose_.result.buffer};
    if (choose_.fault != nullptr) buffers.push_back(choose_.fault);
    const int slots = keeps_pointers_ ? 0 : capacity;
    for (size_t slot = 0; std::cmp_less(slot, slots); ++slot) {
      void* buffer = slot < count ? choices_[first + slot].buffer : nullptr;
      buffers.push_back(buffer != nullptr ? buffer : choose_.index.buffer);
    }
    const Variant variant = {.index_dtype = choose_.index.dtype,
                             .dtype = choose_.dtype,
                             .rank = choose_.rank,
                             .capacity = capacity,
                             .slots = slots,
                             .is_wide = is_wide_ ? 1 : 0,
                             .is_stacked = choose_.is_stacked,
                             .reports = choose_.fault != nullptr ? 1 : 0,
                             .source_dtypes = source_dtypes_};
    const std::string key =
        std::string("choose ").append(reinterpret_cast<const char*>(&variant), sizeof variant);
    const Traits& traits = launcher_.traits();
    const int group_size = std::min(256, traits.max_group_size);
    const std::function<std::string()> source = [&] {
      return source_of(variant, traits, group_size);
    };
    launcher_.launch({key, source, divide_up(points_, int64_t{group_size} * kPointsPerItem),
                      group_size, buffers, bytes_});
  }

  Launcher& launcher_;
  const ChooseWork& choose_;
  std::span<const rill_operand> choices_;
  bool keeps_pointers_;
  bool is_wide_ = false;
  int64_t points_ = 1;
  uint32_t source_dtypes_ = 0;
  std::vector<std::byte> bytes_;
};

}  // namespace

void choose(Launcher& launcher, const ChooseWork& choose, int max_argument_bytes) {
  Chooser(launcher, choose).run(max_argument_bytes);
}

}  // namespace rill::backend::gpu
