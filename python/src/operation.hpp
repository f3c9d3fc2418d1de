// The operations of spec/ as a table, from which one function reads any call's arguments.
//
// Python passes the arguments in the C API's order; then, if the operation takes them, a type, a
// device's handle or 0, and a flag for each result or None for all; and last a dict of options or
// None.
#pragma once

#include <array>
#include <span>
#include <vector>

#include <rill/rill.h>

namespace rill::python {

struct Parameter {
  enum class Kind : uint8_t {
    kNone,
    kArray,
    kOperand,
    kIndices,
    kViewed,
    kTarget,
    kGenerator,
    kInt32,
    kInt64,
    kReal,
    kFlag,
    kDtype,
    kText,
    // The rest are lists. A lone value will do for one of numbers.
    kArrays,
    kOperands,
    kViewedArrays,
    kInt32s,
    kInt64s,
    kShape,
    kReals,
    kBytes
  };

  const char* name;
  Kind kind;
  bool is_optional;
  int16_t counted_by;  // the list whose count is this one's too, or -1
};

// A C argument, and if it is a list its count.
struct Slot {
  template <class T>
  T as() const {
    if constexpr (std::is_pointer_v<T>) {
      return static_cast<T>(pointer);
    } else if constexpr (std::is_floating_point_v<T>) {
      return real;
    } else {
      return static_cast<T>(integer);
    }
  }

  int64_t integer = 0;
  double real = 0;
  const void* pointer = nullptr;
  int32_t count = 0;
};

class Results {
 public:
  Results(int64_t room, uint32_t unwanted);
  // NULL if the result is not wanted.
  rill_array* pointer(int index) { return (unwanted_ >> index & 1) != 0 ? nullptr : &all_[index]; }
  int64_t room() const { return std::ssize(all_); }
  std::span<const rill_array> all() const { return all_; }

 private:
  std::array<rill_array, 4> few_{};
  std::vector<rill_array> many_;
  std::span<rill_array> all_;
  uint32_t unwanted_;
};

enum Trait : uint8_t {
  kTakesDtype = 1,
  kTakesDevice = 2,
  kChoosesResults = 4,
  kGivesList = 8,
  kGivesArray = 16,  // even with no axes
  kPairsElements = 32
};

struct Operation {
  static constexpr int kMaxParameters = 12;

  const char* name;
  std::array<Parameter, kMaxParameters> parameters;
  int result_count;
  int traits;
  int room;  // the parameter that says how long a list of results is, or -1
  rill_status (*call)(const Slot* arguments, Results& results, const rill_options* options);
};

std::span<const Operation> operations();

}  // namespace rill::python
