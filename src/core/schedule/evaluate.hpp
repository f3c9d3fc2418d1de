// Running what is pending. Each step runs on the stream that it was built on.
#pragma once

#include "core/graph/array.hpp"

namespace rill::core {

void evaluate(Storage& storage);
inline void evaluate(const Array& array) {
  if (array.is_pending()) evaluate(*array.storage);
}
// Runs it if it has a reduction that could gain nothing by waiting for later steps.
void evaluate_if_urgent(const Array& array);
// Oldest first. Those that share work may share a kernel.
void evaluate_together(std::vector<Ref<Storage>> storages);
void evaluate_pending(Stream& stream);

struct Readers {
  // The nearest held steps above the memory. Once they have run, only `spared` can still read it.
  std::vector<Ref<Storage>> held;
  bool includes_spared = false;
};
// What reads `region`, or any of the storage if that is NULL. The walk stops at `spared`.
Readers find_readers(Storage& storage, const Array* region, const Storage* spared = nullptr);

}  // namespace rill::core
