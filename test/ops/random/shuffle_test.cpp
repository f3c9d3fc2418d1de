#include "support/variants.hpp"

namespace rill::test {

RILL_TEST(Shuffle, TakesSlicesInTheOrderOfAPermutation) {
  const Array x = counting({2, 9});
  const Array order = Generator(5).permutation(9);
  expect_equal(Generator(5).shuffled(x, -1), download(stack({order, order + 9})));
  EXPECT_ERROR(Generator(5).shuffled(x, 2), RILL_ERROR_AXIS, "2");
}

}  // namespace rill::test
