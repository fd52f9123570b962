// Searches that take turns at one puzzle. Each keeps a time of its own, which counts work and not
// seconds, and the solution that is found at the earliest such time wins. Threads take whichever
// turns are next, side by side, so they change how soon the winner is known and never who it is.
//
//   time         0         10        20        30
//   annealer 0   |-|-|-|-|-|---|---|---|---|--*         a thread may find this solution first,
//   annealer 1               |---|---|---|---|---|
//   sat                |-----|-------|----*             but this one wins
#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "engines/engine.h"

namespace sudoku {

// What a runner does, and its times, must depend on nothing but the puzzle.
class Runner {
 public:
  virtual ~Runner() = default;

  // When its next turn begins, or when it finished.
  virtual uint64_t time() const = 0;

  // Has an outcome if the runner has finished.
  virtual std::optional<Outcome> takeTurn() = 0;
};

// It belongs to one thread, and starts helpers from the crew by itself.
class Race {
 public:
  // Both must outlive it.
  Race(const Stop& stop, const Crew& crew) : stop_(stop), crew_(crew) {}

  // A finder may miss solutions. The provers of one run search everything between them.
  enum class Role : uint8_t { kFinder, kProver };
  void enter(std::unique_ptr<Runner> runner, Role role);

  // Runs until `end`, or until the last prover has finished. Without a winner, the outcome is that
  // of the provers; if there were none, it has stalled. The finders stay for the next run.
  Outcome runUntil(uint64_t end);

  // For a long turn, on any thread: whether a solution at this time would come too late.
  bool isOverAt(uint64_t time) const { return time > timeToBeat_ || stop_.reason(); }

 private:
  struct Entry {
    std::unique_ptr<Runner> runner;
    Role role;
    uint64_t time;  // the runner's, which cannot be asked while it is busy
    bool isBusy = false;
    std::optional<Outcome> outcome = {};
  };
  using Lock = std::unique_lock<std::mutex>;

  void work(bool isHelper);
  Entry* nextTurn();
  bool isSettled() const;
  void takeTurn(Entry& entry, Lock& lock);
  void noteFinish(const Entry& entry);
  void callHelpers();
  std::optional<Outcome> outcomeOfProvers() const;

  const Stop& stop_;
  const Crew& crew_;
  std::vector<std::thread> helpers_;
  std::atomic<uint64_t> timeToBeat_ = kNoLimit;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Entry> entries_;
  uint64_t end_ = 0;  // no turn begins after it
  std::optional<Ending> limitReached_;
  std::exception_ptr failure_;
};

}  // namespace sudoku
