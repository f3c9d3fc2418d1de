// One call of an operation, with fresh inputs that are the same each time.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <string>

#include "support/layouts.hpp"

namespace rill::test {

struct Case;

// All that a call can give or change.
struct Outcome {
  std::vector<Reference> results;
  std::vector<Reference> inputs;
  std::string bytes;  // in host memory or a file
  uint64_t draws = 0;
};

// Empty if there is none.
std::string difference(const Outcome& got, const Outcome& wanted);

class Trial {
 public:
  // Inputs are made with the options' stream and allocator. Stored ones are ready on return.
  Trial(const Case& audited, Layout layout, const Options& placement = {});
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;
  ~Trial();

  rill_status call(const Options& options);
  std::vector<Array> results() const;
  // Reads on the stream, and so evaluates pending inputs.
  Outcome outcome(const Stream& stream = {}) const;
  int64_t input_count() const { return std::ssize(inputs_); }

  // The rest is for cases. What these return lives as long as the trial.

  template <class... Parameters, class... Arguments>
  void bind(rill_status (*function)(Parameters...), Arguments... arguments) {
    call_ = [=](const rill_options* options) { return function(arguments..., options); };
  }

  static constexpr int kMaxResults = 8;
  rill_array* result(int index = 0) { return &results_.at(index); }
  // A result whose values mean nothing.
  rill_array* unset_result();

  // In the trial's layout.
  rill_array input(const Reference& values);
  rill_array reals(const Shape& shape);
  rill_array complexes(const Shape& shape);
  // From 0 up to but not including `bound`.
  rill_array integers(const Shape& shape, int64_t bound);
  rill_array mask(const Shape& shape);
  rill_array ascending(int64_t length);
  // The same array each time, for arguments that overlap.
  const Array& shared(const Shape& shape);

  // Any other handle, such as a view or a scalar.
  rill_handle hold(Handle handle);
  template <class T>
  T* keep(T value) {
    const auto kept = std::make_shared<T>(std::move(value));
    kept_.push_back(kept);
    return kept.get();
  }
  template <class T>
  T* list(std::initializer_list<T> values) {
    return keep(std::vector<T>(values))->data();
  }

  rill_generator generator() { return generator_.handle(); }
  static constexpr int64_t kHostBytes = 4096;
  void* host() { return host_.data(); }
  const char* path();

 private:
  uint64_t next_seed() const { return inputs_.size() + 1; }

  Layout layout_;
  std::vector<std::shared_ptr<void>> kept_;
  std::vector<Array> inputs_;
  Array shared_;
  Generator generator_{7};
  std::string host_ = std::string(kHostBytes, '\1');
  std::string path_;
  std::array<rill_array, kMaxResults> results_{};
  bool results_are_set_ = true;
  std::function<rill_status(const rill_options*)> call_;
};

}  // namespace rill::test
