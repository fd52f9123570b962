#include "base/text.h"
#include "rules/rule.h"

namespace sudoku {

extern const Rule kRisingDiagonal, kFallingDiagonal, kDisjoint, kExtraRegion, kAntiKnight,
    kAntiKing, kNonConsecutive, kStrictWhite, kStrictBlack, kX, kV, kStrictXV, kArrow,
    kLittleKiller, kSandwich, kThermo, kWhisper, kRenban, kPalindrome, kClone, kOdd, kEven, kDigits,
    kQuadruple, kGreater, kMinimum, kMaximum, kBetween;

std::span<const Rule* const> allRules() {
  static constexpr const Rule* kRules[] = {
      &kDiagonals,   &kWindoku,    &kRisingDiagonal, &kFallingDiagonal, &kDisjoint,
      &kExtraRegion, &kAntiKnight, &kAntiKing,       &kNonConsecutive,  &kCage,
      &kExtraCage,   &kWhiteDot,   &kBlackDot,       &kStrictWhite,     &kStrictBlack,
      &kX,           &kV,          &kStrictXV,       &kArrow,           &kLittleKiller,
      &kSandwich,    &kThermo,     &kWhisper,        &kRenban,          &kPalindrome,
      &kClone,       &kOdd,        &kEven,           &kDigits,          &kQuadruple,
      &kGreater,     &kMinimum,    &kMaximum,        &kBetween};
  return kRules;
}

const Rule* findRule(std::string_view name, bool withCells) {
  const auto found = std::ranges::find_if(allRules(), [&](const Rule* rule) {
    return rule->needsCells() == withCells &&
           (isOneOf(name, rule->name) || isOneOf(name, rule->aliases));
  });
  return found == allRules().end() ? nullptr : *found;
}

}  // namespace sudoku
