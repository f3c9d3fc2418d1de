#include "cpu/quota.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>
#include <string>

namespace rill::backend::cpu {
namespace {

namespace fs = std::filesystem;

class Quota : public ::testing::Test {
 protected:
  void TearDown() override { fs::remove_all(root_); }

  void write(const fs::path& file, const char* text) const {
    fs::create_directories((root_ / file).parent_path());
    std::ofstream(root_ / file) << text << '\n';
  }
  std::optional<int> cores() const { return quota_in_cores(root_); }

 private:
  fs::path root_ = fs::temp_directory_path() / ("rill-quota-" + std::to_string(getpid()));
};

TEST_F(Quota, IsAbsentWithoutALimit) {
  EXPECT_EQ(cores(), std::nullopt);
  write("proc/self/cgroup", "1:cpu:/\n0::/");
  write("sys/fs/cgroup/cpu.max", "max 100000");
  write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1");
  write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000");
  EXPECT_EQ(cores(), std::nullopt);
}

TEST_F(Quota, IsTheTightestOfTheParentsRoundedUp) {
  write("proc/self/cgroup", "0::/pods/one/job");
  write("sys/fs/cgroup/pods/cpu.max", "800000 100000");
  write("sys/fs/cgroup/pods/one/cpu.max", "250000 100000");
  write("sys/fs/cgroup/pods/one/job/cpu.max", "max 100000");
  EXPECT_EQ(cores(), 3);
}

TEST_F(Quota, IsFoundAtTheTopOfAVersionOneContainer) {
  write("proc/self/cgroup", "5:cpuset:/box/1\n4:cpu,cpuacct:/box/1");
  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "200000");
  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000");
  EXPECT_EQ(cores(), 2);
}

}  // namespace
}  // namespace rill::backend::cpu
