// Cells and cages, as other programs write them in a tree.
#include <cstdio>
#include <set>

#include "io/read/line_kinds.h"
#include "io/read/tree/tree.h"

namespace sudoku {
namespace {

constexpr std::string_view kHowToWriteACage =
    R"(a cage must be written like {"sum":15,"cells":["r1c1","r1c2"]})";

// Null if the object has no member of any of these names.
const Node* findMember(const Node& object, std::string_view names) {
  const auto found = std::ranges::find_if(object.children,
                                          [&](auto& child) { return isOneOf(child.name, names); });
  return found == object.children.end() ? nullptr : &*found;
}

// -1 unless it is a whole number.
int numberOf(const Node* node) {
  return node && isNumber(node->text) && node->text.size() < 6 ? std::stoi(node->text) : -1;
}

// A cell as it is written: a row and a column, or an index with the row -1.
struct WrittenCell {
  int row;
  int column;
};

// "r1c2", [0,1], {"row":0,"col":1} or 1.
std::optional<WrittenCell> cellIn(const Node& node) {
  WrittenCell cell = {numberOf(findMember(node, "row r")),
                      numberOf(findMember(node, "col column c"))};
  if (numberOf(&node) >= 0) return WrittenCell{-1, numberOf(&node)};
  if (node.kind == Node::Kind::kList && node.children.size() == 2)
    cell = {numberOf(node.children.data()), numberOf(&node.children[1])};
  if (char more = 0; node.isLeaf() && std::sscanf(lowerCase(node.text).c_str(), "r%3dc%3d%c",
                                                  &cell.row, &cell.column, &more) != 2)
    return std::nullopt;
  return std::min(cell.row, cell.column) >= 0 ? std::optional(cell) : std::nullopt;
}

// Whether the numbers count from 0 or from 1. Only one at either end of the range can show that.
int firstNumber(const std::vector<WrittenCell>& cells, int size) {
  std::set<int> numbers;
  for (const auto& [row, column] : cells) numbers.insert({row < 0 ? column : row, column});
  const bool areIndices = cells[0].row < 0;
  const int first = numbers.contains(0) ? 0 : 1;
  // An index such as 23 may also be a row and a column.
  const auto isTwoDigits = [&](int number) {
    return number % 10 - first >= 0 && number % 10 - first < size && number / 10 >= first;
  };
  require((first == 0 || numbers.contains(areIndices ? size * size : size)) &&
              !(areIndices && size < 10 && *numbers.rbegin() >= 10 &&
                std::ranges::all_of(numbers, isTwoDigits)),
          "these cages do not show how their cells are numbered; {}", kHowToWriteACage);
  return first;
}

// Whether the numbers are different cells that each touch another: by index, or as two digits.
bool isPath(const Node& list, int size) {
  std::set<int> numbers;
  for (const Node& child : list.children) numbers.insert(numberOf(&child));
  const auto touches = [&](int number) {
    const auto isThere = [&](int step) {
      return numbers.contains(number + step) || numbers.contains(number - step);
    };
    return std::ranges::any_of(std::array{1, size - 1, size, size + 1, 10, 11}, isThere);
  };
  return numbers.size() > 1 && numbers.size() == list.children.size() && *numbers.begin() >= 0 &&
         *numbers.rbegin() > size && *numbers.rbegin() <= std::max(size * size, 99) &&
         std::ranges::all_of(numbers, touches);
}

}  // namespace

std::vector<Cage> readCages(const Node& list, int size) {
  std::vector<Cage> cages;
  std::vector<WrittenCell> written;
  bool areNamed = true;
  for (const Node& cage : list.children) {
    const Node* cells = findMember(cage, "cells");
    const int sum = numberOf(findMember(cage, "sum total target"));
    require(
        sum >= 0 && cells && !cells->children.empty() && !findMember(cage, "op operation operator"),
        "{}", kHowToWriteACage);
    cages.push_back({sum, std::vector<int>(cells->children.size())});
    for (const Node& node : cells->children) {
      const std::optional<WrittenCell> cell = cellIn(node);
      require(cell && (written.empty() || (cell->row < 0) == (written[0].row < 0)), "{}",
              kHowToWriteACage);
      written.push_back(cell.value_or(WrittenCell{}));
      areNamed &= node.isLeaf() && written.back().row >= 0;
    }
  }
  require(!written.empty(), "{}", kHowToWriteACage);
  const int first = areNamed ? 1 : firstNumber(written, size);
  auto next = written.begin();
  for (Cage& cage : cages) {
    for (int& cell : cage.cells) {
      const auto [row, column] = *next++;
      cell = row < 0 ? column - first : (row - first) * size + column - first;
      require(cell >= 0 && cell < size * size &&
                  (row < 0 || (column >= first && column - first < size)),
              "cage {0} has a cell that is not from r1c1 to r{1}c{1}", &cage - cages.data() + 1,
              size);
    }
  }
  return cages;
}

bool holdsCells(const Node& list, int size) {
  const auto isCell = [&](const Node& item) {
    const std::optional<WrittenCell> cell = cellIn(item);
    return isCellName(item.text) || isCellName(item.name) ||
           (cell && cell->row >= 0 && std::max(cell->row, cell->column) <= size);
  };
  // One cell in an object may be the cursor.
  const ptrdiff_t count = std::ranges::count_if(list.children, isCell);
  if (list.kind == Node::Kind::kObject && !list.isList())
    return count > 1 || (count == 1 && isCellName(list.children[0].name));
  return list.isList() && (count > 0 || isOneOf(list.name, "cells") || isPath(list, size));
}

}  // namespace sudoku
