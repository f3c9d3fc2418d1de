#include "core/graph/expression.hpp"

namespace rill::core {

Input::~Input() {
  if (in_readers.linked()) --array.storage->reader_count;
}

uint64_t begin_walk() {
  static uint64_t walks = 0;
  return ++walks;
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
