// JSON Lines: an object a record, with the size and the puzzle first and any statistics last.
#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>

#include "io/format.h"
#include "logic/rate.h"

namespace sudoku {

// For the records that come by the million, as text: `members` are such as `"count":4`.
void writeJsonRecord(const Answer& answer, std::string_view members, std::string& out);

void writeMarkingJson(const Answer& answer, std::string_view verdict, const std::set<int>& cells,
                      std::string& out);

// Without a solution in the answer, their members are null.
void writeGradeJson(const Answer& answer, logic::Grade grade, std::string& out);
void writeStepsJson(const Answer& answer, std::span<const logic::Step> steps, std::string& out);

}  // namespace sudoku
