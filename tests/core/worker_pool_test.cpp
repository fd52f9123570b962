#include "core/worker_pool.h"

#include <gtest/gtest.h>

#include "core/cores.h"
#include "support/shell.h"

namespace sudoku::test {
namespace {

struct Piece {
  int number = 0;

  void clear() { number = 0; }
  size_t bytes() const { return 1; }
};

// The first piece is not done until the others have got well ahead of it.
struct Overtaken {
  int& next;
  std::atomic<int>& done;
  int failing = -1;
  int number = 0;

  Took take() {
    number = next++;
    return number == 99 ? Took::kLast : Took::kMore;
  }
  void work(Piece& piece) {
    while (number == 0 && done < 50) std::this_thread::yield();
    if (number == failing) throw std::runtime_error("failed");
    piece.number = number;
    ++done;
  }
};

TEST(Workers, DeliverInTheOrderOfTaking) {
  int next = 0;
  std::atomic<int> done = 0;
  int expected = 0;
  const auto deliver = [&](const Piece& piece) { EXPECT_EQ(piece.number, expected++); };
  WorkerPool<Overtaken, Piece>({next, done}, deliver).run(3);
  EXPECT_EQ(expected, 100);
}

TEST(Workers, DeliverNothingPastAFailure) {
  int next = 0;
  std::atomic<int> done = 0;
  bool cancelled = false;
  WorkerPool<Overtaken, Piece> pool(
      {next, done, 70}, [](const Piece& piece) { EXPECT_LT(piece.number, 70); },
      [&] { cancelled = true; });
  EXPECT_THROW(pool.run(3), std::runtime_error);
  EXPECT_TRUE(cancelled);
}

TEST(Cores, AreNoMoreThanTheQuotaOfAnyControlGroupAbove) {
  const auto coresWith = [](const std::string& groups, const std::string& quotas) {
    const Scratch root;
    root.run(
        "mkdir -p proc/self sys/fs/cgroup/{,cpu/}a/b; cat > proc/self/cgroup; "
        "cd sys/fs/cgroup; " +
            quotas,
        groups);
    return availableCores(root.path());
  };
  const int all = coresWith("", "");
  EXPECT_EQ(coresWith("0::/a/b\n", "echo max 100000 > a/b/cpu.max"), all);
  EXPECT_EQ(coresWith("0::/a/b\n", "echo 50000 100000 > a/b/cpu.max"), 1);
  EXPECT_EQ(coresWith("0::/a/b\n", "echo 100000 100000 > a/cpu.max"), 1);
  EXPECT_EQ(coresWith("0::/\n", "echo 150000 100000 > cpu.max"), std::min(all, 2));
  // In a container the group's own folder may be mounted at the top.
  const std::string version1 = "5:cpuset:/\n4:cpu,cpuacct:/docker/1f\n";
  const std::string period = "echo 100000 > cpu/cpu.cfs_period_us; ";
  EXPECT_EQ(coresWith(version1, period + "echo 100000 > cpu/cpu.cfs_quota_us"), 1);
  EXPECT_EQ(coresWith(version1, period + "echo -1 > cpu/cpu.cfs_quota_us"), all);
}

}  // namespace
}  // namespace sudoku::test
