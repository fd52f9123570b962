// Tables whose rows have a `name`: engines, formats, commands, levels and symmetries.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

namespace sudoku {

// Null if no row has that name.
template <class Row>
const Row* findByName(std::span<const Row> table, std::string_view name) {
  const auto found = std::ranges::find(table, name, &Row::name);
  return found == table.end() ? nullptr : &*found;
}

std::string namesIn(const auto& table, std::string_view separator) {
  std::string names;
  for (const auto& row : table) names.append(names.empty() ? "" : separator).append(row.name);
  return names;
}

}  // namespace sudoku
