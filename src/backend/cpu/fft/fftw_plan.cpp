#include "cpu/fft/fftw_plan.hpp"

#include <fftw3.h>
#include <pthread.h>
#include <rill/plugin.h>

#include <array>
#include <mutex>
#include <string>

#include "common/error.hpp"

namespace rill::backend::cpu {
namespace {

struct SinglePrecision {
  using Real = float;
  using Complex = fftwf_complex;
  using Plan = fftwf_plan;
  static constexpr auto kPlanComplex = fftwf_plan_guru64_dft;
  static constexpr auto kPlanFromReal = fftwf_plan_guru64_dft_r2c;
  static constexpr auto kPlanToReal = fftwf_plan_guru64_dft_c2r;
  static constexpr auto kRunComplex = fftwf_execute_dft;
  static constexpr auto kRunFromReal = fftwf_execute_dft_r2c;
  static constexpr auto kRunToReal = fftwf_execute_dft_c2r;
};

struct DoublePrecision {
  using Real = double;
  using Complex = fftw_complex;
  using Plan = fftw_plan;
  static constexpr auto kPlanComplex = fftw_plan_guru64_dft;
  static constexpr auto kPlanFromReal = fftw_plan_guru64_dft_r2c;
  static constexpr auto kPlanToReal = fftw_plan_guru64_dft_c2r;
  static constexpr auto kRunComplex = fftw_execute_dft;
  static constexpr auto kRunFromReal = fftw_execute_dft_r2c;
  static constexpr auto kRunToReal = fftw_execute_dft_c2r;
};

std::mutex planner_mutex;

// A fork must not catch the planner at work. Registered at load, this takes the lock only after
// the streams, which may need it, have drained.
[[maybe_unused]] const int kForkHandlers = pthread_atfork(
    [] { planner_mutex.lock(); }, [] { planner_mutex.unlock(); }, [] { planner_mutex.unlock(); });

// The application may use the same planner, and knows nothing of our lock.
void share_planner() {
  static std::once_flag once;
  std::call_once(once, [] {
    fftw_make_planner_thread_safe();
    fftwf_make_planner_thread_safe();
  });
}

template <class Api>
void* make_plan(const FftwProblem& problem) {
  using Real = typename Api::Real;
  using Complex = typename Api::Complex;
  // An estimate looks at the addresses, never at the memory.
  alignas(kFftwAlignment) std::array<char, 2 * kFftwAlignment> stand_in{};
  void* input = stand_in.data() + problem.input_misalignment;
  void* output = stand_in.data() + kFftwAlignment + problem.output_misalignment;
  const fftw_iodim64 axis{problem.length, 1, 1};
  const fftw_iodim64 rows{problem.rows, problem.input_pitch, problem.output_pitch};
  constexpr unsigned kKeepInput = FFTW_ESTIMATE | FFTW_PRESERVE_INPUT;
  switch (problem.kind) {
    case RILL_FFT_FROM_REAL:
      return Api::kPlanFromReal(1, &axis, 1, &rows, static_cast<Real*>(input),
                                static_cast<Complex*>(output), kKeepInput);
    case RILL_FFT_TO_REAL:
      return Api::kPlanToReal(1, &axis, 1, &rows, static_cast<Complex*>(input),
                              static_cast<Real*>(output), FFTW_ESTIMATE);
    default:
      return Api::kPlanComplex(
          1, &axis, 1, &rows, static_cast<Complex*>(input), static_cast<Complex*>(output),
          problem.kind == RILL_FFT_FORWARD ? FFTW_FORWARD : FFTW_BACKWARD, kKeepInput);
  }
}

template <class Api>
void run_plan(void* opaque, int32_t kind, void* input, void* output) {
  using Real = typename Api::Real;
  using Complex = typename Api::Complex;
  const auto plan = static_cast<typename Api::Plan>(opaque);
  if (kind == RILL_FFT_FROM_REAL) {
    Api::kRunFromReal(plan, static_cast<Real*>(input), static_cast<Complex*>(output));
  } else if (kind == RILL_FFT_TO_REAL) {
    Api::kRunToReal(plan, static_cast<Complex*>(input), static_cast<Real*>(output));
  } else {
    Api::kRunComplex(plan, static_cast<Complex*>(input), static_cast<Complex*>(output));
  }
}

}  // namespace

FftwPlan::FftwPlan(const FftwProblem& problem) : problem_(problem) {
  const std::lock_guard lock(planner_mutex);
  share_planner();
  plan_ =
      problem.is_double ? make_plan<DoublePrecision>(problem) : make_plan<SinglePrecision>(problem);
  if (plan_ == nullptr) {
    throw Error(RILL_ERROR_BACKEND,
                "FFTW has no plan for length " + std::to_string(problem.length));
  }
}

FftwPlan::~FftwPlan() {
  const std::lock_guard lock(planner_mutex);
  if (problem_.is_double) {
    fftw_destroy_plan(static_cast<fftw_plan>(plan_));
  } else {
    fftwf_destroy_plan(static_cast<fftwf_plan>(plan_));
  }
}

void FftwPlan::run(void* input, void* output) const {
  if (problem_.is_double) {
    run_plan<DoublePrecision>(plan_, problem_.kind, input, output);
  } else {
    run_plan<SinglePrecision>(plan_, problem_.kind, input, output);
  }
}

}  // namespace rill::backend::cpu
