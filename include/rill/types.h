/* Statuses, element types, handles and the options that every operation takes. */
#ifndef RILL_TYPES_H
#define RILL_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define RILL_API extern "C" __attribute__((visibility("default")))
#else
#define RILL_API __attribute__((visibility("default")))
#endif

#define RILL_VERSION_MAJOR 0
#define RILL_VERSION_MINOR 1
#define RILL_VERSION_PATCH 0

enum { RILL_MAX_RANK = 32 };

typedef int32_t rill_status;
enum {
  RILL_OK = 0,
  RILL_ERROR_ARGUMENT = 1,        /* a value that the call cannot take */
  RILL_ERROR_TYPE = 2,            /* an element type that the call cannot take */
  RILL_ERROR_SHAPE = 3,           /* shapes that do not fit together */
  RILL_ERROR_AXIS = 4,            /* an axis out of range or given twice */
  RILL_ERROR_INDEX = 5,           /* an index out of range */
  RILL_ERROR_OVERFLOW = 6,        /* a scalar that does not fit the array's type */
  RILL_ERROR_HANDLE = 7,          /* a null or released handle, or one of another kind */
  RILL_ERROR_DEVICE_MISMATCH = 8, /* arguments that belong to different devices */
  RILL_ERROR_OUT_OF_MEMORY = 9,
  RILL_ERROR_UNAVAILABLE = 10, /* no such backend or device here */
  RILL_ERROR_UNSUPPORTED = 11, /* valid, but beyond this device */
  RILL_ERROR_BACKEND = 12,     /* a driver or a library failed */
  RILL_ERROR_IO = 13,          /* a file could not be opened, read or written */
  RILL_ERROR_FORMAT = 14,      /* a file's contents are not valid */
  RILL_ERROR_INTERNAL = 15,    /* a fault in Rill */
  RILL_ERROR_CALLBACK = 16,    /* the user's code reported a failure */
  RILL_ERROR_CAPTURE = 17,     /* cannot be recorded, or has been recorded and has not run */
  RILL_ERROR_INTERRUPTED = 18, /* a wait was given up, as a hook of blocking.h asked */
  RILL_ERROR_LINALG = 19       /* a matrix is singular or indefinite, or did not converge */
};

typedef int32_t rill_dtype;
enum {
  RILL_DTYPE_DEFAULT = 0, /* the type that NumPy would choose */
  RILL_BOOL = 1,
  RILL_INT8 = 2,
  RILL_INT16 = 3,
  RILL_INT32 = 4,
  RILL_INT64 = 5,
  RILL_UINT8 = 6,
  RILL_UINT16 = 7,
  RILL_UINT32 = 8,
  RILL_UINT64 = 9,
  RILL_FLOAT16 = 10,
  RILL_BFLOAT16 = 11,
  RILL_FLOAT32 = 12,
  RILL_FLOAT64 = 13,
  RILL_COMPLEX64 = 14,
  RILL_COMPLEX128 = 15
};

/* Handles are opaque, and 0 is no handle. Each one that a call returns is the caller's to pass to
 * rill_release, which waits for nothing: work that still needs the object keeps it alive. */
typedef uint64_t rill_handle;
typedef rill_handle rill_array;
typedef rill_handle rill_device; /* lives as long as the process; one value per device */
typedef rill_handle rill_stream;
typedef rill_handle rill_event;
typedef rill_handle rill_allocator;

/* The last argument of every operation. NULL, or a zero field, means the default:
 *
 *   rill_options options = {.size = sizeof options, .stream = stream};
 *
 * An option that makes no sense for a call is refused. With `out`, a result pointer that is not
 * NULL gets a new handle to that array, to be released like any other result. */
typedef struct rill_options {
  uint64_t size;            /* sizeof(rill_options) as the caller compiled it */
  rill_array out;           /* receives the result; the call's result pointer may then be NULL */
  rill_stream stream;       /* default: the thread's current stream, else the device's own */
  rill_allocator allocator; /* default: the first array input's, else the device's */
  rill_dtype dtype;         /* the type to compute in */
  int32_t reserved;         /* must be 0 */
} rill_options;

/* Why this thread's latest failed call failed. Valid until its next failure. */
RILL_API const char* rill_last_error(void);
/* The constant's name, such as "RILL_ERROR_SHAPE". */
RILL_API const char* rill_status_name(rill_status status);
/* The version of the loaded library. Any of the pointers may be NULL. */
RILL_API rill_status rill_version(int32_t* major, int32_t* minor, int32_t* patch);

/* Another handle to the same object, to be released on its own. */
RILL_API rill_status rill_retain(rill_handle* result, rill_handle handle);
/* Ends a handle of any kind. Releasing 0 or a device does nothing. */
RILL_API rill_status rill_release(rill_handle handle);

/* NumPy's name for the type, in static memory. */
RILL_API rill_status rill_dtype_name(const char** name, rill_dtype dtype);
RILL_API rill_status rill_dtype_size(int64_t* bytes, rill_dtype dtype);
/* The type that arrays of types a and b promote to. */
RILL_API rill_status rill_promote_types(rill_dtype* result, rill_dtype a, rill_dtype b);

#endif
