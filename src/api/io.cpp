#include <rill/array.h>
#include <rill/io.h>

#include "api/call.hpp"
#include "core/runtime/thread_list.hpp"
#include "io/npy/arrays.hpp"
#include "io/replacement.hpp"
#include "io/text/arrays.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

namespace {

Array as_asked(const Call& call, const Array& x) {
  return convert(x, dtype_or(call.dtype(), x.dtype));
}

struct Formatted {
  std::string text;
};

}  // namespace

rill_status rill_format(const char** text, rill_array x, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const char*& result = required(text, "text");
    const Array& array = call.array(x, "x");
    call.begin(options, kPlacement);
    std::string made = rill::io::text::format(context(), convert(array, array.dtype));
    std::vector<Formatted>& latest = ThreadList<Formatted>::edit();
    latest.resize(1);
    latest[0].text = std::move(made);
    result = latest[0].text.c_str();
  });
}

rill_status rill_load_npy(rill_array* result, const char* path, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    required(path, "path");
    call.begin(result, options, kAllOptions);
    call.finish(as_asked(call, rill::io::npy::load(context(), path)));
  });
}

rill_status rill_read_npy(rill_array* result, const rill_reader* reader,
                          const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const rill_reader given = read_sized(reader, "reader");
    required(given.read, "reader->read");
    non_negative(given.length, "reader->length");
    call.begin(result, options, kAllOptions);
    const rill::io::Source source{std::bind_front(given.read, given.context), given.length};
    call.finish(as_asked(call, rill::io::npy::read_array(context(), source, given.name)));
  });
}

rill_status rill_save_npy(const char* path, rill_array x, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    required(path, "path");
    const Array& array = call.array(x, "x");
    call.begin(options, kPlacement | kDtype);
    rill::io::npy::save(context(), as_asked(call, array), path);
  });
}

rill_status rill_write_npy(const rill_writer* writer, rill_array x, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const rill_writer given = read_sized(writer, "writer");
    required(given.write, "writer->write");
    const Array& array = call.array(x, "x");
    call.begin(options, kPlacement | kDtype);
    const rill::io::Sink sink{std::bind_front(given.write, given.context)};
    rill::io::npy::write_array(context(), as_asked(call, array), sink, given.name);
  });
}

rill_status rill_replace_file(const char* path, rill_fill_function fill, void* context) {
  return run(__func__, [&](Call& /*call*/) {
    required(path, "path");
    required(fill, "fill");
    const Unlocked unlocked;
    rill::io::naming_file(path, [&] {
      rill::io::Replacement replacement(path);
      check_callback("fill", [&] { return fill(context, replacement.file().descriptor()); });
      replacement.commit();
    });
  });
}
