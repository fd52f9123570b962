// The race's rules, with runners that follow a script.
#include "engines/anneal/race.h"

#include <gtest/gtest.h>

#include <future>

#include "support/grids.h"

namespace sudoku::test {
namespace {

using enum Race::Role;

// Its turns take one unit of time each, from 10 on. It solves the puzzle if `ending` is kEnough.
class Scripted final : public Runner {
 public:
  Scripted(std::string_view name, uint64_t finish, Ending ending, std::function<void()> atFinish)
      : name_(name), finish_(finish), ending_(ending), atFinish_(std::move(atFinish)) {}

  uint64_t time() const override { return time_; }

  std::optional<Outcome> takeTurn() override {
    if (time_ < finish_) {
      ++time_;
      return std::nullopt;
    }
    if (atFinish_) atFinish_();
    Outcome outcome;
    outcome.engine = name_;
    outcome.ending = ending_;
    outcome.solutions = ending_ == Ending::kEnough ? 1 : 0;
    outcome.effort = Effort{finish_, 0};
    return outcome;
  }

 private:
  std::string_view name_;
  uint64_t finish_;
  Ending ending_;
  std::function<void()> atFinish_;
  uint64_t time_ = 10;
};

std::unique_ptr<Runner> runner(std::string_view name, uint64_t finish, Ending ending,
                               std::function<void()> atFinish = {}) {
  return std::make_unique<Scripted>(name, finish, ending, std::move(atFinish));
}

const Stop kNoStop;

TEST(Threads, TheEarliestRunnerWinsThoughALaterOneIsDoneFirst) {
  std::promise<void> laterIsDone;
  const Crew crew = {2};
  Race race(kNoStop, crew);
  race.enter(runner("later", 25, Ending::kEnough, [&] { laterIsDone.set_value(); }), kFinder);
  race.enter(runner("earlier", 20, Ending::kEnough, [&] { laterIsDone.get_future().wait(); }),
             kFinder);
  EXPECT_EQ(race.runUntil(kNoLimit).engine, "earlier");
}

TEST(Threads, ARaceEndsAsItsScriptSays) {
  Random random(1);
  std::set<Ending> endings;
  for (int round = 0; round < 200; ++round) {
    const Crew crew = {1 + round % 4};
    Race race(kNoStop, crew);
    const auto someTime = [&] { return 10 + random() % 8; };
    const std::array<uint64_t, 4> times = {someTime(), someTime(), someTime(), someTime()};
    const bool isSolvable = random() % 2 == 0;
    const bool hasMemory = !isSolvable && random() % 2 == 0;
    const Ending found = isSolvable ? Ending::kEnough : Ending::kStalled;
    race.enter(runner("a", times[0], found), kFinder);
    race.enter(runner("b", times[1], found), kFinder);
    race.enter(runner("c", times[2], Ending::kExhausted), kProver);
    race.enter(runner("d", times[3], hasMemory ? Ending::kExhausted : Ending::kMemoryLimit),
               kProver);

    Outcome outcome = race.runUntil(kNoLimit);
    endings.insert(outcome.ending);
    if (!isSolvable || std::min(times[0], times[1]) > std::max(times[2], times[3])) {
      ASSERT_EQ(outcome.ending, hasMemory ? Ending::kExhausted : Ending::kMemoryLimit) << round;
      EXPECT_EQ(outcome.effort.value().guesses, times[2] + times[3]);
      if (!isSolvable) continue;
      outcome = race.runUntil(100);
    }
    ASSERT_EQ(outcome.engine, times[0] <= times[1] ? "a" : "b") << round;
  }
  EXPECT_EQ(endings.size(), 3);
}

TEST(Threads, ARacePassesOnWhatARunnerThrows) {
  const Crew crew = {3};
  Race race(kNoStop, crew);
  race.enter(runner("endless", kNoLimit, Ending::kStalled), kFinder);
  race.enter(runner("failing", 50, Ending::kStalled, [] { throw std::bad_alloc(); }), kFinder);
  EXPECT_THROW(race.runUntil(kNoLimit), std::bad_alloc);
}

}  // namespace
}  // namespace sudoku::test
