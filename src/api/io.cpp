// Arrays to and from .npy files.
#include <rill/io.h>
#include <memory>
#include <optional>
#include <string>

#include "api/arguments.hpp"
#include "api/call.hpp"
#include "core/schedule/evaluate.hpp"
#include "core/schedule/transfer.hpp"
#include "core/schedule/write.hpp"
#include "io/npy/reader.hpp"
#include "io/npy/replacement.hpp"
#include "ops/common/convert.hpp"
#include "ops/shape/copying.hpp"
#include "ops/view/views.hpp"

namespace rill::api {
namespace {

// A larger array passes through the host's memory in pieces, so that it is never there twice.
constexpr int64_t kPieceBytes = int64_t{8} << 20;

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

Array read_elements(const char* path, npy::Reader& reader) {
  const rill_dtype dtype = reader.header().type.dtype;
  const int64_t size = reader.header().data_bytes / size_of(dtype);
  const int64_t piece = std::min(size, kPieceBytes / size_of(dtype));
  const auto staging = std::make_unique_for_overwrite<std::byte[]>(piece * size_of(dtype));
  const auto read_next = [&](int64_t count) {
    with_file(path, [&] { reader.read_elements(staging.get(), count * size_of(dtype)); });
    return from_host(staging.get(), dtype, {count});
  };
  if (piece == size) return read_next(size);
  Array elements = new_array(dtype, {size});
  for (int64_t start = 0; start < size; start += piece) {
    const int64_t stop = std::min(start + piece, size);
    store(slice(elements, 0, start, stop), read_next(stop - start));
  }
  return elements;
}

Array load(const char* path) {
  std::optional<npy::Reader> reader;
  with_file(path, [&] { reader.emplace(path); });
  const npy::Header& header = reader->header();
  // Fortran order is row-major over the axes in reverse.
  const int rank = static_cast<int>(header.shape.size());
  Dims stored_shape;
  Axes order;
  for (int axis = 0; axis < rank; ++axis) {
    order.push_back(header.fortran_order ? rank - 1 - axis : axis);
    stored_shape.push_back(header.shape[order[axis]]);
  }
  check_shape(stored_shape, size_of(header.type.dtype));
  return read_elements(path, *reader).with(Layout::row_major(stored_shape).permuted(order));
}

// Views that cover x in row-major order.
template <class Visit>
// NOLINTNEXTLINE(misc-no-recursion): once for each axis
void for_each_piece(const Array& x, const Visit& visit) {
  const int64_t bytes = x.size() * size_of(x.dtype);
  if (bytes <= kPieceBytes) return visit(x);
  const int64_t length = x.shape()[0];
  const int64_t rows = kPieceBytes / (bytes / length);
  for (int64_t start = 0; start < length; start += std::max<int64_t>(rows, 1)) {
    for_each_piece(rows == 0 ? slice_at(x, 0, start) : slice(x, 0, start, start + rows), visit);
  }
}

void save(const char* path, const Array& x) {
  const std::string header = npy::format_header(x.dtype, x.shape());
  const auto staging = std::make_unique_for_overwrite<std::byte[]>(
      std::min(x.size() * size_of(x.dtype), kPieceBytes));
  if (x.size() > 0 && x.is_pending() && x.covers_storage()) evaluate(x);
  // Opened once there is something to write, so that a pipe gets nothing of an array that fails.
  std::optional<npy::Replacement> file;
  for_each_piece(x, [&](const Array& piece) {
    download(piece, staging.get());
    with_file(path, [&] {
      if (!file) file.emplace(path).write(header.data(), std::ssize(header));
      file->write(staging.get(), piece.size() * size_of(x.dtype));
    });
  });
  with_file(path, [&] { file->commit(); });
}

}  // namespace
}  // namespace rill::api

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_load_npy(rill_array* result, const char* path, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    required(path, "path");
    call.begin(result, options, kAllOptions);
    const Array array = load(path);
    call.finish(convert(array, dtype_or(call.dtype(), array.dtype)));
  });
}

rill_status rill_save_npy(const char* path, rill_array x, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    required(path, "path");
    const Array& array = call.array(x, "x");
    call.begin(options, kPlacement | kDtype);
    save(path, convert(array, dtype_or(call.dtype(), array.dtype)));
  });
}
