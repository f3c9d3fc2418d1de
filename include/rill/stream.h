/* Generated from spec/ by tools/generate. Do not edit. */
/* Streams and events. Rill orders work on shared arrays across streams by itself. But for
 * `rill_set_current_stream`, a stream of 0 is the thread's current stream on the current device. */
#ifndef RILL_STREAM_H
#define RILL_STREAM_H

#include <rill/types.h>

/* A new stream.
 *
 * stream: Receives the stream.
 * device: Its device. 0 is the current one. */
RILL_API rill_status rill_stream_create(rill_stream* stream, rill_device device);

/* A stream that runs Rill's work on the user's own. Releasing its last handle queues what is
 * pending, and the user may then destroy the native stream.
 *
 * stream: Receives the stream.
 * device: Its device. 0 is the current one.
 * native: A `cudaStream_t` or an in-order `cl_command_queue`, of the device's backend. NULL is
 *     CUDA's legacy default stream, and `cudaStreamPerThread` that of the calling thread. A
 *     queue of the user's own context belongs to a further device, which `rill_stream_device`
 *     gives. */
RILL_API rill_status rill_stream_wrap(rill_stream* stream, rill_device device, void* native);

/* The stream that this thread's calls on a device use by default.
 *
 * stream: Receives the stream.
 * device: Its device. 0 is the current one. */
RILL_API rill_status rill_current_stream(rill_stream* stream, rill_device device);

/* Sets the stream that this thread's calls on a device use by default.
 *
 * stream: The stream. 0 goes back to the device's own.
 * device: The device. 0 is that of the stream, or without one the current device. */
RILL_API rill_status rill_set_current_stream(rill_stream stream, rill_device device);

/* The device that a stream belongs to.
 *
 * device: Receives the device.
 * stream: The stream. 0 is the current one. */
RILL_API rill_status rill_stream_device(rill_device* device, rill_stream stream);

/* Runs what is pending on a stream, and waits for all its work.
 *
 * stream: The stream. 0 is the current one. */
RILL_API rill_status rill_stream_synchronize(rill_stream stream);

/* Runs what is pending on a stream, and asks without waiting whether its work has ended.
 *
 * done: Receives the answer.
 * stream: The stream. 0 is the current one. */
RILL_API rill_status rill_stream_query(bool* done, rill_stream stream);

/* Runs what is pending on a stream, and gives the driver's handle of it.
 *
 * native: Receives the `cudaStream_t` or `cl_command_queue`, which lives as long as the stream,
 *     or NULL on the CPU.
 * stream: The stream. 0 is the current one. */
RILL_API rill_status rill_stream_native(void** native, rill_stream stream);

/* Runs what is pending on a stream, and marks the point after it.
 *
 * event: Receives the event for that point.
 * stream: The stream. 0 is the current one. */
RILL_API rill_status rill_event_record(rill_event* event, rill_stream stream);

/* Makes a stream's later work start after an event.
 *
 * stream: The stream. 0 is the current one.
 * event: The event, which must be of the same device. */
RILL_API rill_status rill_stream_wait_event(rill_stream stream, rill_event event);

/* Waits for the work before an event.
 *
 * event: The event. */
RILL_API rill_status rill_event_synchronize(rill_event event);

/* Asks without waiting whether the work before an event has ended.
 *
 * done: Receives the answer.
 * event: The event. */
RILL_API rill_status rill_event_query(bool* done, rill_event event);

/* Waits for two events of one device, and gives the time between them.
 *
 * milliseconds: Receives the time.
 * start: The earlier event.
 * end: The later event. */
RILL_API rill_status rill_event_elapsed(double* milliseconds, rill_event start, rill_event end);

#endif
