#pragma once

#include <string>
#include <string_view>

#include "logic/step.h"

namespace sudoku::logic {

// Steps in plain words. Lists come out as "1, 4 and 7", with the conjunction given.
class Words {
 public:
  // `symbols` are the puzzle's own digit signs, or empty for the usual ones.
  explicit Words(std::string_view symbols = {}) : symbols_(symbols) {}

  // The technique, the reason, and what is placed or removed.
  std::string sentence(const Step& step) const;

  std::string digits(Mask digits, std::string_view conjunction = "and") const;
  std::string cells(CellSet cells, std::string_view conjunction = "and") const;
  std::string units(Mask units) const;

  std::string claim(const Claim& claim) const;

  // "if r1c1 is not 5, then r1c7 is 5, so r3c9 is not 5, so ..."
  std::string chain(const Chain& chain) const;

 private:
  std::string effect(const Step& step) const;

  std::string_view symbols_;
};

}  // namespace sudoku::logic
