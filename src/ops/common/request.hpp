#pragma once

#include "ops/common/context.hpp"

namespace rill::ops {

// What a caller asks of an operation's results. Within the library, that is a type or nothing.
struct Request {
  Request() = default;
  Request(rill_dtype type) : dtype(type) {}  // NOLINT(google-explicit-constructor)

  // The type to compute in: the one asked for, else that default.
  rill_dtype dtype_or(rill_dtype fallback) const {
    return dtype == RILL_DTYPE_DEFAULT ? fallback : dtype;
  }
  // One of several results that is not wanted may be left empty, which saves its work.
  bool wants(int result) const { return (unwanted >> result & 1) == 0; }
  // For a call that turns out to be a view: fails if it was given a stream or an allocator.
  void refuse_placement() const;
  // For a list of results that may be too long to make: fails if the caller has no room for it.
  void check_room(int64_t count) const;
  Request with_capacity(int64_t room) && {
    capacity = room;
    return *this;
  }
  // Where a library primitive may write the result: `out` if that is row-major, of this type and
  // shape, and apart from the inputs; else a new array.
  Array destination(rill_dtype type, const Dims& shape) const;

  rill_dtype dtype = RILL_DTYPE_DEFAULT;
  uint32_t unwanted = 0;  // a bit for each result
  int64_t capacity = INT64_MAX;
  // The boundary copies the first result here, unless the operation has written it in place.
  const Array* out = nullptr;
  // False in a capture if a replay may have to skip the write, which no primitive can.
  bool may_write_out = false;
  std::span<const Array* const> inputs;
  const char* placement = nullptr;  // the name of such an option, if one was given
};

}  // namespace rill::ops
