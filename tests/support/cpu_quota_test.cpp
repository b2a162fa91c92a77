#include "support/cpu_quota.h"

#include "sandbox.h"

namespace graph::test {

struct ControlGroups : Sandbox {
  void set(const std::string& file, const std::string& text) const {
    output_of("mkdir -p $(dirname " + file + ")");
    put(file, text);
  }

  /// 0 for no quota.
  [[nodiscard]] unsigned cores() const {
    const std::string folder = output_of("pwd");
    return cpu_quota(folder.substr(0, folder.size() - 1)).value_or(0);
  }
};

BOOST_FIXTURE_TEST_SUITE(cpu_quotas, ControlGroups)

BOOST_AUTO_TEST_CASE(the_least_quota_of_the_enclosing_groups_is_rounded_up) {
  BOOST_TEST(cores() == 0U);
  set("proc/self/cgroup", "0::/pod/job\n");
  set("sys/fs/cgroup/pod/job/cpu.max", "max 100000\n");
  BOOST_TEST(cores() == 0U);
  set("sys/fs/cgroup/pod/cpu.max", "250000 100000\n");
  BOOST_TEST(cores() == 3U);
  set("sys/fs/cgroup/pod/job/cpu.max", "20000 100000\n");
  BOOST_TEST(cores() == 1U);
}

BOOST_AUTO_TEST_CASE(a_container_under_version_1_sees_its_group_as_the_root) {
  set("proc/self/cgroup", "5:cpuset:/docker/a\n4:cpu,cpuacct:/docker/a\n0::/\n");
  set("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  set("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  BOOST_TEST(cores() == 0U);
  set("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "400000\n");
  BOOST_TEST(cores() == 4U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
