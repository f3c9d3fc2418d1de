// .npy through callbacks and the standard streams, and replacing a file.
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "support/support.hpp"

namespace rill::test {
namespace {

// Bytes in memory, which move at most `most` at a time.
struct Tape {
  rill_reader reader(int64_t length = 0) {
    const auto read = [](void* context, void* buffer, int64_t wanted) {
      Tape& tape = *static_cast<Tape*>(context);
      const size_t count = tape.bytes.copy(static_cast<char*>(buffer), tape.step(wanted), tape.at);
      tape.at += count;
      return static_cast<int64_t>(count);
    };
    return {sizeof(rill_reader), this, read, length, "tape"};
  }

  rill_writer writer() {
    const auto write = [](void* context, const void* buffer, int64_t given) {
      Tape& tape = *static_cast<Tape*>(context);
      tape.bytes.append(static_cast<const char*>(buffer), tape.step(given));
      return tape.step(given);
    };
    return {sizeof(rill_writer), this, write, "tape"};
  }

  int64_t step(int64_t asked) {
    largest_request = std::max(largest_request, asked);
    return std::min(asked, most);
  }

  int64_t most = INT64_MAX;
  std::string bytes{};
  size_t at = 0;
  int64_t largest_request = 0;
};

Array read_from(const rill_reader& reader) {
  rill_array result = 0;
  check(rill_read_npy(&result, &reader, nullptr));
  return {kAdopt, result};
}

void write_to(const rill_writer& writer, const Array& x) {
  check(rill_write_npy(&writer, x.handle(), nullptr));
}

rill_error_info last_info() {
  rill_error_info info{.size = sizeof info};
  check(rill_last_error_info(&info));
  return info;
}

struct Thrown {};

class ThrowingBuffer : public std::streambuf {
  int_type underflow() override { throw Thrown(); }
  int_type overflow(int_type /*byte*/) override { throw Thrown(); }
};

}  // namespace

RILL_TEST(NpyCallbacks, MayMoveAFewBytesAtATime) {
  const Reference first = random_values(kFloat32, {3, 5}, 1);
  Tape tape{.most = 7};
  write_to(tape.writer(), upload(first));
  write_to(tape.writer(), arange(3));
  expect_identical(read_from(tape.reader()), first);
  expect_values(read_from(tape.reader()), {0, 1, 2});
  EXPECT_ERROR(read_from(tape.reader()), RILL_ERROR_FORMAT, "tape");
  EXPECT_EQ(last_info().kind, RILL_KIND_END_OF_FILE);
}

RILL_TEST(NpyCallbacks, ALargeArrayGoesInPieces) {
  const Array x = reshape(astype(arange(4'400'002), kInt32), {2, 2'200'001});
  Tape tape;
  write_to(tape.writer(), x);
  expect_values(all(read_from(tape.reader()) == x), {1});
  EXPECT_EQ(tape.largest_request, 8 << 20);
}

RILL_TEST(NpyCallbacks, AShortSourceTellsWhatItLacksAndTakesNoMemory) {
  Tape whole;
  write_to(whole.writer(), arange(100));
  const Meter meter;
  for (const bool has_length : {false, true}) {
    Tape tape{.bytes = whole.bytes.substr(0, 128 + 50)};
    EXPECT_ERROR(read_from(tape.reader(has_length ? 178 : 0)), RILL_ERROR_FORMAT);
    const rill_error_info info = last_info();
    EXPECT_EQ(std::tie(info.kind, info.value, info.limit),
              std::tuple(RILL_KIND_TRUNCATED, 800, 50));
    EXPECT_STREQ(info.path, "tape");
    EXPECT_EQ(tape.at, has_length ? 128U : 178U);
  }
  EXPECT_EQ(meter.allocations(), 0);
}

RILL_TEST(NpyCallbacks, TheirFailuresComeBack) {
  const auto read = [](void* result, void*, int64_t) { return *static_cast<int64_t*>(result); };
  const auto write = [](void* result, const void*, int64_t) {
    return *static_cast<int64_t*>(result);
  };
  int64_t result = -ENOSPC;
  const rill_reader reader{sizeof reader, &result, read};
  const rill_writer writer{sizeof writer, &result, write};
  EXPECT_ERROR(read_from(reader), RILL_ERROR_IO);
  EXPECT_EQ(last_info().system_error, ENOSPC);
  result = -EPIPE;
  EXPECT_ERROR(write_to(writer, arange(3)), RILL_ERROR_IO);
  EXPECT_EQ(last_info().system_error, EPIPE);
  for (const int64_t nonsense : {INT64_MIN, int64_t{1000}}) {
    result = nonsense;
    EXPECT_ERROR(read_from(reader), RILL_ERROR_CALLBACK, "read returned");
    EXPECT_ERROR(write_to(writer, arange(3)), RILL_ERROR_CALLBACK, "write returned");
  }
  result = 0;
  EXPECT_ERROR(write_to(writer, arange(3)), RILL_ERROR_CALLBACK, "write returned 0");
  EXPECT_ERROR(read_from({sizeof reader}), RILL_ERROR_ARGUMENT, "reader->read");
  EXPECT_ERROR(read_from({sizeof reader, &result, read, -1}), RILL_ERROR_ARGUMENT, "length");
  EXPECT_ERROR(write_to({sizeof writer}, arange(3)), RILL_ERROR_ARGUMENT, "writer->write");
}

RILL_TEST(NpyCallbacks, MayCallRill) {
  const auto write = [](void* /*context*/, const void*, int64_t bytes) {
    expect_values(sum(arange(4)), {6});
    return bytes;
  };
  write_to({sizeof(rill_writer), nullptr, write}, arange(3) + 1);
}

RILL_TEST(NpyStreams, HoldSeveralArrays) {
  std::stringstream stream;
  save_npy(stream, arange(3));
  save_npy(stream, arange(2), {.dtype = kInt8});
  expect_identical(load_npy(stream, {.dtype = kFloat32}), {kFloat32, {3}, {0, 1, 2}});
  expect_identical(load_npy(stream), {kInt8, {2}, {0, 1}});
  EXPECT_TRUE(stream.good());
  EXPECT_ERROR(load_npy(stream), RILL_ERROR_FORMAT, "empty");
}

RILL_TEST(NpyStreams, TheirFailuresComeBack) {
  std::ifstream unopened("");
  EXPECT_ERROR(load_npy(unopened), RILL_ERROR_IO);
  ThrowingBuffer buffer;
  std::iostream stream(&buffer);
  EXPECT_ERROR(save_npy(stream, arange(3)), RILL_ERROR_IO);
  stream.clear();
  stream.exceptions(std::ios::badbit);
  EXPECT_THROW(save_npy(stream, arange(3)), Thrown);
  stream.clear();
  EXPECT_THROW(load_npy(stream), Thrown);
}

RILL_TEST(ReplaceFile, KeepsTheOldFileUnlessTheFillSucceeds) {
  const std::string path = testing::TempDir() + "rill-replaced-" + std::to_string(getpid());
  std::ofstream(path) << "old";
  const auto contents = [&] { return (std::stringstream() << std::ifstream(path).rdbuf()).str(); };
  const auto fill = [](void* status, int32_t descriptor) {
    EXPECT_EQ(write(descriptor, "newer", 5), 5);
    return *static_cast<rill_status*>(status);
  };
  rill_status status = RILL_ERROR_CALLBACK;
  expect_status(rill_replace_file(path.c_str(), fill, &status), RILL_ERROR_CALLBACK, {"fill"});
  EXPECT_EQ(contents(), "old");
  status = RILL_OK;
  expect_status(rill_replace_file(path.c_str(), fill, &status), RILL_OK);
  EXPECT_EQ(contents(), "newer");

  const std::string below = path + "/below";
  expect_status(rill_replace_file(below.c_str(), fill, &status), RILL_ERROR_IO);
  EXPECT_EQ(last_info().system_error, ENOTDIR);
  EXPECT_EQ(last_info().path, below);
  std::filesystem::remove(path);
}

}  // namespace rill::test
