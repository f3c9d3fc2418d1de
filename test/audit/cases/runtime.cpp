// Shared memory, tasks and graphs.
#include "audit/case.hpp"

namespace rill::test {
namespace {

constexpr int64_t kShape[] = {6, 20};

const rill_buffer* foreign_buffer(Trial& t) {
  const Array& owner = *t.keep(upload(iota(kFloat32, {6, 20})));
  return t.keep(rill_buffer{.size = sizeof(rill_buffer),
                            .buffer = borrow_buffer(owner).buffer,
                            .shape = kShape,
                            .rank = 2,
                            .dtype = RILL_FLOAT32});
}

constexpr Case kCases[] = {
    CASE(rill_array_buffer, t.keep<void*>(nullptr), t.keep<int64_t>(0), t.reals({6, 20})),
    CASE(rill_from_buffer, t.result(), foreign_buffer(t)),
};

}  // namespace

std::span<const Case> runtime_cases() { return kCases; }

}  // namespace rill::test
