#include "cli/reasons.h"

#include "base/formatted.h"
#include "base/joined.h"
#include "cli/messages.h"
#include "cli/wrong_marks.h"
#include "grid/names.h"

namespace sudoku {
namespace {

using Lines = std::vector<std::string>;

constexpr size_t kMostWays = 3;
constexpr const char* kCutShort = "There was no time to try everything.";

// The givens whose removal gives a solution, each with the digits that would give just one.
Lines describeGivens(const Puzzle& puzzle, const std::vector<Repair>& repairs,
                     std::string_view symbols) {
  Lines lines;
  Lines vague;
  for (int cell = 0; cell < puzzle.givens.cellCount(); ++cell) {
    Lines ways;
    bool isSuspect = false;
    for (const Repair& repair : repairs) {
      Grid changed = puzzle.givens;
      changed[cell] = repair.mended[cell];
      if (repair.cell != cell || changed != repair.mended) continue;
      isSuspect = true;
      if (repair.isUnique)
        ways.push_back(changed[cell] == kBlank
                           ? "removing it"
                           : "changing it to " + digitName(changed[cell], symbols));
    }
    const std::string name = cellName(puzzle.shape(), cell);
    if (!ways.empty())
      lines.push_back(formatted("{} is {}: {} gives one solution.", name,
                                digitName(puzzle.givens[cell], symbols), joined(ways, " or ")));
    if (isSuspect && ways.empty()) vague.push_back(name);
  }
  if (!vague.empty())
    lines.push_back(formatted("Removing one of these gives several: {}.", joined(vague, " ")));
  return lines;
}

Lines reasonsForNone(const Puzzle& puzzle, std::string_view symbols, const Limits& limits) {
  Lines lines;
  if (const auto clash = firstClash(puzzle))
    lines.push_back(describeClash(puzzle, *clash, symbols) + '.');
  for (const std::string& cause : {describeCageTotal(puzzle), describeWrongMarks(puzzle)}) {
    if (!cause.empty())
      lines.push_back(static_cast<char>(cause[0] == 't' ? 'T' : cause[0]) + cause.substr(1) + '.');
  }
  const Findings<ClueRepair> clues = findClueRepairs(puzzle, limits);
  const Findings<Repair> givens = findRepairs(puzzle, limits);
  const size_t causes = lines.size();
  for (const Lines& more :
       {describeClueRepairs(puzzle, clues.items), describeGivens(puzzle, givens.items, symbols)})
    lines.insert(lines.end(), more.begin(), more.end());
  if (!clues.isWhole || !givens.isWhole) {
    lines.emplace_back(kCutShort);
  } else if (lines.size() == causes) {
    lines.emplace_back("No single given or clue is to blame: removing any one leaves no solution.");
  }
  return lines;
}

Lines reasonsForSeveral(const Puzzle& puzzle, const Grid& solution, std::string_view symbols,
                        const Limits& limits) {
  const auto [candidates, isWhole] = findTrueCandidates(puzzle, solution, limits);
  Lines lines = {""};
  for (int cell = 0; cell < solution.cellCount(); ++cell) {
    Lines digits;
    for (const Digit digit : candidates[cell]) digits.push_back(digitName(digit, symbols));
    if (digits.size() > 1)
      lines.push_back(
          formatted("{} may be {}", cellName(puzzle.shape(), cell), joined(digits, " ")));
  }
  lines[0] = formatted("{}{} cells are left open:", isWhole ? "" : "At least ", lines.size() - 1);
  if (!isWhole) lines.emplace_back(kCutShort);
  return lines;
}

Lines reasonsForOne(const Puzzle& puzzle, const Limits& limits) {
  const Findings<int> givens = findNeedlessGivens(puzzle, limits);
  const Findings<int> clues = findNeedlessClues(puzzle, limits);
  Lines lines;
  Lines names;
  for (const int cell : givens.items) names.push_back(cellName(puzzle.shape(), cell));
  if (!names.empty())
    lines.push_back(formatted("Needless givens, each by itself: {}", joined(names, " ")));
  for (const int index : clues.items)
    lines.push_back("A needless clue: " +
                    lineOf(puzzle.rules()->variant().clues[index], puzzle.shape()));
  if (!givens.isWhole || !clues.isWhole) lines.emplace_back(kCutShort);
  if (lines.empty())
    lines.emplace_back(puzzle.hasClassicRules() ? "Every given is needed."
                                                : "Every given and clue is needed.");
  return lines;
}

}  // namespace

Lines describeClueRepairs(const Puzzle& puzzle, const std::vector<ClueRepair>& repairs) {
  Lines lines;
  std::vector<size_t> described;
  for (const ClueRepair& repair : repairs) {
    if (std::ranges::count(described, repair.clue) > 0) continue;
    described.push_back(repair.clue);
    Lines ways;
    for (const ClueRepair& way : repairs) {
      if (way.clue != repair.clue || way.isUnique != repair.isUnique || ways.size() == kMostWays)
        continue;
      Lines numbers;
      for (const int number : way.changed ? way.changed->numbers : std::vector<int>())
        numbers.push_back(std::to_string(number));
      ways.push_back(way.changed ? "changing it to " + joined(numbers, " ") : "removing it");
    }
    lines.push_back(formatted("{}: {} gives {}.",
                              lineOf(puzzle.rules()->variant().clues[repair.clue], puzzle.shape()),
                              joined(ways, " or "), repair.isUnique ? "one solution" : "several"));
  }
  return lines;
}

Lines reasonsFor(const Puzzle& puzzle, const Outcome& outcome, std::string_view symbols,
                 const Limits& limits) {
  if (!outcome.isKnown()) return {};
  if (outcome.solutions == 0) return reasonsForNone(puzzle, symbols, limits);
  return outcome.solutions > 1 ? reasonsForSeveral(puzzle, outcome.solution, symbols, limits)
                               : reasonsForOne(puzzle, limits);
}

}  // namespace sudoku
