#include "common/gpu/scratch.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "common/gpu/dialect.hpp"
#include "common/gpu/packing.hpp"
#include "common/gpu/text.hpp"
#include "common/math/device_math.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

constexpr int kUploadWords = 24;  // fits the 256 bytes of arguments that any device takes

void launch_fixed(Launcher& launcher, std::string_view key, const char* kernel, int64_t groups,
                  int group_size, void* buffer, std::span<const std::byte> parameters) {
  const auto write = [&] {
    const Traits& traits = launcher.traits();
    return math::DeviceMath(traits).definitions() + dialect_source(traits) +
           fill("#define GROUP $0\n#define WORDS $1", {group_size, kUploadWords}) + kernel;
  };
  launcher.launch({key, std::cref(write), groups, group_size, {&buffer, 1}, parameters, true});
}

}  // namespace

void clear_scratch(Launcher& launcher, void* buffer, int64_t bytes) {
  const int64_t count = bytes / 8;
  const int group_size = std::min(256, launcher.traits().max_group_size);
  launch_fixed(launcher, "clear scratch", embedded::kClearScratch, divide_up(count, group_size),
               group_size, buffer, std::as_bytes(std::span(&count, 1)));
}

void upload_scratch(Launcher& launcher, void* buffer, std::span<const std::byte> bytes) {
  struct Piece {
    uint32_t first;
    uint32_t count;
    std::array<uint64_t, kUploadWords> words;
  };
  const auto words = static_cast<uint32_t>(bytes.size() / 8);
  for (uint32_t first = 0; first < words; first += kUploadWords) {
    Piece piece = {first, std::min<uint32_t>(kUploadWords, words - first), {}};
    std::memcpy(piece.words.data(), bytes.data() + size_t{8} * first, size_t{8} * piece.count);
    launch_fixed(launcher, "upload scratch", embedded::kUploadScratch, 1, 1, buffer,
                 std::as_bytes(std::span(&piece, 1)));
  }
}

}  // namespace rill::backend::gpu
