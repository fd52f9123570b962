#include "logic/words.h"

#include <cctype>

#include "base/formatted.h"
#include "base/joined.h"
#include "grid/names.h"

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

std::string Words::chain(const Chain& chain) const {
  std::string text;
  for (size_t i = 0; i < chain.size(); ++i) {
    text.append(i == 0 ? "if " : i == 1 ? ", then " : ", so ").append(claim(chain[i]));
  }
  return text;
}

std::string Words::effect(const Step& step) const {
  if (step.placement) {
    return formatted("place {} in {}", digits(bit(step.placement->digit)),
                     cellName(kClassic, step.placement->cell));
  }
  std::vector<std::string> parts;
  for (int digit = 0; digit < kSize; ++digit) {
    if (step.removals[digit] == 0) continue;
    parts.push_back(formatted("{} from {}", digits(bit(digit)), cells(step.removals[digit])));
  }
  return formatted("remove {}", joined(parts, ", and "));
}

std::string Words::sentence(const Step& step) const {
  std::string text =
      formatted("{}: {}; {}.", step.technique, step.reason(step, *this), effect(step));
  text[0] = static_cast<char>(std::toupper(text[0]));
  return text;
}

}  // namespace sudoku::logic
