// Arrays to and from .npy files.
#include <rill/io.h>
#include <memory>
#include <string>

#include "api/arguments.hpp"
#include "api/call.hpp"
#include "api/convert.hpp"
#include "api/copying.hpp"
#include "core/npy/reader.hpp"
#include "core/npy/replacement.hpp"
#include "core/transfer.hpp"

namespace rill::api {
namespace {

// Runs work on a file without the engine's lock, and names the file if it fails.
template <class Work>
void with_file(const char* path, const Work& work) {
  try {
    const Unlocked unlocked;
    work();
  } catch (const Error& error) {
    fail(error.status(), "'", path, "': ", error.what());
  }
}

Array load(const Context& context, const char* path) {
  npy::Header header;
  std::unique_ptr<std::byte[]> elements;
  with_file(path, [&] {
    npy::Reader reader(path);
    header = reader.header();
    elements = std::make_unique_for_overwrite<std::byte[]>(header.data_bytes);
    reader.read_elements(elements.get());
  });
  // Fortran order is row-major over the axes in reverse.
  const int rank = static_cast<int>(header.shape.size());
  Dims stored_shape;
  Axes order;
  for (int axis = 0; axis < rank; ++axis) {
    order.push_back(header.fortran_order ? rank - 1 - axis : axis);
    stored_shape.push_back(header.shape[order[axis]]);
  }
  const Array array = from_host(context, elements.get(), header.type.dtype, stored_shape);
  return array.with(array.layout.permuted(order));
}

void save(const Context& context, const char* path, const Array& x) {
  const std::string header = npy::format_header(x.dtype, x.shape());
  const int64_t bytes = x.size() * size_of(x.dtype);
  const auto elements = std::make_unique_for_overwrite<std::byte[]>(bytes);
  download(context, x, elements.get());
  with_file(path, [&] {
    npy::Replacement file(path);
    file.write(header.data(), static_cast<int64_t>(header.size()));
    file.write(elements.get(), bytes);
    file.commit();
  });
}

}  // namespace
}  // namespace rill::api

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_load_npy(rill_array* result, const char* path, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    required(path, "path");
    const Context& context = call.begin(result, options, kAllOptions);
    const Array array = load(context, path);
    call.finish(convert(context, array, dtype_or(call.dtype(), array.dtype)));
  });
}

rill_status rill_save_npy(const char* path, rill_array x, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    required(path, "path");
    const Array& array = call.array(x, "x");
    const Context& context = call.begin(options, kPlacement | kDtype);
    save(context, path, convert(context, array, dtype_or(call.dtype(), array.dtype)));
  });
}
