#include "io/bytes.hpp"

#include <climits>
#include <system_error>

namespace rill::io {
namespace {

int64_t checked_count(const char* verb, int64_t count, int64_t most) {
  if (count < 0 && count >= -INT_MAX) {
    fail_system(text_of(verb, " the file"), static_cast<int>(-count));
  }
  if (count < 1 || count > most) {
    fail(RILL_ERROR_CALLBACK, verb, " returned ", count, " for ", most, " bytes");
  }
  return count;
}

}  // namespace

int64_t Source::read(void* target, int64_t bytes) const {
  int64_t done = 0;
  while (done < bytes) {
    const int64_t got = read_some(static_cast<char*>(target) + done, bytes - done);
    if (got == 0) break;
    done += checked_count("read", got, bytes - done);
  }
  return done;
}

void Sink::write(const void* source, int64_t bytes) const {
  for (int64_t done = 0; done < bytes;) {
    const int64_t put = write_some(static_cast<const char*>(source) + done, bytes - done);
    done += checked_count("write", put, bytes - done);
  }
}

void fail_system(std::string_view action, int code) {
  fail({.status = RILL_ERROR_IO, .system_error = code}, "cannot ", action, ": ",
       std::generic_category().message(code));
}

void naming_file(const char* name, const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    if (name == nullptr) throw;
    ErrorDetails details = error.details();
    if (details.path.empty()) details.path = name;
    fail(details, "'", name, "': ", error.what());
  }
}

}  // namespace rill::io
