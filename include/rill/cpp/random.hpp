// Random numbers: Generator(seed).normal({3, 4}, kFloat32).
#pragma once

#include <rill/random.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

// A copy shares the counter.
class Generator : public Handle {
 public:
  struct State {
    uint64_t seed;
    uint64_t counter;
  };

  using Handle::Handle;
  explicit Generator(uint64_t seed) : Handle(kAdopt, detail::query(rill_generator_create, seed)) {}

  State state() const {
    State state{};
    check(rill_generator_get_state(&state.seed, &state.counter, handle()));
    return state;
  }
  void set_state(State state) const {
    check(rill_generator_set_state(handle(), state.seed, state.counter));
  }

  Array uniform(const Shape& shape, DType dtype = kDefaultType, const Operand& low = {},
                const Operand& high = {}, const Options& options = {}) const {
    return detail::produce(rill_random_uniform, options, handle(), low.handle(), high.handle(),
                           dtype, detail::rank_of(shape), shape.data());
  }
  Array normal(const Shape& shape, DType dtype = kDefaultType, const Operand& mean = {},
               const Operand& deviation = {}, const Options& options = {}) const {
    return detail::produce(rill_random_normal, options, handle(), mean.handle(), deviation.handle(),
                           dtype, detail::rank_of(shape), shape.data());
  }
  Array integers(const Shape& shape, DType dtype, const Operand& low, const Operand& high,
                 bool endpoint = false, const Options& options = {}) const {
    return detail::produce(rill_random_integers, options, handle(), low.handle(), high.handle(),
                           endpoint, dtype, detail::rank_of(shape), shape.data());
  }
  Array permutation(int64_t count, const Options& options = {}) const {
    return detail::produce(rill_random_permutation, options, handle(), count);
  }
  Array shuffled(const Array& x, int32_t axis = 0, const Options& options = {}) const {
    return detail::produce(rill_random_shuffled, options, handle(), x.handle(), axis);
  }
};

}  // namespace v1
}  // namespace rill
