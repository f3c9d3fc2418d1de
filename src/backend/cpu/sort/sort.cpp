// Picks a method by the keys' width, the results wanted and the shape.
#include "cpu/sort/sort.hpp"

#include "common/dtype.hpp"
#include "cpu/sort/counting_sort.hpp"
#include "cpu/sort/row_sort.hpp"
#include "cpu/sort/rows.hpp"
#include "cpu/sort/sample_sort.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int64_t kLongRow = 16384;
constexpr int64_t kRowsPerThread = 4;

template <class Rows, class Use>
void with_comparing_method(const SortWork& sort, const Use& use) {
  if (sort.length >= kLongRow && sort.rows < kRowsPerThread * thread_count()) {
    use(SampleSort<Rows>(sort));
  } else {
    use(RowSort<Rows>(sort));
  }
}

template <class Bits, class Use>
void with_method_for(const SortWork& sort, const Use& use) {
  if (sort.indices.buffer != nullptr) {
    with_comparing_method<IndexedRows<Bits>>(sort, use);
  } else if constexpr (sizeof(Bits) >= sizeof(uint32_t)) {
    with_comparing_method<ValueRows<Bits>>(sort, use);
  } else if (sort.length >= 2 * CountingSort<Bits>::kCodes) {
    use(CountingSort<Bits>(sort));
  } else {
    use(RowSort<ValueRows<Bits>>(sort));
  }
}

template <class Use>
void with_method(const SortWork& sort, const Use& use) {
  if (sort.sorted.buffer == nullptr && sort.indices.buffer == nullptr) return;
  switch (dtype_bytes(sort.dtype)) {
    case 1: return with_method_for<uint8_t>(sort, use);
    case 2: return with_method_for<uint16_t>(sort, use);
    case 4: return with_method_for<uint32_t>(sort, use);
    default: return with_method_for<uint64_t>(sort, use);
  }
}

}  // namespace

int64_t workspace_bytes(const SortWork& sort) {
  int64_t bytes = 0;
  with_method(sort, [&](const auto& method) { bytes = method.workspace_bytes(); });
  return bytes;
}

void run_sort(const SortWork& sort, void* workspace) {
  with_method(sort, [&](const auto& method) { method.run(workspace); });
}

}  // namespace rill::backend::cpu
