// Moves to and from the host, files and devices.
#include "audit/case.hpp"

namespace rill::test {
namespace {

constexpr int64_t kShape[] = {6, 20};

const void* host_values(Trial& t) { return t.keep(std::vector<float>(120, 2.5F))->data(); }

const char* saved_file(Trial& t) {
  save_npy(t.path(), upload(iota(kFloat32, {6, 20})));
  return t.path();
}

const char** text_result() {
  static const char* text = nullptr;
  return &text;
}

constexpr Case kCases[] = {
    KEY_CASE(rill_from_host, t.result(), host_values(t), RILL_FLOAT32, 2, kShape),
    KEY_CASE(rill_to_host, t.host(), t.kHostBytes, t.reals({6, 20})),
    CASE(rill_format, text_result(), t.reals({6, 20})),
    CASE(rill_to_device, t.result(), t.reals({6, 20}), current_device().handle()),
    CASE(rill_load_npy, t.result(), saved_file(t)),
    CASE(rill_save_npy, t.path(), t.reals({6, 20})),
};

}  // namespace

std::span<const Case> array_cases() { return kCases; }

}  // namespace rill::test
