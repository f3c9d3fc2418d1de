#ifndef RILL_PRIMITIVES_POLYPHASE_H
#define RILL_PRIMITIVES_POLYPHASE_H

#include <stdint.h>

/* POLYPHASE filters rows while it changes their rate. With t = start + m down, result m of a row is
 * the sum over j of phases[t % up, j] input[t / up + j]. The input is long enough for all of those.
 *
 *   shape     rows, the input's length, the result's length, the taps of a phase
 *   operands  the phases, up x taps; the input; the result. All are dense, and all are float32 or
 *             all float64. */
typedef struct rill_polyphase_attributes {
  int64_t up, down, start;
} rill_polyphase_attributes;

#endif
