// Times work with pairs of events, and writes each span to RILL_TRACE's file once it is found done.
// None of this needs the engine lock, and a failure here loses a span, never the work.
#pragma once

#include <rill/plugin.h>

#include <deque>
#include <mutex>
#include <string>

namespace rill::core {

// Guards all of the trace's state. Taken after the engine lock, and before any of a plugin's.
inline constinit std::mutex trace_mutex;

struct TraceSpan {
  const char* category;
  std::string name;
  std::string details;  // members of a JSON object
  rill_plugin_event* start = nullptr;
  rill_plugin_event* end = nullptr;
};

// A device's events tell only how far apart they are, so they are placed from an anchor.
struct TraceClock {
  const rill_plugin& plugin;
  std::string name;
  int number = 0;
  int streams = 0;
  rill_plugin_event* anchor = nullptr;
  double anchor_microseconds = 0;
};

struct TraceTrack {
  TraceClock& clock;
  int number;
  std::string name;
  std::deque<TraceSpan> spans;  // under way, oldest first
};

bool is_tracing();
TraceClock* begin_trace_device(const rill_plugin& plugin, const std::string& label);
// A device's first stream is idle.
TraceTrack* begin_trace_track(TraceClock& clock, rill_plugin_stream* stream, const char* kind);
void end_trace_track(TraceTrack* track);
// Takes over the span's events.
void add_trace_span(TraceTrack& track, TraceSpan span);
// The child of a fork starts a trace of its own. The caller holds trace_mutex.
void restart_trace_in_child();

}  // namespace rill::core
