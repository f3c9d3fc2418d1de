#include "api/arguments.hpp"

namespace rill::api {

size_t known_bytes(const void* sized, size_t own_size, bool is_input, const char* name) {
  constexpr uint64_t kMaxSize = 4096;
  const uint64_t size = required(static_cast<const uint64_t*>(sized), name);
  // Every version of a struct is a multiple of 8 bytes. Another size may cut a field in half.
  if (size < sizeof size || size > kMaxSize || size % sizeof size != 0) {
    fail(RILL_ERROR_ARGUMENT, name, "->size is ", size, "; set it to the struct's size, ",
         own_size);
  }
  const auto* bytes = static_cast<const char*>(sized);
  if (is_input && size > own_size &&
      std::any_of(bytes + own_size, bytes + size, [](char byte) { return byte != 0; })) {
    fail(RILL_ERROR_ARGUMENT, name, " sets a field that this version of Rill does not have");
  }
  return std::min<size_t>(size, own_size);
}

bool names_stream(const rill_options* options) {
  return options != nullptr && read_sized(options, "options").stream != 0;
}

core::Dims shape_argument(int32_t rank, const int64_t* shape) {
  if (rank < 0 || rank > RILL_MAX_RANK) {
    fail(RILL_ERROR_SHAPE, "rank ", rank, " is not from 0 to ", int{RILL_MAX_RANK});
  }
  core::Dims dims;
  dims.append(checked_list(shape, rank, "shape"));
  return dims;
}

rill_dtype dtype_argument(rill_dtype dtype, const char* name) {
  return dtype == RILL_DTYPE_DEFAULT ? dtype : checked_dtype(dtype, name);
}

int32_t constant_argument(int32_t value, int first, int last, const char* name, const char* type) {
  if (value < first || value > last) {
    fail(RILL_ERROR_ARGUMENT, name, " is ", value, ", which is not a ", type);
  }
  return value;
}

AxisList axes_argument(const int32_t* axes, int32_t count, const char* name) {
  if (axes == nullptr && count == 0) return {};
  const Numbers<int32_t> given = list_argument(axes, count, name);
  if (count > RILL_MAX_RANK) {
    fail(RILL_ERROR_AXIS, name, " has ", count, " axes, and no array has over ",
         int{RILL_MAX_RANK});
  }
  return Axes(given.data(), given.data() + count);
}

}  // namespace rill::api
