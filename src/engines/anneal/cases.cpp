#include "engines/anneal/cases.h"

#include <algorithm>
#include <cassert>

#include "engines/anneal/exact_cover.h"
#include "engines/filter/candidates.h"

namespace sudoku {
namespace {

using Choice = std::vector<uint32_t>;  // the candidates of one constraint

// The constraints with the fewest candidates.
std::vector<Choice> narrowestChoices(const ExactCover& cover) {
  std::vector<Choice> choices(cover.constraintCount());
  for (uint32_t candidate = 0; candidate < cover.candidateCount(); ++candidate) {
    for (const uint32_t covered : cover.constraintsOf(candidate)) {
      choices[covered].push_back(candidate);
    }
  }
  const size_t fewest = std::ranges::min_element(choices, {}, &Choice::size)->size();
  std::erase_if(choices, [&](const Choice& choice) { return choice.size() > fewest; });
  return choices;
}

class Splitter {
 public:
  Splitter(const Puzzle& puzzle, const Stop& stop) : stop_(stop), candidates_(puzzle) {}

  std::vector<Residue> run(int wanted) {
    if (candidates_.propagate()) split(wanted, 1);
    std::ranges::stable_sort(cases_, std::greater(), &Case::chance);
    std::vector<Residue> residues;
    residues.reserve(cases_.size());
    for (Case& each : cases_) residues.push_back(std::move(each.residue));
    return residues;
  }

 private:
  struct Case {
    Residue residue;
    double chance;
  };

  // The search of a case shrinks steeply with each candidate that it loses. So the best choice is
  // one whose candidates all remove many others: the product of those numbers is greatest.
  void split(int wanted, double chance) {
    Residue residue = candidates_.residueAt(candidates_.checkpoint());
    if (wanted < 2 || residue.open.empty() || stop_.reason()) {
      cases_.push_back({std::move(residue), chance});
      return;
    }
    const ExactCover cover(std::move(residue), ExactCover::kKeen);
    const std::vector<Candidate>& open = cover.residue().open;
    Choice best;
    double bestMerit = 0;
    for (const Choice& choice : narrowestChoices(cover)) {
      double merit = 1;
      for (const uint32_t candidate : choice) {
        const std::optional<size_t> removals = removalsAfter(open[candidate]);
        if (!removals && !candidates_.forbid(open[candidate])) return;
        merit *= static_cast<double>(removals.value_or(0));
      }
      if (merit <= bestMerit) continue;
      best = choice;
      bestMerit = merit;
    }
    if (best.empty()) split(wanted, chance);  // each has lost a candidate meanwhile
    const size_t checkpoint = candidates_.checkpoint();
    for (const uint32_t candidate : best) {
      if (candidates_.place(open[candidate])) {
        split(wanted / static_cast<int>(best.size()), chance * cover.chanceOf(candidate));
      }
      candidates_.undoTo(checkpoint);
    }
  }

  // Nothing if placing it leads to a contradiction.
  std::optional<size_t> removalsAfter(Candidate candidate) {
    const size_t checkpoint = candidates_.checkpoint();
    const bool isAlive = candidates_.place(candidate);
    const size_t removals = candidates_.checkpoint() - checkpoint;
    candidates_.undoTo(checkpoint);
    return isAlive ? std::optional(removals) : std::nullopt;
  }

  const Stop& stop_;
  Candidates<NarrowDigitSet> candidates_;
  std::vector<Case> cases_;
};

}  // namespace

std::vector<Residue> likelyCases(const Puzzle& puzzle, int wanted, const Stop& stop) {
  assert(puzzle.givens.size() <= NarrowDigitSet::kCapacity);
  return Splitter(puzzle, stop).run(wanted);
}

}  // namespace sudoku
