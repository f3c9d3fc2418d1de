// Where a file format gets its bytes and puts them: a file, or the user's callbacks.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "core/base/error.hpp"

namespace rill::io {

using namespace core;  // NOLINT(google-build-using-namespace): files are read in its terms

// These two work as rill_reader and rill_writer say. They may block, so they are called unlocked.
struct Source {
  // Returns fewer bytes only at the end.
  int64_t read(void* target, int64_t bytes) const;

  std::function<int64_t(void* target, int64_t bytes)> read_some;
  int64_t length = 0;  // 0 if it is not known
};

struct Sink {
  void write(const void* source, int64_t bytes) const;

  std::function<int64_t(const void* source, int64_t bytes)> write_some;
};

// Throws RILL_ERROR_IO with that errno, as "cannot ACTION: " and its text.
[[noreturn]] void fail_system(std::string_view action, int code);

// Runs work on a file, and names the file, unless the name is NULL, in any failure.
void naming_file(const char* name, const std::function<void()>& work);

}  // namespace rill::io
