// Cells and cages, as other programs write them in a tree.
#include <set>

#include "io/read/tree/tree.h"

namespace sudoku {
namespace {

// -1 unless it is a whole number.
int numberOf(const Node* node) {
  return node && isNumber(node->text) && node->text.size() < 6 ? std::stoi(node->text) : -1;
}

// The row and column of "r1c2", [0,1] or {"row":0,"col":1}, or a lone index. Else nothing.
std::vector<int> numbersOfCell(const Node& node) {
  std::vector<int> numbers = {numberOf(node.find("row r")), numberOf(node.find("col column c"))};
  if (node.kind == Node::Kind::kList && node.children.size() == 2)
    numbers = {numberOf(node.children.data()), numberOf(&node.children[1])};
  if (node.isLeaf()) numbers = {numberOf(&node)};
  if (R"([Rr]\d{1,3}[Cc]\d{1,3})"_re.matches(node.text))
    numbers = {std::stoi(&node.text[1]), std::stoi(&node.text[node.text.find_first_of("Cc") + 1])};
  return std::ranges::min(numbers) < 0 ? std::vector<int>() : numbers;
}

// Whether the numbers are different cells that each touch another: by index, or as two digits.
bool isPath(const Node& list, int size) {
  std::set<int> numbers;
  for (const Node& child : list.children) numbers.insert(numberOf(&child));
  const auto touches = [&](int number) {
    const auto has = [&](int step) {
      return numbers.count(number + step) + numbers.count(number - step);
    };
    return number >= 0 && any_of(std::array{1, size - 1, size, size + 1, 10, 11}, has);
  };
  const int last =
      numbers.size() > 2 && numbers.size() == list.children.size() ? *numbers.rbegin() : 0;
  return last > size && last <= std::max(size * size, 99) && std::ssize(numbers) <= size &&
         all_of(numbers, touches);
}

}  // namespace

std::vector<Cage> readCages(const Node& list, int size) {
  constexpr std::string_view kHow =
      R"(a cage must be written like {"sum":15,"cells":["r1c1","r1c2"]})";
  std::vector<Cage> cages;
  std::set<int> numbers;
  std::set<size_t> lengths;  // 1 for indices
  bool areNamed = true;
  for (const Node& cage : list.children) {
    cages.push_back({numberOf(cage.find("sum total target")), {}});
    require(cages.back().sum >= 0 && cage.find("cells") && !cage.find("op operation operator"),
            "{}", kHow);
    for (const Node& cell : cage.find("cells")->children) {
      const std::vector<int> written = numbersOfCell(cell);
      numbers.insert(written.begin(), written.end());
      lengths.insert(written.size());
      areNamed &= cell.isLeaf() && written.size() == 2;
    }
  }
  require(lengths.size() == 1 && !numbers.empty(), "{}", kHow);
  // Only a number at either end of the range shows whether they count from 0 or from 1. And an
  // index such as 23 may also be a row and a column.
  const int range = lengths.contains(1) ? size * size : size;
  const int first = numbers.contains(0) && !areNamed ? 0 : 1;
  const auto isPair = [&](int number) {
    return number % 10 >= first && number % 10 < first + size && number / 10 >= first;
  };
  const bool mayBePairs =
      range > size && size < 10 && *numbers.rbegin() >= 10 && all_of(numbers, isPair);
  require((areNamed || first == 0 || numbers.contains(range)) && !mayBePairs,
          "these cages do not show how their cells are numbered; {}", kHow);
  require(*numbers.begin() >= first && *numbers.rbegin() < first + range,
          "a cage has a cell that is not from r1c1 to r{0}c{0}", size);
  for (size_t at = 0; at < cages.size(); ++at) {
    for (const Node& cell : list.children[at].find("cells")->children) {
      int& index = cages[at].cells.emplace_back();
      for (const int number : numbersOfCell(cell)) index = index * size + number - first;
    }
  }
  return cages;
}

bool holdsCells(const Node& list, int size) {
  const Pattern& cellName = R"([A-I]\d|[Rr]\d+[Cc]\d+)"_re;
  const ptrdiff_t cells = count_if(list.children, [&](const Node& item) {
    const std::vector<int> numbers = numbersOfCell(item);
    return cellName.matches(item.text) || cellName.matches(item.name) ||
           (numbers.size() == 2 && std::ranges::max(numbers) <= size);
  });
  // One cell in an object may be the cursor.
  if (!list.isList()) return cells > 1 || (cells == 1 && cellName.matches(list.children[0].name));
  return cells > 0 || isOneOf(list.name, "cells") || isPath(list, size);
}

}  // namespace sudoku
