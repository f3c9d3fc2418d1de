#include "core/schedule/transfer.hpp"

#include <cstring>

#include "core/graph/expression.hpp"
#include "core/runtime/blocking.hpp"
#include "core/schedule/capture.hpp"
#include "core/schedule/evaluate.hpp"
#include "core/schedule/extremes.hpp"
#include "core/schedule/faults.hpp"
#include "core/schedule/host_values.hpp"
#include "core/schedule/sightings.hpp"
#include "core/schedule/steps.hpp"
#include "core/schedule/submission.hpp"
#include "core/schedule/write.hpp"

namespace rill::core {
namespace {

void refuse_host_read(const Context& context) {
  if (context.stream->capture() == nullptr) return;
  refuse_capture(*context.stream,
                 "a read by the host, which a shape that depends on values needs too,");
}

// An element of an array is a step that copies it, which the host can do without.
const Array& before_copy(const Context& context, const Array& x) {
  if (x.size() != 1 || !x.is_pending() || x.conjugated || !x.storage->faults.empty() ||
      x.storage->is_symbolic)
    return x;
  const Expression& step = *x.storage->expression;
  if (step.kind != kCopyStep || !step.shape.empty() || step.dtype != x.dtype ||
      step.stream != context.stream) {
    return x;
  }
  const Array& source = step.slots[0].array;
  return source.storage && !source.is_pending() ? source : x;
}

}  // namespace

Array upload(const Context& given, const void* host, rill_dtype dtype, const Dims& shape) {
  // In a capture the values go up now, and each replay starts from a copy of them.
  const Context context = given.live();
  Array result = new_array(context, dtype, shape);
  if (result.size() == 0) return result;
  Storage& storage = *result.storage;
  run_primitive(context, {}, {&result}, [&](const rill_plugin_call& call) {
    return context.device().plugin().copy_from_host(call.stream, storage.memory.buffer(), 0, host,
                                                    storage.bytes, true);
  });
  return given.stream->capture() != nullptr ? copy_step(given, result) : result;
}

Array upload_values(const Context& context, const void* host, rill_dtype dtype, const Dims& shape) {
  Array array = upload(context, host, dtype, shape);
  note_host_extremes(array, host);
  const auto* bytes = static_cast<const uint8_t*>(host);
  // Fortran's true, for one, is not 1.
  if (dtype == RILL_BOOL &&
      std::any_of(bytes, bytes + array.size(), [](uint8_t byte) { return byte > 1; })) {
    array.dtype = RILL_UINT8;
    return cast_step(context, array, RILL_BOOL);
  }
  return array;
}

std::optional<Array> try_list_values(const Context& context, std::span<const Array> arrays,
                                     rill_dtype dtype) {
  if (!allows_host_values(context) ||
      !context.device().plugin().stream_is_idle(context.stream->native())) {
    return std::nullopt;
  }
  const int bytes = size_of(dtype);
  std::vector<std::byte> values(arrays.size() * bytes);
  std::byte* next = values.data();
  for (const Array& x : arrays) {
    rill_scalar_bits value{};
    const bool widens = x.dtype == RILL_INT64 && dtype == RILL_FLOAT64;
    if ((x.dtype != dtype && !widens) || !try_read_value(x, value)) return std::nullopt;
    if (widens) value = Scalar(RILL_INT64, value).bits_as(dtype);
    copy_element(std::exchange(next, next + bytes), &value, bytes);
  }
  return upload_values(context, values.data(), dtype, {std::ssize(arrays)});
}

void read_bytes(const Context& context, Storage& storage, int64_t offset, int64_t bytes,
                void* host) {
  refuse_host_read(context);
  if (storage.ties) storage.ties->note_outside_work(context.stream->timeline(), storage.memory);
  allow_interruption(*context.stream, storage.memory);
  Submission submission(context);
  submission.read(storage);
  submission.mark_brief();  // since it is over when this returns
  while (!submission.try_claim()) {
  }
  Timeline& timeline = context.stream->timeline();
  const int64_t earlier = timeline.submitted();
  submission.run([&](const rill_plugin_call& call) {
    return context.device().plugin().copy_to_host(call.stream, host, storage.memory.buffer(),
                                                  offset, bytes, true);
  });
  timeline.mark_completed(earlier);
  context.device().collect_completed();
}

Array row_major(const Context& context, const Array& x) {
  // A small view of a pending array is computed alone.
  const bool is_usable = x.storage && !x.conjugated && !x.has_loose_bools() &&
                         x.layout.is_row_major() &&
                         (!x.is_pending() || 2 * x.size() * size_of(x.dtype) > x.storage->bytes);
  return is_usable ? x : copy_step(context, x);
}

void download(const Context& context, const Array& x, void* host) {
  if (x.size() == 0) {
    if (!x.storage || context.stream->capture() != nullptr) return;
    check_faults(context, *x.storage);
    return check_tasks(context.device(), x.storage->faults);
  }
  if (rill_scalar_bits value;
      x.size() == 1 && allows_host_values(context) && try_read_value(x, value)) {
    context.device().raise_task_failure();
    std::memcpy(host, &value, size_of(x.dtype));
    return;
  }
  refuse_host_read(context);
  const Array dense = row_major(context, before_copy(context, x));
  evaluate(dense);
  check_faults(context, *dense.storage);
  const std::vector<Ref<Fault>> faults = dense.storage->faults;
  if (x.size() > 1 || !try_read_nearby(context, dense, host)) {
    read_bytes(context, *dense.storage, dense.layout.offset * size_of(x.dtype),
               x.size() * size_of(x.dtype), host);
  }
  context.device().raise_task_failure();
  check_tasks(context.device(), faults);
}

}  // namespace rill::core
