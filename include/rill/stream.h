/* Streams and events. Rill orders work on shared arrays across streams by itself. But for
 * rill_set_current_stream, a stream of 0 is the thread's current stream on the current device. */
#ifndef RILL_STREAM_H
#define RILL_STREAM_H

#include <rill/types.h>

/* Wherever a device is asked for, 0 is the current device. */
RILL_API rill_status rill_stream_create(rill_stream* stream, rill_device device);
/* Runs Rill's work on the user's cudaStream_t or in-order cl_command_queue, of the device's
 * backend. NULL is CUDA's legacy default stream, and cudaStreamPerThread that of the calling
 * thread. A queue of the user's own context belongs to a further device, which rill_stream_device
 * gives. Releasing the last handle queues what is pending, and the user may then destroy the
 * stream. */
RILL_API rill_status rill_stream_wrap(rill_stream* stream, rill_device device, void* native);
/* The stream that this thread's calls on the device use by default. */
RILL_API rill_status rill_current_stream(rill_stream* stream, rill_device device);
/* Sets it; a stream of 0 goes back to the device's own. With a stream, `device` may be 0. */
RILL_API rill_status rill_set_current_stream(rill_stream stream, rill_device device);
RILL_API rill_status rill_stream_device(rill_device* device, rill_stream stream);

/* These three first run what is pending on the stream. */
RILL_API rill_status rill_stream_synchronize(rill_stream stream);
RILL_API rill_status rill_stream_query(bool* done, rill_stream stream);
/* The cudaStream_t or cl_command_queue, which lives as long as the stream; NULL on the CPU. */
RILL_API rill_status rill_stream_native(void** native, rill_stream stream);

/* Runs what is pending on the stream, and marks the point after it. */
RILL_API rill_status rill_event_record(rill_event* event, rill_stream stream);
/* Later work on the stream starts after the event, which must be of the same device. */
RILL_API rill_status rill_stream_wait_event(rill_stream stream, rill_event event);
RILL_API rill_status rill_event_synchronize(rill_event event);
RILL_API rill_status rill_event_query(bool* done, rill_event event);
/* Waits for both events. */
RILL_API rill_status rill_event_elapsed(double* milliseconds, rill_event start, rill_event end);

#endif
