#include "core/graph/expression.hpp"

#include <exception>

namespace rill::core {

Input::~Input() {
  if (in_readers.linked()) --array.storage->reader_count;
}

std::vector<Ref<Storage>>& dropped_checks() {
  static auto* const checks = new std::vector<Ref<Storage>>;
  return *checks;
}

bool keep_dropped_check(Storage& storage) {
  Expression& step = *storage.expression;
  // The steps of a call that fails were never asked for.
  if (!may_raise(step) || storage.is_symbolic || std::uncaught_exceptions() > 0) return false;
  if (std::exchange(step.was_checked, true)) return false;
  dropped_checks().emplace_back(&storage);
  return has_dropped_checks = true;
}

uint64_t begin_walk() {
  static uint64_t walks = 0;
  return ++walks;
}

void replace(Input& input, Array equal) {
  input.in_readers.unlink();
  --input.array.storage->reader_count;
  equal.storage->readers.push_back(input.in_readers, input);
  input.array = std::move(equal);
  ++input.array.storage->reader_count;
}

void attach(Storage& storage, std::unique_ptr<Expression> expression) {
  for (Input& input : expression->inputs()) {
    if (!input.array.storage) continue;
    input.reader = &storage;
    input.array.storage->readers.push_back(input.in_readers, input);
    ++input.array.storage->reader_count;
  }
  expression->stream->pending.push_back(expression->in_stream, storage);
  storage.expression = std::move(expression);
}

}  // namespace rill::core
