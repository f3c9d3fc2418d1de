#include <rill/random.h>

#include "api/call.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_generator_create(rill_generator* generator, uint64_t seed) {
  return run(__func__, [&](Call& /*call*/) {
    rill_generator& handle = required(generator, "generator");
    handle = new_handle(HandleKind::kGenerator, *make_ref<Generator>(seed));
  });
}

rill_status rill_generator_get_state(uint64_t* seed, uint64_t* counter, rill_generator generator) {
  return run(__func__, [&](Call& call) {
    const Generator& found = call.generator(generator, "generator");
    set_if_wanted(seed, found.seed);
    set_if_wanted(counter, found.counter);
  });
}

rill_status rill_generator_set_state(rill_generator generator, uint64_t seed, uint64_t counter) {
  return run(__func__, [&](Call& call) {
    Generator& found = call.generator(generator, "generator");
    found.seed = seed;
    found.counter = counter;
  });
}
