#include "logic/words.h"

#include <cctype>

#include "base/formatted.h"
#include "base/joined.h"
#include "grid/names.h"
#include "logic/links.h"

namespace sudoku::logic {
namespace {

template <class Set>
std::string listed(Set set, std::string_view conjunction, const auto& nameOf) {
  std::string text;
  for (; set != 0; set = withoutLowest(set)) {
    if (!text.empty()) text += isSingle(set) ? formatted(" {} ", conjunction) : ", ";
    text += nameOf(lowest(set));
  }
  return text;
}

}  // namespace

std::string Words::digits(Mask digits, std::string_view conjunction) const {
  return listed(digits, conjunction,
                [&](int digit) { return digitName(digitAt(digit), symbols_); });
}

std::string Words::cells(CellSet cells, std::string_view conjunction) const {
  return listed(cells, conjunction, [](int cell) { return cellName(kClassic, cell); });
}

std::string Words::units(Mask units) const {
  return listed(units, "and", [](int unit) { return unitName(kClassic, unit); });
}

std::string Words::claim(const Claim& claim) const {
  const std::string digit = digits(bit(claim.digit));
  if (claim.holds) return formatted("{} is {}", cells(claim.cells, "or"), digit);
  return formatted("{} {} not {}", cells(claim.cells), isSingle(claim.cells) ? "is" : "are", digit);
}

std::string Words::cellsWithCandidates(const Step& step, CellSet cells) const {
  return listed(cells, "and", [&](int cell) {
    return formatted("{} ({})", cellName(kClassic, cell),
                     digits(step.before->candidates(cell), "or"));
  });
}

std::string Words::chain(const Step& step, const Chain& chain) const {
  const std::vector<Link> links = linksOf(chain, *step.before);
  bool isStraight = true;
  for (int at = 1; at < std::ssize(links); ++at)
    isStraight &= links[at].causes == std::vector{at - 1};
  std::string text = "if " + claim(links.front().claim);
  for (size_t at = 1; at < links.size(); ++at) {
    const auto& [said, unit, causes] = links[at];
    const bool isInCell = unit == Link::kInCell;
    std::string why;
    if (said.holds) {
      why = isInCell ? "its last candidate" : "last place in " + units(bit(unit));
    } else if (const Claim& cause = links[causes.at(0)].claim; isInCell) {
      why = "it is " + digits(bit(cause.digit));
    } else {
      why = formatted("{} has it in {}", units(bit(unit)), cells(cause.cells, "or"));
    }
    const std::string_view joint = at == 1      ? (isStraight ? "then " : "then in turn ")
                                   : isStraight ? "so "
                                                : "";
    text += formatted(", {}{} ({})", joint, claim(said), why);
  }
  return text;
}

std::string Words::effect(const Step& step) const {
  if (step.placement) {
    return formatted("place {} in {}", digits(bit(step.placement->digit)),
                     cellName(kClassic, step.placement->cell));
  }
  // Each cell is named once, together with those that lose the same digits.
  std::vector<std::pair<Mask, CellSet>> groups;
  for (int cell = 0; cell < kCells; ++cell) {
    Mask lost = 0;
    for (int digit = 0; digit < kSize; ++digit)
      lost |= (step.removals[digit] & cellBit(cell)) != 0 ? bit(digit) : 0;
    if (lost == 0) continue;
    const auto same = std::ranges::find(groups, lost, &std::pair<Mask, CellSet>::first);
    (same == groups.end() ? groups.emplace_back(lost, 0) : *same).second |= cellBit(cell);
  }
  std::vector<std::string> parts;
  parts.reserve(groups.size());
  for (const auto& [lost, from] : groups)
    parts.push_back(formatted("{} from {}", digits(lost), cells(from)));
  return formatted("remove {}", joined(parts, ", and "));
}

std::string Words::sentence(const Step& step) const {
  std::string text =
      formatted("{}: {}; {}.", step.technique, step.reason(step, *this), effect(step));
  text[0] = static_cast<char>(std::toupper(text[0]));
  return text;
}

}  // namespace sudoku::logic
