// NumPy's .npy files.
#pragma once

#include <rill/io.h>
#include <rill/cpp/options.hpp>

#include <cerrno>
#include <exception>
#include <iosfwd>

namespace rill {
inline namespace v1 {

inline Array load_npy(const std::string& path, const Options& options = {}) {
  return detail::produce(rill_load_npy, options, path.c_str());
}
inline void save_npy(const std::string& path, const Array& x, const Options& options = {}) {
  detail::perform(rill_save_npy, options, path.c_str(), x.handle());
}

namespace detail {

// Carries what a stream throws across the library.
template <class Ios>
struct StreamTransfer {
  template <class Transfer>
  static int64_t attempt(void* context, const Transfer& transfer) noexcept {
    StreamTransfer& self = *static_cast<StreamTransfer*>(context);
    try {
      return transfer(self.stream);
    } catch (...) {
      self.failure = std::current_exception();
      return -EIO;
    }
  }

  void finish(rill_status status) const {
    if (failure) std::rethrow_exception(failure);
    check(status);
  }

  Ios& stream;
  std::exception_ptr failure{};
};

}  // namespace detail

// The same for a binary stream, which is left just after the array. What it throws is thrown from
// here, and a stream that fails without throwing gives RILL_ERROR_IO.
template <class Traits>
Array load_npy(std::basic_istream<char, Traits>& stream, const Options& options = {}) {
  using Transfer = detail::StreamTransfer<std::basic_istream<char, Traits>>;
  Transfer transfer{stream};
  const auto read = [](void* context, void* buffer, int64_t bytes) {
    return Transfer::attempt(context, [&](auto& from) -> int64_t {
      from.read(static_cast<char*>(buffer), bytes);
      return from.bad() || (from.fail() && !from.eof()) ? -EIO : from.gcount();
    });
  };
  const rill_reader reader{sizeof reader, &transfer, read, 0, nullptr};
  const rill_options c_options = detail::to_c(options);
  rill_array result = 0;
  transfer.finish(rill_read_npy(&result, &reader, &c_options));
  return {kAdopt, result};
}

// It flushes the stream, so that a full disk shows here.
template <class Traits>
void save_npy(std::basic_ostream<char, Traits>& stream, const Array& x,
              const Options& options = {}) {
  using Transfer = detail::StreamTransfer<std::basic_ostream<char, Traits>>;
  Transfer transfer{stream};
  const auto write = [](void* context, const void* buffer, int64_t bytes) {
    return Transfer::attempt(context, [&](auto& to) -> int64_t {
      return to.write(static_cast<const char*>(buffer), bytes).flush() ? bytes : -EIO;
    });
  };
  const rill_writer writer{sizeof writer, &transfer, write, nullptr};
  const rill_options c_options = detail::to_c(options);
  transfer.finish(rill_write_npy(&writer, x.handle(), &c_options));
}

}  // namespace v1
}  // namespace rill
