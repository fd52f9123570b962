// What the name of a CSV column, a JSON key or an XML element says that it holds. Case is ignored.
#pragma once

#include <initializer_list>
#include <string_view>

namespace sudoku {

// `names` are in lower case.
bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names);

bool namesPuzzle(std::string_view name);
bool namesSolution(std::string_view name);
bool namesRegions(std::string_view name);
bool namesCages(std::string_view name);
// Regions, cages or pencil marks.
bool namesRules(std::string_view name);

}  // namespace sudoku
