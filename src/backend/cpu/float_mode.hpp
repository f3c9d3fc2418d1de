#pragma once

#ifdef __SSE2__
#include <xmmintrin.h>
#else
#include <cfenv>
#endif

namespace rill::backend::cpu {

// While it lives, this thread rounds to nearest, keeps subnormals and traps on nothing, whatever
// the application has set. Otherwise a result would depend on which thread computed it.
class DefaultFloatMode {
 public:
  DefaultFloatMode(const DefaultFloatMode&) = delete;
  DefaultFloatMode& operator=(const DefaultFloatMode&) = delete;

#ifdef __SSE2__
  DefaultFloatMode() {
    if (differs()) _mm_setcsr(kDefault);
  }
  ~DefaultFloatMode() {
    if (differs()) _mm_setcsr(saved_);
  }

 private:
  static constexpr unsigned kDefault = 0x1f80;
  static constexpr unsigned kRaisedFlags = 0x3f;
  bool differs() const { return (saved_ & ~kRaisedFlags) != kDefault; }
  unsigned saved_ = _mm_getcsr();
#else
  DefaultFloatMode() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  ~DefaultFloatMode() { std::fesetenv(&saved_); }

 private:
  std::fenv_t saved_{};
#endif
};

}  // namespace rill::backend::cpu
