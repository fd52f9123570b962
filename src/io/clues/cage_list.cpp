#include <numeric>
#include <set>

#include "io/clues/clues.h"

namespace sudoku {
namespace {

using Numbers = std::vector<int>;

// One way in which a line may write a cage.
struct Style {
  bool sumIsLast;
  size_t skipped;  // numbers that are neither the sum nor a cell: one before it, or one after it
  bool skipsFirst;
  enum { kRowAndColumn, kTwoDigits, kIndex } cell;
  int origin;
};

// Empty unless the lines, read in this style, put each cell of the grid in just one cage.
std::vector<Clue> tiling(const std::vector<Numbers>& lines, Style style, int size) {
  const size_t step = style.cell == Style::kRowAndColumn ? 2 : 1;
  std::vector<Clue> cages;
  std::set<int> caged;
  for (Numbers line : lines) {
    if (line.size() < 1 + style.skipped + step || (line.size() - 1 - style.skipped) % step != 0)
      return {};
    if (style.sumIsLast)
      std::rotate(line.begin() + (style.skipsFirst ? 1 : 0), line.end() - 1, line.end());
    Clue& cage = cages.emplace_back(Clue{&kCage, {line[style.skipsFirst ? 1 : 0]}});
    for (size_t at = 1 + style.skipped; at < line.size(); at += step) {
      int row = (step == 2 ? line[at] : line[at] / 10) - style.origin;
      int column = (step == 2 ? line[at + 1] : line[at] % 10) - style.origin;
      if (style.cell == Style::kIndex)
        std::tie(row, column) =
            std::pair((line[at] - style.origin) / size, (line[at] - style.origin) % size);
      if (std::min(row, column) < 0 || std::max(row, column) >= size ||
          !caged.insert(row * size + column).second)
        return {};
      cage.cells.push_back(row * size + column);
    }
    // A number after the sum counts the cells.
    if (style.skipped > 0 && !style.skipsFirst && line[1] != std::ssize(cage.cells)) return {};
  }
  return std::ssize(caged) == size * size ? cages : std::vector<Clue>();
}

// A long number is cells of two digits each, as in "S15 111221".
Numbers numbersInLine(std::string_view line) {
  Numbers numbers;
  for (const std::string_view word : R"(\d+)"_re.allIn(line)) {
    const size_t length = word.size() > 3 ? 2 : word.size();
    for (size_t at = 0; at < word.size(); at += length)
      numbers.push_back(std::stoi(std::string(word.substr(at, length))));
  }
  return numbers;
}

void appendLeaves(const Node& node, std::string& text) {
  text.append(node.text) += ' ';
  for (const Node& child : node.children) appendLeaves(child, text);
}

// {"sum":15,"cells":[...]}, with the cells in any one form.
std::vector<Clue> readCageObjects(const Node& list, int size) {
  const char* kHow = R"(a cage must be written like {"sum":15,"cells":["r1c1","r1c2"]})";
  std::vector<Clue> cages;
  std::set<int> numbers;
  std::set<size_t> lengths;  // 1 for indices
  bool areNamed = true;
  for (const Node& cage : list.children) {
    const int sum = numberOf(cage.find("sum total target value"));
    require(sum >= 0 && cage.find("cells") && !cage.find("op operation operator"), "{}", kHow);
    require(!cage.find("cells")->children.empty(), "a cage has no cells");
    cages.push_back({&kCage, {sum}});
    for (const Node& cell : cage.find("cells")->children) {
      const Numbers written = numbersOfCell(cell);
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

}  // namespace

int numberOf(const Node* node) {
  return node && isNumber(node->text) && node->text.size() < 6 ? std::stoi(node->text) : -1;
}

std::vector<int> numbersOfCell(const Node& node) {
  Numbers numbers = {numberOf(node.find("row r")), numberOf(node.find("col column c"))};
  if (node.kind == Node::Kind::kList && node.children.size() == 2)
    numbers = {numberOf(node.children.data()), numberOf(&node.children[1])};
  if (node.isLeaf()) numbers = {numberOf(&node)};
  if (R"([Rr]\d{1,3}[Cc]\d{1,3})"_re.matches(node.text)) numbers = numbersInLine(node.text);
  return std::ranges::min(numbers) < 0 ? Numbers() : numbers;
}

// Coordinates are taken for a row and then a column. Cells such as B1, x and y do not show which is
// which.
std::optional<Piece> readCageList(std::string_view text, const Place& place) {
  if (text.size() > 100'000 || R"((?i)\b([a-bd-qt-z]\d|[xy])\b|[*/<>])"_re.isIn(text))
    return std::nullopt;
  std::vector<Numbers> lines;
  for (const std::string_view line : splitWords(text, count(text, '\n') > 1 ? "\n" : ";\n")) {
    if (Numbers numbers = numbersInLine(line); numbers.size() > 1)
      lines.push_back(std::move(numbers));
  }
  std::vector<Piece> found;
  for (const auto& [skipped, skipsFirst] : {std::pair(0U, false), {1U, false}, {1U, true}}) {
    for (int way = 0; way < 12 && lines.size() > 3; ++way) {
      const Style style = {way % 2 == 1, skipped, skipsFirst,
                           static_cast<decltype(Style::cell)>(way / 4), way / 2 % 2};
      size_t cells = 0;
      for (const Numbers& line : lines)
        cells += (line.size() - 1 - skipped) / (style.cell == Style::kRowAndColumn ? 2 : 1);
      const int size = rootOf(cells);
      const std::vector<Clue> cages = size >= 4 ? tiling(lines, style, size) : std::vector<Clue>();
      // Their sums come near that of the grid, or else they are not sums.
      const int total = std::transform_reduce(cages.begin(), cages.end(), 0, std::plus(),
                                              [](auto& cage) { return cage.numbers[0]; });
      if (cages.empty() || std::abs(total - size * size * (size + 1) / 2) > 3 * size) continue;
      found.push_back(
          {Role::kRules, place, Cells(cells, '.'), "", Shape(1, size), {.clues = cages}});
    }
  }
  return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

std::optional<Piece> takeCageList(std::vector<Row>& rows) {
  const auto differ = [](const Row& one, const Row& next) { return one.width() != next.width(); };
  const auto uneven = std::ranges::adjacent_find(rows, differ);
  if (uneven == rows.end() || rows.size() > 2 * kClassicCells) return std::nullopt;
  // It starts at the top, or below a heading or a grid.
  for (auto first = rows.begin();
       first <= uneven + 1 && first - rows.begin() <= kMaxSizeWithConstraints; ++first) {
    std::string text;
    for (auto row = first; row != rows.end(); ++row)
      text += (row->place.text.size() > kLongestExcerpt ? row->text : row->place.text) + '\n';
    if (std::optional<Piece> cages = readCageList(text, first->place)) {
      rows.erase(first, rows.end());
      return cages;
    }
  }
  return std::nullopt;
}

Piece readCages(const Node& list, int size) try {
  return {Role::kRules, {list.line},    {},
          "",           Shape(1, size), {.clues = readCageObjects(list, size)}};
} catch (const Refusal&) {
  // Any other form must tile the grid. Members could be in any order, or be a column and a row.
  const auto isPlain = [](const Node& cage) {
    const auto hasNames = [](const Node& part) {
      return any_of(part.children, [](auto& cell) { return cell.kind == Node::Kind::kObject; });
    };
    return !cage.find("op operation operator") && none_of(cage.children, hasNames);
  };
  std::string text = list.text;
  for (const Node& cage : list.children) {
    appendLeaves(cage, text);
    text += '\n';
  }
  if (auto cages = all_of(list.children, isPlain) ? readCageList(text, {list.line}) : std::nullopt)
    return *cages;
  throw;
}

}  // namespace sudoku
