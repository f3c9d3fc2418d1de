#include "core/schedule/synchronize.hpp"

#include "core/runtime/blocking.hpp"
#include "core/schedule/capture.hpp"
#include "core/schedule/evaluate.hpp"
#include "core/schedule/faults.hpp"

namespace rill::core {

void synchronize(Device& device) {
  SmallVector<Ref<Stream>, 4> streams;
  for (Stream& stream : device.streams) streams.push_back(&stream);
  for (const Ref<Stream>& stream : streams) refuse_capture(*stream, "a wait");
  for (const Ref<Stream>& stream : streams) evaluate_pending(*stream);
  collect_late_errors(device);
  for (const Ref<Stream>& stream : streams) allow_interruption(*stream);
  for (const Ref<Stream>& stream : streams) stream->wait_on_host();
  streams.clear();
  device.wait_for_cleanups();
  device.raise_task_failure();
  raise_late_errors(device);
}

void synchronize(Stream& stream) {
  refuse_capture(stream, "a wait");
  evaluate_pending(stream);
  collect_late_errors(stream.device(), &stream);
  allow_interruption(stream);
  stream.wait_on_host();
  stream.device().raise_task_failure();
  raise_late_errors(stream.device());
}

}  // namespace rill::core
