// The calls that loops make most, without the machinery of a Call. Each gives false, with nothing
// changed, if anything about the call is unusual, and a Call then does it.
#pragma once

#include <rill/indexing.h>

#include <span>

namespace rill::api {

// An operation of one or two operands that need no promotion. With one, it is both first and last.
bool try_plain_step(const char* function, int operation, rill_array& result, rill_array first,
                    rill_array last);

// For items among which there is no array.
bool try_get_view(rill_array& result, rill_array x, std::span<const rill_index_item> items);
bool try_set_view(const char* function, rill_array x, std::span<const rill_index_item> items,
                  rill_array values);

bool try_get_element(const char* function, rill_array& result, rill_array x,
                     std::span<const int64_t> positions);
// For a value that the host can read at once (core/schedule/host_values.hpp).
bool try_copy_value(void* host, int64_t capacity, rill_array x);

}  // namespace rill::api
