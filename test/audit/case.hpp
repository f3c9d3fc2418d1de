// The table of the audit: for each public operation, one or more calls that make it do real work.
// They are the samples of spec/, and those of cases/ for the functions that are written by hand.
#pragma once

#include <span>

#include "audit/trial.hpp"
#include "support/function_ref.hpp"

namespace rill::test {

struct Case {
  // How far a default run takes it, where each new kernel has to be compiled. The last is for
  // a path that no other backend has.
  enum Reach { kCpu, kCuda, kEverywhere, kCudaAlone };

  const char* operation;
  const char* arguments;
  Reach reach;
  void (*prepare)(Trial& t);
};

// CASE(rill_exp, t.result(), t.reals({5})) lists the arguments before the options. KEY_CASE is for
// one that stands for a path through the backends.
#define CASE(function, ...) CASE_WITH_REACH(Case::kCuda, function, __VA_ARGS__)
#define KEY_CASE(function, ...) CASE_WITH_REACH(Case::kEverywhere, function, __VA_ARGS__)
#define CUDA_CASE(function, ...) CASE_WITH_REACH(Case::kCudaAlone, function, __VA_ARGS__)
#define CASE_WITH_REACH(reach, function, ...)                                        \
  Case {                                                                             \
#function, #__VA_ARGS__, reach, [](Trial & t) { t.bind(function, __VA_ARGS__); } \
  }

// More than one group of GPU threads takes, so that the work needs workspace.
inline constexpr int64_t kLong = 20011;

std::span<const Case> array_cases();
std::span<const Case> generated_cases();
std::span<const Case> indexing_cases();
std::span<const Case> merge_cases();
std::span<const Case> runtime_cases();
std::span<const Case> solver_cases();

std::vector<std::string> audited_operations();
// Defines SUITE.OPERATION/BACKEND for each of those, as RILL_TEST would.
bool register_for_operations(const char* suite, void (*body)()) noexcept;
// Goes through the cases of the running test's operation, and their layouts. Skips if none is due.
void for_each_case(FunctionRef<void(const Case&, Layout)> visit);

}  // namespace rill::test
