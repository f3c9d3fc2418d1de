// Picks a method by the keys' width, the results wanted and the shape.
#include "cpu/sort/sort.hpp"

#include "common/dtype.hpp"
#include "cpu/sort/counting_order.hpp"
#include "cpu/sort/counting_sort.hpp"
#include "cpu/sort/row_sort.hpp"
#include "cpu/sort/rows.hpp"
#include "cpu/sort/sample_partition.hpp"
#include "cpu/sort/sample_sort.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int64_t kLongRow = 16384;
constexpr int64_t kRowsPerThread = 4;
constexpr int64_t kLongPartition = 65536;
// From here on a row leaves a core's cache.
constexpr int64_t kHugePartition = 1 << 19;
constexpr int64_t kFewPartitions = 8;

template <class Rows, class Use>
void with_comparing_method(const SortWork& sort, const Use& use) {
  if (sort.length >= kLongRow && sort.rows < kRowsPerThread * thread_count()) {
    use(SampleSort<Rows>(sort));
  } else {
    use(RowSort<Rows>(sort));
  }
}

// The methods arrange a row differently, so the count of threads must not choose between them.
template <class Rows, class Use>
void with_comparing_method(const PartitionWork& work, const Use& use) {
  if (work.length >= (work.rows < kFewPartitions ? kLongPartition : kHugePartition)) {
    use(SamplePartition<Rows>(work));
  } else {
    use(RowSort<Rows>(work));
  }
}

template <class Bits, class Work, class Use>
void with_method_for(const Work& sort, const Use& use) {
  if (sort.indices.buffer != nullptr) {
    if (sizeof(Bits) == 1 && sort.length >= CountingOrder::kCodes) return use(CountingOrder(sort));
    with_comparing_method<IndexedRows<Bits>>(sort, use);
  } else if constexpr (sizeof(Bits) >= sizeof(uint32_t)) {
    with_comparing_method<ValueRows<Bits>>(sort, use);
  } else if (sort.length >= 2 * CountingSort<Bits>::kCodes) {
    use(CountingSort<Bits>(sort));
  } else {
    use(RowSort<ValueRows<Bits>>(sort));
  }
}

template <class Work, class Use>
void with_method(const Work& sort, const Use& use) {
  if (sort.sorted.buffer == nullptr && sort.indices.buffer == nullptr) return;
  switch (dtype_bytes(sort.dtype)) {
    case 1: return with_method_for<uint8_t>(sort, use);
    case 2: return with_method_for<uint16_t>(sort, use);
    case 4: return with_method_for<uint32_t>(sort, use);
    default: return with_method_for<uint64_t>(sort, use);
  }
}

template <class Work>
int64_t method_bytes(const Work& work) {
  int64_t bytes = 0;
  with_method(work, [&](const auto& method) { bytes = method.workspace_bytes(); });
  return bytes;
}

template <class Bits>
void order_one_row(SortWork sort, rill_dtype dtype, int64_t* spare) {
  sort.dtype = dtype;
  const IndexedRows<Bits> row(sort, 0, 1);
  row.encode(0, sort.length, row.home());
  if (sort.length <= INT32_MAX) {
    sort_words(row.home(), sort.length, reinterpret_cast<uint64_t*>(spare));
  } else {
    sort_words(row.home(), sort.length);
  }
  row.emit(0, sort.length, row.home());
}

}  // namespace

int64_t workspace_bytes(const SortWork& sort) { return method_bytes(sort); }
int64_t workspace_bytes(const PartitionWork& partition) { return method_bytes(partition); }

void run_sort(const SortWork& sort, void* workspace) {
  with_method(sort, [&](const auto& method) { method.run(workspace); });
}

void run_partition(const PartitionWork& partition, void* workspace) {
  with_method(partition, [&](const auto& method) { method.run(workspace); });
}

void find_order(const void* keys, int bytes, int64_t count, int64_t* order, int64_t* spare) {
  SortWork sort{};
  sort.keys.buffer = const_cast<void*>(keys);
  sort.indices.buffer = order;
  sort.rows = 1;
  sort.length = count;
  switch (bytes) {
    case 1: return order_one_row<uint8_t>(sort, RILL_INT8, spare);
    case 2: return order_one_row<uint16_t>(sort, RILL_INT16, spare);
    case 4: return order_one_row<uint32_t>(sort, RILL_INT32, spare);
    default: return order_one_row<uint64_t>(sort, RILL_INT64, spare);
  }
}

}  // namespace rill::backend::cpu
