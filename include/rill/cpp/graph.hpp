// Capture and replay: Graph graph = capture([&] { y = exp(x); }); graph.replay();
#pragma once

#include <rill/graph.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

class Graph : public Handle {
 public:
  using Handle::Handle;

  void replay(const Options& options = {}) const {
    detail::perform(rill_graph_replay, options, handle());
  }
};

inline bool is_capturing(const Stream& stream = {}) {
  return detail::query(rill_capture_query, stream.handle());
}

// Records what `body` does, with the stream as the current one. If it throws, nothing is recorded.
template <class Body>
Graph capture(Body&& body, const Stream& stream = current_stream()) {
  const StreamScope scope(stream);
  check(rill_capture_begin(stream.handle()));
  try {
    std::forward<Body>(body)();
  } catch (...) {
    rill_capture_abort(stream.handle());
    throw;
  }
  return {kAdopt, detail::query(rill_capture_end, stream.handle())};
}

}  // namespace v1
}  // namespace rill
