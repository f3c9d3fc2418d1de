#include <algorithm>
#include <thread>

#include "support/support.hpp"

namespace rill::test {
namespace {

bool is_live_array(rill_array handle) {
  int32_t rank = 0;
  return rill_array_rank(&rank, handle) == RILL_OK;
}

rill_scope open_scope() { return detail::query(rill_scope_begin); }

RILL_TEST(Scopes, ReleaseTheArraysMadeInsideThem) {
  const Array before = scalar(1);
  const rill_scope scope = open_scope();
  const Stream stream = current_stream();
  std::vector<rill_array> made;
  for (int i = 0; i < 100; ++i) {
    made.push_back(scalar(i).detach());
    scalar(i).reset();
  }
  EXPECT_TRUE(std::ranges::all_of(made, is_live_array));
  check(rill_release(scope));
  EXPECT_TRUE(std::ranges::none_of(made, is_live_array));
  EXPECT_TRUE(is_live_array(before.handle()));
  stream.synchronize();
  EXPECT_EQ(rill_release(scope), RILL_ERROR_HANDLE);
}

RILL_TEST(Scopes, WhatIsKeptGoesToTheScopeAround) {
  const rill_scope outer = open_scope();
  const rill_scope inner = open_scope();
  const rill_array made = from_vector<float>({1, 2}).detach();
  const rill_array for_outer = detail::query(rill_scope_keep, inner, made);
  const Array for_caller(kAdopt, detail::query(rill_scope_keep, outer, made));
  check(rill_release(inner));
  EXPECT_TRUE(!is_live_array(made) && is_live_array(for_outer));
  check(rill_release(outer));
  EXPECT_FALSE(is_live_array(for_outer));
  expect_values(for_caller, {1, 2});
}

RILL_TEST(Scopes, LeaveOtherThreadsAlone) {
  const rill_scope scope = open_scope();
  rill_scope left_open = 0;
  Array theirs;
  std::thread([&] { left_open = open_scope(); }).join();
  std::thread([&] { theirs = scalar(1); }).join();
  check(rill_release(scope));
  check(rill_release(left_open));
  EXPECT_TRUE(is_live_array(theirs.handle()));
}

}  // namespace
}  // namespace rill::test
