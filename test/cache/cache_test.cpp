#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <deque>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "common/gpu/disk_cache.hpp"
#include "common/gpu/kernel_cache.hpp"

namespace rill::backend::gpu {
namespace {

namespace fs = std::filesystem;

// A kernel is the text of its binary.
class TextCompiler final : public Compiler {
 public:
  std::string identity() const override { return name; }
  std::string compile(const std::string& source) override {
    if (source == "bad") throw Error(RILL_ERROR_BACKEND, "does not compile");
    std::this_thread::sleep_for(delay);
    return name + " made " + source;
  }
  void* load(const std::string& binary) override {
    const std::lock_guard lock(mutex_);
    if (std::exchange(refuses_next, false)) throw Error(RILL_ERROR_BACKEND, "refused");
    return &loaded_.emplace_back(binary);
  }
  bool needs_turns() const override { return takes_turns; }

  std::string name = "v1";
  bool takes_turns = false;
  std::chrono::milliseconds delay{0};
  bool refuses_next = false;

 private:
  std::mutex mutex_;
  std::deque<std::string> loaded_;
};

// What one process has.
struct Kernels {
  std::string find(std::string_view key, const std::string& source) {
    const std::function<std::string()> generate = [&] {
      ++sources_generated;
      return source;
    };
    return *static_cast<std::string*>(cache.find_or_compile({key, generate, 1, 1, {}, {}}));
  }

  TextCompiler compiler;
  Counters counters;
  KernelCache cache{compiler, counters};
  std::atomic<int> sources_generated = 0;
};

std::string read_file(const fs::path& path) {
  std::string contents(fs::file_size(path), '\0');
  std::ifstream(path, std::ios::binary).read(contents.data(), std::ssize(contents));
  return contents;
}

void write_file(const fs::path& path, const std::string& contents) {
  std::ofstream(path, std::ios::binary) << contents;
}

class Cache : public testing::Test {
 protected:
  void SetUp() override {
    std::string pattern = testing::TempDir() + "rill-cache-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    root_ = pattern;
    setenv("RILL_CACHE_DIR", directory().c_str(), 1);
  }
  void TearDown() override { fs::remove_all(root_); }

  fs::path directory() const { return root_ / "not" / "yet"; }

  std::vector<fs::path> files() const {
    std::vector<fs::path> found;
    for (const auto& entry : fs::recursive_directory_iterator(root_)) {
      if (entry.is_regular_file()) found.push_back(entry.path());
    }
    return found;
  }

 private:
  fs::path root_;
};

TEST_F(Cache, ComparesWholeKeysAndGeneratesSourceOnce) {
  Kernels kernels;
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(kernels.find(std::string("k\0a", 3), "a"), "v1 made a");
    EXPECT_EQ(kernels.find(std::string("k\0b", 3), "b"), "v1 made b");
  }
  EXPECT_EQ(kernels.sources_generated, 2);
  EXPECT_EQ(kernels.counters.kernels_compiled, 2);
}

TEST_F(Cache, FindsOnDiskBySourceAndCompiler) {
  Kernels().find("key", "a");
  Kernels later;
  EXPECT_EQ(later.find("another key", "a"), "v1 made a");
  EXPECT_EQ(later.counters.kernels_compiled, 0);
  EXPECT_EQ(later.find("key", "b"), "v1 made b");
  Kernels upgraded;
  upgraded.compiler.name = "v2";
  EXPECT_EQ(upgraded.find("key", "a"), "v2 made a");
}

TEST_F(Cache, CompilesAgainWhenTheDriverRefusesASavedBinary) {
  Kernels().find("key", "a");
  Kernels later;
  later.compiler.refuses_next = true;
  EXPECT_EQ(later.find("key", "a"), "v1 made a");
  EXPECT_EQ(later.counters.kernels_compiled, 1);
}

TEST_F(Cache, KeepsNothingOfAFailure) {
  Kernels kernels;
  EXPECT_THROW(kernels.find("key", "bad"), Error);
  kernels.compiler.refuses_next = true;
  EXPECT_THROW(kernels.find("key", "a"), Error);
  EXPECT_TRUE(files().empty());
  EXPECT_EQ(kernels.find("key", "a"), "v1 made a");
}

TEST_F(Cache, ThreadsCompileEachKernelOnce) {
  constexpr int kKernels = 50;
  Kernels kernels;
  std::vector<std::thread> threads(4);
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      for (int index = 0; index < kKernels; ++index) {
        const std::string name = std::to_string(index);
        EXPECT_EQ(kernels.find(name, name), "v1 made " + name);
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(kernels.counters.kernels_compiled, kKernels);
}

TEST_F(Cache, ChoosesItsDirectoryFromTheEnvironment) {
  setenv("HOME", "/home/user", 1);
  setenv("XDG_CACHE_HOME", "/xdg", 1);
  EXPECT_EQ(DiskCache::default_directory(), directory());
  setenv("RILL_CACHE_DIR", "", 1);
  EXPECT_EQ(DiskCache::default_directory(), "");
  unsetenv("RILL_CACHE_DIR");
  EXPECT_EQ(DiskCache::default_directory(), "/xdg/rill");
  setenv("XDG_CACHE_HOME", "relative", 1);
  EXPECT_EQ(DiskCache::default_directory(), "/home/user/.cache/rill");
  unsetenv("HOME");
  EXPECT_EQ(DiskCache::default_directory(), "");
}

TEST_F(Cache, WorksWithoutAUsableDirectory) {
  const fs::path file = directory().parent_path();
  write_file(file, "in the way");
  for (const fs::path& path : {fs::path(), file, directory()}) {
    const DiskCache disk(path);
    disk.store("key", "value");
    EXPECT_EQ(disk.find("key"), std::nullopt) << path;
  }
  EXPECT_EQ(read_file(file), "in the way");
}

TEST_F(Cache, MissesWhenAnyByteIsChangedOrLost) {
  const DiskCache disk(directory());
  disk.store("key", "value");
  const fs::path file = files().at(0);
  const std::string intact = read_file(file);
  for (size_t at = 0; at < intact.size(); ++at) {
    std::string changed = intact;
    changed[at] ^= 1;
    for (const std::string& damaged : {changed, intact.substr(0, at), intact + 'x'}) {
      write_file(file, damaged);
      EXPECT_EQ(disk.find("key"), std::nullopt) << at;
    }
  }
  disk.store("key", "value");
  EXPECT_EQ(disk.find("key"), "value");
}

TEST_F(Cache, MissesWhenTwoKeysShareAFileName) {
  const DiskCache disk(directory());
  disk.store("one", "1");
  const fs::path first = files().at(0);
  fs::remove(first);
  disk.store("two", "2");
  fs::rename(files().at(0), first);
  EXPECT_EQ(disk.find("one"), std::nullopt);
}

TEST_F(Cache, TrustsNothingThatOthersCanWrite) {
  const DiskCache disk(directory());
  disk.store("key", "value");
  const fs::path file = files().at(0);
  for (const fs::path& path : {file, file.parent_path(), directory()}) {
    EXPECT_EQ(fs::status(path).permissions() & ~fs::perms::owner_all, fs::perms::none);
    for (const fs::perms opening : {fs::perms::group_write, fs::perms::others_write}) {
      fs::permissions(path, opening, fs::perm_options::add);
      EXPECT_EQ(disk.find("key"), std::nullopt) << path;
      fs::permissions(path, opening, fs::perm_options::remove);
      EXPECT_EQ(disk.find("key"), "value");
    }
  }
  fs::permissions(directory(), fs::perms::all);
  disk.store("another", "value");
  EXPECT_EQ(files().size(), 1U);
}

TEST_F(Cache, StaysWithinItsCapacityAndRemovesOnlyItsOwnFiles) {
  constexpr int64_t kCapacity = 200'000;
  const DiskCache disk(directory(), kCapacity);
  const std::string value(1000, 'v');
  disk.store("first", value);
  const fs::path foreign = files().at(0).parent_path() / "notes.txt";
  write_file(foreign, "");
  for (int index = 0; index < 1000; ++index) {
    disk.store(std::to_string(index), value);
    ASSERT_EQ(disk.find(std::to_string(index)), value);
  }
  disk.store("too large", std::string(kCapacity, 'v'));
  uintmax_t bytes = 0;
  for (const fs::path& file : files()) bytes += fs::file_size(file);
  EXPECT_LE(bytes, kCapacity);
  EXPECT_GT(bytes, kCapacity / 2);
  EXPECT_TRUE(fs::exists(foreign));
}

TEST_F(Cache, SurvivesALimitOnFileSize) {
  const auto store_under_limit = [&] {
    const rlimit limit{100, 100};
    setrlimit(RLIMIT_FSIZE, &limit);
    DiskCache(directory()).store("key", std::string(100, 'v'));
    _exit(0);
  };
  EXPECT_EXIT(store_under_limit(), testing::ExitedWithCode(0), "");
  EXPECT_TRUE(files().empty());
}

TEST_F(Cache, ThoseWhoTakeTurnsCompileAKernelOnce) {
  std::array<Kernels, 2> users;
  std::vector<std::jthread> threads;
  for (Kernels& user : users) {
    user.compiler.takes_turns = true;
    user.compiler.delay = std::chrono::milliseconds(100);
    threads.emplace_back([&user] {
      EXPECT_THROW(user.find("other", "bad"), Error);
      EXPECT_EQ(user.find("key", "a"), "v1 made a");
    });
  }
  threads.clear();
  EXPECT_EQ(users[0].counters.kernels_compiled + users[1].counters.kernels_compiled, 1);
}

TEST_F(Cache, ProcessesAlwaysSeeAWholeEntry) {
  const DiskCache disk(directory());
  const std::string ours(50'000, 'a');
  const std::string theirs(70'000, 'b');
  const auto always_whole = [&](const std::string& value) {
    for (int round = 0; round < 100; ++round) {
      disk.store("key", value);
      const std::optional<std::string> found = disk.find("key");
      if (found != ours && found != theirs) return false;
    }
    return true;
  };
  const pid_t child = fork();
  ASSERT_GE(child, 0);
  if (child == 0) _exit(always_whole(theirs) ? 0 : 1);
  EXPECT_TRUE(always_whole(ours));
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
  EXPECT_EQ(files().size(), 1U);
}

}  // namespace
}  // namespace rill::backend::gpu
