// All that a test file needs:
//
//   #include "support/support.hpp"
//   namespace rill::test {
//   RILL_TEST(Add, Broadcasts) { expect_values(ones({2}) + 1, {2, 2}); }
//   }
#pragma once

#include <gtest/gtest.h>

#include <rill/rill.hpp>

#include "support/counting_allocator.hpp"
#include "support/dtypes.hpp"
#include "support/expect.hpp"
#include "support/fixture.hpp"
#include "support/layouts.hpp"
#include "support/reference.hpp"
