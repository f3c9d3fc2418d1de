#include <algorithm>
#include <cmath>
#include <cstring>

#include "abi/compare.hpp"
#include "abi/suite.hpp"
#include "catalogue/primitive.hpp"

namespace rill::testing {
namespace {

enum Results { kKeys = 1, kIndices = 2, kBoth = 3 };

struct SortCase {
  rill_dtype dtype;
  int64_t rows;
  int64_t length;
  Fill fill;
  Results results = kBoth;
  bool descending = false;
  int64_t shift = 0;

  int64_t start() const { return kGuardElements + shift; }
  std::string describe() const {
    return std::string(dtype_name(dtype)) + ", " + std::to_string(rows) + " rows of " +
           std::to_string(length) + (descending ? ", descending" : "") +
           ((results & kKeys) != 0 ? ", keys" : "") +
           ((results & kIndices) != 0 ? ", indices" : "") + ", from place " +
           std::to_string(start());
  }
};

void sort_on_host(const SortCase& test, const Bytes& keys, Bytes& sorted, Bytes& indices) {
  const int width = dtype_bytes(test.dtype);
  std::vector<std::pair<Value, int64_t>> row(test.length);
  for (int64_t first = test.start(); first < test.start() + test.rows * test.length;
       first += test.length) {
    for (int64_t i = 0; i < test.length; ++i) {
      row[i] = {read_element(keys.data(), first + i, test.dtype), i};
    }
    std::stable_sort(row.begin(), row.end(), [&](const auto& a, const auto& b) {
      return test.descending ? sorts_before(b.first, a.first, test.dtype)
                             : sorts_before(a.first, b.first, test.dtype);
    });
    for (int64_t i = 0; i < test.length; ++i) {
      const int64_t from = row[i].second;
      if ((test.results & kKeys) != 0) {
        std::memcpy(&sorted[(first + i) * width], &keys[(first + from) * width], width);
      }
      if ((test.results & kIndices) != 0)
        write_element(indices.data(), first + i, RILL_INT64, {from});
    }
  }
}

void check(const Device& device, const SortCase& test) {
  const int64_t count = test.rows * test.length;
  const Bytes keys = make_array(test.dtype, test.start(), count, test.fill, count);
  Bytes sorted = make_array(test.dtype, test.start(), count, {}, 0);
  Bytes indices = make_array(RILL_INT64, test.start(), count, {}, 0);
  const Buffer key_buffer(device, keys);
  const Buffer sorted_buffer(device, sorted);
  const Buffer index_buffer(device, indices);
  const Primitive<rill_sort_attributes> sort = {
      RILL_PRIMITIVE_SORT,
      {test.rows, test.length},
      {reading(key_buffer.get(), test.dtype, test.start()),
       writing((test.results & kKeys) != 0 ? sorted_buffer.get() : nullptr, test.dtype,
               test.start()),
       writing((test.results & kIndices) != 0 ? index_buffer.get() : nullptr, RILL_INT64,
               test.start())},
      {.descending = test.descending ? 1 : 0}};
  run_with_refusals(
      device, {{sorted_buffer, sorted}, {index_buffer, indices}},
      [&](const rill_plugin_call* call) { return device.run(call, sort.describe()); });
  sort_on_host(test, keys, sorted, indices);
  require_agreement("input", key_buffer.read(), keys, test.dtype);
  require_agreement("sorted", sorted_buffer.read(), sorted, test.dtype);
  require_agreement("indices", index_buffer.read(), indices, RILL_INT64);
}

void attempt(Trial& trial, const SortCase& test) {
  trial.attempt(test.describe(), [&] { check(trial.device, test); });
}

// Every bit of the key matters, yet many are equal.
Fill mixed_keys() { return with_specials(sprinkled(any_size(20), integers(-3, 3), 3), 10); }

PLUGIN_TEST(sort_every_type) {
  for (rill_dtype dtype = RILL_BOOL; dtype <= RILL_FLOAT64; ++dtype) {
    for (const bool descending : {false, true}) {
      attempt(trial, {dtype, 3, 100, mixed_keys(), kBoth, descending});
      attempt(trial, {dtype, 1, 20001, mixed_keys(), descending ? kKeys : kIndices, descending});
      attempt(trial, {dtype, 1, 20001, mixed_keys(), descending ? kBoth : kKeys, descending, 1});
    }
  }
}

PLUGIN_TEST(sort_lengths) {
  for (const int64_t edge : {2, 8, 32, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 65536}) {
    for (const int64_t length : {edge - 1, edge, edge + 1}) {
      for (const Results results : {kKeys, kBoth}) {
        attempt(trial, {RILL_FLOAT32, 1, length, mixed_keys(), results, length == edge});
      }
    }
  }
}

PLUGIN_TEST(sort_rows) {
  for (const auto& [rows, length] : {std::pair{1000, 1},
                                     {70001, 2},
                                     {3001, 3},
                                     {259, 33},
                                     {70, 1024},
                                     {33, 1025},
                                     {9, 4097},
                                     {5, 9000},
                                     {3, 70001}}) {
    attempt(trial, {RILL_FLOAT32, rows, length, mixed_keys(), kKeys});
    attempt(trial, {RILL_FLOAT32, rows, length, mixed_keys(), kIndices, true, 3});
    attempt(trial, {RILL_INT64, rows, length, mixed_keys(), kBoth, false, 1});
  }
}

// The largest keys are also what a sort pads with.
PLUGIN_TEST(sort_patterns) {
  const Fill rising = [](int64_t i, uint64_t) { return Value{i, static_cast<double>(i)}; };
  const Fill falling = [](int64_t i, uint64_t) { return Value{-i, -static_cast<double>(i)}; };
  for (const Fill& fill : {rising, falling, constant(-1), constant(0), constant(NAN),
                           integers(0, 1), with_specials(constant(0), 1)}) {
    for (const int64_t length : {700, 30001}) {
      for (const bool descending : {false, true}) {
        attempt(trial, {RILL_FLOAT32, 1, length, fill, descending ? kBoth : kKeys, descending});
        attempt(trial, {RILL_UINT32, 1, length, fill, kBoth, descending});
      }
    }
  }
}

PLUGIN_TEST(sort_millions) {
  attempt(trial, {RILL_FLOAT32, 1, 2100003, mixed_keys(), kKeys});
  attempt(trial, {RILL_FLOAT32, 1, 1100003, mixed_keys(), kBoth});
  attempt(trial, {RILL_FLOAT64, 1, 600001, mixed_keys(), kBoth, true});
}

}  // namespace
}  // namespace rill::testing
