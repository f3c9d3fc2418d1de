#include <rill/graph.h>
#include "api/arguments.hpp"
#include "api/call.hpp"
#include "core/capture.hpp"
#include "core/selection.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

namespace {

Ref<Stream> chosen_stream(Call& call, rill_stream handle) {
  return handle != 0 ? &call.stream(handle, "stream") : &current_stream(Call::open_device(0));
}

}  // namespace

rill_status rill_capture_begin(rill_stream stream) {
  return run(__func__, [&](Call& call) { begin_capture(*chosen_stream(call, stream)); });
}

rill_status rill_capture_end(rill_graph* graph, rill_stream stream) {
  return run(__func__, [&](Call& call) {
    rill_graph& result = required(graph, "graph");
    result = new_handle(HandleKind::kGraph, *end_capture(*chosen_stream(call, stream)));
  });
}

rill_status rill_capture_abort(rill_stream stream) {
  return run(__func__, [&](Call& call) { abort_capture(*chosen_stream(call, stream)); });
}

rill_status rill_capture_query(bool* capturing, rill_stream stream) {
  return run(__func__, [&](Call& call) {
    bool& result = required(capturing, "capturing");
    result = stream_or_capture(*chosen_stream(call, stream)).capture() != nullptr;
  });
}

rill_status rill_graph_replay(rill_graph graph, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Ref<Graph> found = &static_cast<Graph&>(find_object(graph, HandleKind::kGraph, "graph"));
    call.place_on(found->device(), "graph");
    const Context& context = call.begin(options, kStream);
    refuse_capture(*context.stream, "a replay");
    found->replay(context);
  });
}
