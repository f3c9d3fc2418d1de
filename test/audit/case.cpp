#include "audit/case.hpp"

#include <gtest/gtest.h>

#include <set>

#include "support/fixture.hpp"

namespace rill::test {
namespace {

std::vector<Case> all_cases() {
  std::vector<Case> cases;
  for (const auto part : {array_cases(), generated_cases(), indexing_cases(), merge_cases(),
                          runtime_cases(), solver_cases()}) {
    cases.insert(cases.end(), part.begin(), part.end());
  }
  return cases;
}

bool is_due(const Case& audited, Layout layout) {
  if (audited.reach == Case::kCudaAlone && backend_name() != "cuda") return false;
  if (thorough()) return true;
  if (backend_name() == "cuda") return audited.reach >= Case::kCuda && layout != Layout::kDense;
  return audited.reach == Case::kEverywhere && layout == Layout::kPending;
}

}  // namespace

std::vector<std::string> audited_operations() {
  std::set<std::string> names;
  for (const Case& audited : all_cases()) names.insert(audited.operation);
  return {names.begin(), names.end()};
}

bool register_for_operations(const char* suite, void (*body)()) noexcept {
  for (const std::string& name : audited_operations()) {
    register_test(suite, name.c_str(), body, __FILE__, __LINE__);
  }
  return true;
}

void for_each_case(FunctionRef<void(const Case&, Layout)> visit) {
  const std::string test = ::testing::UnitTest::GetInstance()->current_test_info()->name();
  bool has_visited = false;
  for (const Case& audited : all_cases()) {
    if (!test.starts_with(audited.operation + std::string("/"))) continue;
    for (const Layout layout : {Layout::kDense, Layout::kStrided, Layout::kPending}) {
      if (!is_due(audited, layout) || ::testing::Test::HasFailure()) continue;
      SCOPED_TRACE(std::string(layout_name(layout)) + " inputs in: " + audited.arguments);
      visit(audited, layout);
      has_visited = true;
    }
  }
  if (!has_visited) GTEST_SKIP() << "needs more kernels; set RILL_TEST_THOROUGH=1";
}

}  // namespace rill::test
