// The members of an object other than its puzzle. Each is applied, is a remark, or is reported as
// unread; none that could be a rule is passed over.

#include "io/read/line_kinds.h"
#include "io/read/notations/notations.h"
#include "io/read/rows/rows.h"
#include "io/read/tree/tree.h"

namespace sudoku {
namespace {

constexpr std::string_view kRegionNames = "regions areas";
constexpr std::string_view kClueNames = "dots sums lines paths signs shaded";
constexpr std::string_view kCageNames = "cages killercages killercage";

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

// Whether it has a value for each cell, or between each two, and is no grid of digits.
bool holdsTable(const Node& node, int size, const ReadOptions& options) {
  const std::optional<Row> flat = rowOfNode(node, options);
  if (flat) return std::ssize(flat->likeliest()) == size * size && size > (node.isLeaf() ? 4 : 3);
  std::vector<Row> rows;
  for (const Node& child : node.children) {
    if (std::optional<Row> row = rowOfNode(child, options)) rows.push_back(std::move(*row));
  }
  return std::ssize(rows) >= std::max(2, size - 1) && std::ssize(rows[0].likeliest()) >= size - 1 &&
         readTable(rows, options);
}

// Within a list of rules, a rule may be a word, a name in an object, or a key that is true. Another
// key that is true may be a rule that we do not know, so it is kept as a remark.
Entry readLeaf(const Node& leaf, const Node& outer) {
  const bool isTrue = leaf.text == "true" && !leaf.name.empty();
  const bool isListed =
      namesRuleList(outer.name) && (isTrue || leaf.name.empty() || isOneOf(leaf.name, "name type"));
  const Title title = isListed            ? readSetting(outer.name, isTrue ? leaf.name : leaf.text)
                      : leaf.name.empty() ? readTitle(leaf.text)
                                          : readSetting(leaf.name, leaf.text);
  if (!title.statesRules() && !isTrue) return {};
  return {titleAt(placeOf(leaf.line, formatted("{}: {}", leaf.name, leaf.text)), title)};
}

// Throws Refusal. `outer` is the outermost member, whose name a message gives.
Entry readWithin(const Node& node, const Node& outer, int size, const ReadOptions& options) {
  const Place place = {node.line};
  const auto unread = [&](std::string_view what) {
    return Entry{
        {Role::kUnread,
         place,
         {},
         formatted("this has rules in a form that is not read: {} {}", excerpt(outer.name), what)}};
  };
  if (namesPlay(node.name) || (node.text.empty() && node.children.empty())) return {};
  // In other programs' files, "cages" may be a count, and "regions" a country.
  const bool isShort = node.isLeaf() && std::ssize(node.text) < std::min(16, size * size);
  if (isOneOf(node.name, kCageNames) && (!isShort || node.text.size() > 5))
    return {{.role = Role::kRules,
             .place = place,
             .boxes = Shape(1, size),
             .rules = {.cages = readCages(node, size)}}};
  if (isOneOf(node.name, kRegionNames) && !isShort &&
      (node.isLeaf() || !holdsCells(node.children[0], size)))
    return {{Role::kRegions, place, regionsIn(node)}};
  if (isOneOf(node.name, "candidates") && !isShort) {
    const Cells marks = marksInSigns(cellPerSign(node.text));
    if (marks.size() == kClassic.cellCount()) return {{Role::kMarks, place, marks}};
    return unread("must be 729 signs, with each digit in its own place or a dot");
  }
  if (listsCells(node.text) || holdsCells(node, size)) return unread("holds cells");
  if (!isShort && holdsTable(node, size, options)) return unread("is a table, as of dots or sums");
  if (node.isLeaf()) return readLeaf(node, outer);
  if (isOneOf(node.name, kClueNames) ||
      (node.name.size() > 1 && readSetting(node.name, "true").statesRules()))
    return unread(&node == &outer ? "is a rule's name" : "has " + excerpt(node.name));
  Entry entry;
  for (const Node& child : node.children)
    append(entry, readWithin(child, outer.name.empty() || namesRuleList(child.name) ? child : outer,
                             size, options));
  if (entry.empty() && &node == &outer && !node.name.empty())
    return {titleAt({node.line, node.name}, {})};
  return entry;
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
                 "stats steps moves hints history techniques notes errors "
                 "blanks holes empty_cells emptycells");
}

Entry readMember(const Node& node, int size, const ReadOptions& options) {
  try {
    return readWithin(node, node, size, options);
  } catch (const Refusal& refusal) {
    return {faultAt({node.line}, refusal.cause)};
  }
}

}  // namespace sudoku
