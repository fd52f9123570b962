#include "core/cores.h"

#include <sched.h>

#include <algorithm>
#include <fstream>

namespace sudoku {
namespace {

// Version 2 has the quota and its period in one file, and version 1 in two. No quota is "max" or
// -1.
long withinQuota(long cores, const std::string& folder, bool isVersion2) {
  long quota = 0;
  long period = 0;
  if (isVersion2) {
    std::ifstream(folder + "/cpu.max") >> quota >> period;
  } else if (std::ifstream(folder + "/cpu.cfs_quota_us") >> quota && quota > 0) {
    std::ifstream(folder + "/cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? std::min(cores, (quota + period - 1) / period) : cores;
}

}  // namespace

int availableCores(const std::string& root) {
  cpu_set_t allowed;
  long cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  std::ifstream groups(root + "/proc/self/cgroup");
  for (std::string id, controllers, group; std::getline(groups, id, ':') &&
                                           std::getline(groups, controllers, ':') &&
                                           std::getline(groups, group);) {
    const bool isVersion2 = controllers.empty();
    if (!isVersion2 && (',' + controllers + ',').find(",cpu,") == std::string::npos) continue;
    // The quota of any group above ours holds too.
    const std::string top = root + (isVersion2 ? "/sys/fs/cgroup" : "/sys/fs/cgroup/cpu");
    for (size_t end = 0; end != std::string::npos; end = group.find('/', end + 1)) {
      cores = withinQuota(cores, top + group.substr(0, end), isVersion2);
    }
    cores = withinQuota(cores, top + group, isVersion2);
  }
  return static_cast<int>(cores);
}

}  // namespace sudoku
