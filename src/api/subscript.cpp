// The two operations that take a list of items.
#include "ops/index/subscript.hpp"

#include "api/call.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

namespace {

std::vector<SubscriptItem> read_items(Call& call, const rill_index_item* given, int32_t count) {
  std::vector<SubscriptItem> items;
  items.reserve(checked_list(given, count, "items").size());
  for (int i = 0; i < count; ++i) {
    SubscriptItem& item = items.emplace_back(SubscriptItem{given[i], {}});
    const rill_index_item_kind kind = item.given.kind;
    if (kind < RILL_ITEM_INTEGER || kind > RILL_ITEM_ARRAY) {
      fail(RILL_ERROR_ARGUMENT, "items[", i, "].kind is ", kind,
           ", which is not a rill_index_item_kind");
    }
    if (item.given.reserved != 0) fail(RILL_ERROR_ARGUMENT, "items[", i, "].reserved is not 0");
    if (kind == RILL_ITEM_SLICE && item.given.step == 0) {
      fail(RILL_ERROR_ARGUMENT, "items[", i, "].step is 0");
    }
    if (kind != RILL_ITEM_ARRAY) continue;
    item.array = call.array(item.given.array, "items");
    if (is_inexact(item.array.dtype)) {
      fail(RILL_ERROR_TYPE, "items[", i, "] is ", name_of(item.array.dtype),
           ", not bool or an integer type");
    }
  }
  return items;
}

}  // namespace

rill_status rill_get_item(rill_array* result, rill_array x, const rill_index_item* items,
                          int32_t count, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& parent = call.viewed(x, "x");
    const Subscript subscript(parent, read_items(call, items, count));
    if (subscript.is_basic()) {
      call.read_options(options, kNoOptions);
      rill_array& handle = required(result, "result");
      handle = array_handle(subscript.view());
      return;
    }
    call.begin(result, options, kAllButDtype);
    call.finish(subscript.read());
  });
}

rill_status rill_set_item(rill_array destination, const rill_index_item* items, int32_t count,
                          rill_array values, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& parent = call.target(destination, "destination");
    const Subscript subscript(parent, read_items(call, items, count));
    const Array& given = call.array(values, "values");
    call.begin(options, kPlacement);
    subscript.write(given);
  });
}
