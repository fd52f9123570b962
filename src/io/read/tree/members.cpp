// The members of an object other than its puzzle. Each is applied, is a remark, or is reported as
// unread; none that could be a rule is passed over.
#include <set>

#include "io/read/line_kinds.h"
#include "io/read/notations/notations.h"
#include "io/read/rows/rows.h"
#include "io/read/tree/tree.h"

namespace sudoku {
namespace {

constexpr std::string_view kRegionNames = "regions areas";
constexpr std::string_view kCageNames = "cages killercages killercage";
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

// A sign or a number for each cell: packed, split by commas, or in a list, perhaps of rows.
Cells regionsIn(const Node& node) {
  Cells cells;
  for (const Node& child : node.children) {
    const bool isCell =
        child.isLeaf() && (child.kind == Node::Kind::kLiteral ||
                           child.text.size() < std::min<size_t>(4, node.children.size()));
    append(cells, isCell ? Cells{cellOf(child.text)} : regionsIn(child));
  }
  if (!node.isLeaf()) return cells;
  if (contains(node.text, ',')) return cellPerWord(splitWords(node.text, ", \n"));
  for (const std::string_view word : splitWords(node.text, " \t\n"))
    append(cells, cellPerSign(word));
  return cells;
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

bool holdsCells(const Node& list, int size) {
  const auto isCell = [&](const Node& item) {
    const std::optional<WrittenCell> cell = cellIn(item);
    return cell && cell->row >= 0 && std::max(cell->row, cell->column) <= size;
  };
  return list.isList() && (isOneOf(list.name, "cells") || isPath(list, size) ||
                           std::ranges::any_of(list.children, isCell));
}

// Whether it has a value for each cell, or between each two, and is no grid of digits.
bool holdsTable(const Node& node, int size, const ReadOptions& options) {
  const std::optional<Row> flat = rowOfNode(node, options);
  if (flat) return std::ssize(flat->likeliest()) == size * size && size > 3;
  std::vector<Row> rows;
  for (const Node& child : node.children) {
    if (std::optional<Row> row = rowOfNode(child, options)) rows.push_back(std::move(*row));
  }
  return std::ssize(rows) >= std::max(2, size - 1) && std::ssize(rows[0].likeliest()) >= size - 1 &&
         readTable(rows, options);
}

// Throws Refusal. `outer` is the outermost member, whose name a message gives.
void addMember(const Node& node, const Node& outer, int size, const ReadOptions& options,
               Entry& entry) {
  const Place place = {node.line};
  const bool isShort = node.isLeaf() && std::ssize(node.text) < std::min(16, size * size);
  const auto addUnread = [&](std::string_view what) {
    entry.push_back(
        {Role::kUnread,
         place,
         {},
         formatted("this has rules in a form that is not read: {} {}", excerpt(outer.name), what)});
  };
  if (namesPlay(node.name) || (node.text.empty() && node.children.empty())) return;
  if (isOneOf(node.name, kCageNames) && (!node.isLeaf() || node.text.size() > 5)) {
    entry.push_back(
        {.role = Role::kRules, .place = place, .rules = {.cages = readCages(node, size)}});
  } else if (isOneOf(node.name, kRegionNames) && !isShort) {
    entry.push_back({Role::kRegions, place, regionsIn(node)});
  } else if (isOneOf(node.name, "candidates") && !isShort) {
    if (!node.isLeaf()) return addUnread("is not a string");
    entry.push_back({Role::kMarks, place, marksInSigns(cellPerSign(node.text))});
    require(entry.back().cells.size() == kClassic.cellCount(),
            "\"candidates\" must be 729 signs, with each digit in its own place or a dot");
  } else if (node.isLeaf()) {
    if (listsCells(node.text)) return addUnread("holds cells");
    if (size > 4 && !isShort && holdsTable(node, size, options)) return addUnread("is a table");
    // Within a list of rules, a rule may be a word, a name in an object, or a key that is true.
    const bool isTrue = node.text == "true";
    const bool isListed = namesRuleList(outer.name) &&
                          (isTrue || node.name.empty() || isOneOf(node.name, "name type"));
    const Title title = isListed ? readSetting(outer.name, isTrue ? node.name : node.text)
                        : node.name.empty() ? readTitle(node.text)
                                            : readSetting(node.name, node.text);
    if (title.statesRules() || (isTrue && !node.name.empty()))
      entry.push_back(
          titleAt(placeOf(node.line, formatted("{}: {}", node.name, node.text)), title));
  } else if (holdsCells(node, size)) {
    addUnread("holds cells");
  } else if (holdsTable(node, size, options)) {
    addUnread("is a table, as of dots or sums");
  } else {
    const Title title = node.name.size() > 1 ? readSetting(node.name, "true") : Title();
    if (title.statesRules())
      entry.push_back(
          {Role::kUnread,
           place,
           {},
           formatted("this has rules in a form that is not read: {}", excerpt(node.name))});
    for (const Node& child : node.children)
      addMember(child, outer.name.empty() || namesRuleList(child.name) ? child : outer, size,
                options, entry);
  }
}

}  // namespace

bool namesPuzzle(std::string_view name) {
  return isOneOf(
      name, "puzzle puzzles quiz quizzes question grid board unsolved game mission problem sudoku");
}

bool namesSolution(std::string_view name) {
  const std::string lower = lowerCase(name);
  return contains(lower, "solution") || contains(lower, "answer") || lower.starts_with("solved");
}

bool namesRules(std::string_view name) {
  return isOneOf(name, kRegionNames) || isOneOf(name, kCageNames) || isOneOf(name, "candidates");
}

bool namesPlay(std::string_view name) {
  return isOneOf(name,
                 "stats steps moves hints history techniques notes errors mask fixed editable "
                 "blanks holes empty_cells emptycells");
}

Entry readMember(const Node& node, int size, const ReadOptions& options) {
  Entry entry;
  try {
    addMember(node, node, size, options, entry);
  } catch (const Refusal& refusal) {
    return {faultAt({node.line}, refusal.cause)};
  }
  return entry;
}

}  // namespace sudoku
