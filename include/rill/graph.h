/* Generated from spec/ by tools/generate. Do not edit. */
/* Capture and replay: record work once, then run it again on its inputs' current contents.
 *
 * A capture belongs to one thread and one stream. That thread's operations and tasks on the
 * stream are recorded and do not run; other threads and streams go on as before. What cannot be
 * recorded (a host read, a wait, an event, a result whose shape depends on values) fails with
 * `RILL_ERROR_CAPTURE` and leaves the capture open. */
#ifndef RILL_GRAPH_H
#define RILL_GRAPH_H

#include <rill/types.h>

/* Recorded work. It owns its temporaries and workspace, and keeps its inputs and outputs alive. */
typedef rill_handle rill_graph;

/* Runs what is pending on a stream, and then starts to record.
 *
 * stream: The stream. 0 is the thread's current stream on the current device. */
RILL_API rill_status rill_capture_begin(rill_stream stream);

/* Ends a capture. The arrays made during it that still have a handle are the graph's outputs.
 * They have no contents until the first replay, and using them before it fails with
 * `RILL_ERROR_CAPTURE`. Older arrays keep their contents until then. If this call fails, the
 * capture is aborted.
 *
 * graph: Receives the recorded work.
 * stream: The stream. 0 is the thread's current stream on the current device. */
RILL_API rill_status rill_capture_end(rill_graph* graph, rill_stream stream);

/* Drops what was recorded. The arrays made during the capture never get contents.
 *
 * stream: The stream. 0 is the thread's current stream on the current device. */
RILL_API rill_status rill_capture_abort(rill_stream stream);

/* Whether this thread is capturing on a stream.
 *
 * capturing: Receives the answer.
 * stream: The stream. 0 is the thread's current stream on the current device. */
RILL_API rill_status rill_capture_query(bool* capturing, rill_stream stream);

/* Queues the recorded work on any stream of the graph's device. It overwrites the outputs and
 * repeats the writes to older arrays. Scalars and uploaded values are those of the capture.
 * Random numbers are the generator's next ones. A write that depends on an index out of range is
 * skipped, and the next synchronisation or read of that array fails, once.
 *
 * graph: The recorded work.
 * options: Takes stream. */
RILL_API rill_status rill_graph_replay(rill_graph graph, const rill_options* options);

#endif
