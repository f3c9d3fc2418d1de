// Typed views of the descriptors of RECURRENCE and POLYPHASE.
#pragma once

#include <rill/primitives/polyphase.h>
#include <rill/primitives/recurrence.h>

#include "common/dtype.hpp"
#include "common/primitives.hpp"

namespace rill::backend {

struct RecurrenceWork {
  explicit RecurrenceWork(const rill_primitive& p)
      : coefficients(span_of(p.operands[0])),
        input(span_of(p.operands[1])),
        first_states(span_of(p.operands[2])),
        output(span_of(p.operands[3])),
        last_states(span_of(p.operands[4])),
        rows(p.shape[0]),
        length(p.shape[1]),
        sections(p.shape[2]),
        order(p.shape[3]),
        parts(dtype_kind(p.operands[1].dtype) == 'c' ? 2 : 1),
        sample_bytes(dtype_bytes(p.operands[1].dtype) / parts),
        state_bytes(dtype_bytes(p.operands[0].dtype) / parts) {}

  // The real numbers in the states of a row.
  int64_t state_size() const { return sections * order * parts; }

  // Powers of the matrix that advances the states are taken in pairs of floats. If they grow to G
  // within a section, a chunk's start errs by about G^3 roundings of a pair, and one pass by G
  // roundings of a float. So chunks serve while G is below 2 to this power.
  int most_growth_bits() const { return state_bytes == 8 ? 26 : 12; }

  Span coefficients, input, first_states, output, last_states;
  int64_t rows, length, sections, order;
  int parts;                      // 2 for complex numbers
  int sample_bytes, state_bytes;  // of one part
};

struct PolyphaseWork : rill_polyphase_attributes {
  explicit PolyphaseWork(const rill_primitive& p)
      : rill_polyphase_attributes(attributes_of<rill_polyphase_attributes>(p)),
        phases(span_of(p.operands[0])),
        input(span_of(p.operands[1])),
        result(span_of(p.operands[2])),
        rows(p.shape[0]),
        input_length(p.shape[1]),
        result_length(p.shape[2]),
        taps(p.shape[3]),
        dtype(p.operands[2].dtype) {}

  Span phases, input, result;
  int64_t rows, input_length, result_length, taps;
  rill_dtype dtype;
};

}  // namespace rill::backend
