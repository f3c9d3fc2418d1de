#include "core/runtime/trace/trace_log.hpp"

#include <chrono>
#include <cmath>
#include <cstdlib>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/runtime/trace/trace_file.hpp"

namespace rill::core {
namespace {

using SteadyClock = std::chrono::steady_clock;

// CUDA gives elapsed time as a float, so an old anchor would blur the starts.
constexpr double kAnchorMilliseconds = 500;
constexpr std::chrono::seconds kExitPatience{2};

struct TraceLog {
  TraceFile* file;
  SteadyClock::time_point origin = SteadyClock::now();
  std::vector<TraceTrack*> tracks;
  int devices = 0;
  bool is_forked = false;
  bool lacks_names = false;  // of what it inherited

  double microseconds_now() const {
    return std::chrono::duration<double, std::micro>(SteadyClock::now() - origin).count();
  }
};

TraceLog* started_trace = nullptr;

const char* trace_path() {
  const char* path = secure_getenv("RILL_TRACE");
  return path != nullptr && *path != '\0' ? path : nullptr;
}

TraceLog& trace_log() {
  static auto* const log = [] {
    const char* path = trace_path();
    return started_trace = new TraceLog{path != nullptr ? TraceFile::open(path) : nullptr};
  }();
  return *log;
}

// The file is taken as librill loads, so that a child that computes first finds it locked.
[[maybe_unused]] const bool kTracesFromLoad = trace_path() != nullptr && is_tracing();

// In whole nanoseconds, since printf would follow the locale.
std::string json_microseconds(double microseconds) {
  const int64_t nanoseconds = std::max<int64_t>(std::llround(microseconds * 1000), 0);
  return text_of(nanoseconds / 1000, ".", text_of(1000 + nanoseconds % 1000).substr(1));
}

void write_name(const char* what, int device, int stream, const std::string& name) {
  trace_log().file->add(text_of(R"({"ph":"M","name":")", what, R"(","pid":)", device, R"(,"tid":)",
                                stream, R"(,"args":{"name":)", in_quotes(name), "}}"));
}

void write_inherited_names() {
  if (!std::exchange(trace_log().lacks_names, false)) return;
  for (const TraceTrack* track : trace_log().tracks) {
    const TraceClock& clock = track->clock;
    if (track->number == 0) write_name("process_name", clock.number, 0, clock.name);
    write_name("thread_name", clock.number, track->number, track->name);
  }
}

bool span_is_done(const TraceTrack& track) {
  bool done = false;
  // After a failure there is nothing to wait for.
  return track.clock.plugin.event_query(track.spans[0].end, &done) != RILL_OK || done;
}

// A span that cannot be timed is shown as an instant.
void write_oldest_span(TraceTrack& track, bool is_done) {
  TraceSpan span = std::move(track.spans[0]);
  track.spans.pop_front();
  TraceClock& clock = track.clock;
  const rill_plugin& plugin = clock.plugin;
  double since_anchor = 0;
  double duration = 0;
  std::string timing = R"("ph":"i","ts":)" + json_microseconds(trace_log().microseconds_now());
  if (is_done && clock.anchor != nullptr &&
      plugin.event_elapsed(clock.anchor, span.start, &since_anchor) == RILL_OK &&
      plugin.event_elapsed(span.start, span.end, &duration) == RILL_OK) {
    const double start = clock.anchor_microseconds + 1000 * since_anchor;
    timing = text_of(R"("ph":"X","ts":)", json_microseconds(start), R"(,"dur":)",
                     json_microseconds(1000 * duration));
    if (since_anchor > kAnchorMilliseconds) {
      std::swap(clock.anchor, span.start);
      clock.anchor_microseconds = start;
    }
  }
  trace_log().file->add(text_of(R"({"name":)", in_quotes(span.name), R"(,"cat":")", span.category,
                                R"(",)", timing, R"(,"pid":)", clock.number, R"(,"tid":)",
                                track.number, R"(,"args":{)", span.details, "}}"));
  plugin.event_destroy(span.start);
  plugin.event_destroy(span.end);
}

void write_all_spans(TraceTrack& track, SteadyClock::time_point deadline) {
  while (!track.spans.empty()) {
    const bool is_done = span_is_done(track);
    if (is_done || SteadyClock::now() >= deadline) {
      write_oldest_span(track, is_done);
    } else {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }
}

void finish_trace() {
  TraceLog& log = trace_log();
  const std::lock_guard lock(trace_mutex);
  const auto deadline = SteadyClock::now() + kExitPatience;
  // A driver's thread_local objects are gone on the exiting thread, so another calls it.
  std::async(std::launch::async | std::launch::deferred, [&] {
    for (TraceTrack* track : log.tracks) write_all_spans(*track, deadline);
  }).wait();
  log.file->flush();
}

}  // namespace

bool is_tracing() { return trace_log().file != nullptr; }

TraceClock* begin_trace_device(const rill_plugin& plugin, const std::string& label) {
  TraceLog& log = trace_log();
  const std::lock_guard lock(trace_mutex);
  // Again for each device: handlers run newest first, and this must precede its driver's.
  static_cast<void>(std::atexit(finish_trace));
  auto* clock = new TraceClock{plugin, printable(label, 200), ++log.devices};
  write_name("process_name", clock->number, 0, clock->name);
  return clock;
}

TraceTrack* begin_trace_track(TraceClock& clock, rill_plugin_stream* stream, const char* kind) {
  TraceLog& log = trace_log();
  const std::lock_guard lock(trace_mutex);
  if (clock.streams == 0 && clock.plugin.event_record(stream, true, &clock.anchor) == RILL_OK) {
    clock.plugin.event_synchronize(clock.anchor);
    clock.anchor_microseconds = log.microseconds_now();
  }
  const int number = clock.streams++;
  auto* track = log.tracks.emplace_back(new TraceTrack{clock, number, text_of(kind, " ", number)});
  write_name("thread_name", clock.number, number, track->name);
  return track;
}

void end_trace_track(TraceTrack* track) {
  TraceLog& log = trace_log();
  const std::lock_guard lock(trace_mutex);
  write_all_spans(*track, {});
  std::erase(log.tracks, track);
  delete track;
}

void add_trace_span(TraceTrack& track, TraceSpan span) {
  const std::lock_guard lock(trace_mutex);
  write_inherited_names();
  track.spans.push_back(std::move(span));
  while (!track.spans.empty() && span_is_done(track)) write_oldest_span(track, true);
  // Such a child mostly ends in _exit, as multiprocessing's do.
  if (trace_log().is_forked) trace_log().file->flush();
}

void restart_trace_in_child() {
  if (started_trace == nullptr || started_trace->file == nullptr) return;
  TraceLog& log = *started_trace;
  log.file->restart_in_child();
  log.is_forked = log.lacks_names = true;
  for (TraceTrack* track : log.tracks) track->spans.clear();
}

}  // namespace rill::core
