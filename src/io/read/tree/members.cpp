// The members of an object other than its puzzle. Each is applied, is a remark, or is reported as
// unread; none that could be a rule is passed over.
#include "io/read/tree/tree.h"

namespace sudoku {
namespace {

// A sign or a number for each cell: packed, split by commas, or in a list, perhaps of rows.
Cells regionsIn(const Node& node) {
  if (node.isLeaf())
    return contains(node.text, ',') ? cellPerWord(splitWords(node.text, ", \n"))
                                    : cellPerSign(R"(\s)"_re.replacedIn(node.text, ""));
  Cells cells;
  for (const Node& child : node.children) {
    const bool isCell =
        child.isLeaf() && (child.kind == Node::Kind::kLiteral ||
                           child.text.size() < std::min<size_t>(4, node.children.size()));
    append(cells, isCell ? Cells{cellOf(child.text)} : regionsIn(child));
  }
  return cells;
}

// Whether it has a value for each cell, or between each two, and is no grid of digits.
bool holdsTable(const Node& node, int size, const ReadOptions& options) {
  if (const std::optional<Row> flat = rowOfNode(node, options))
    return flat->width() == size * size && size > (node.isLeaf() ? 4 : 3);
  std::vector<Row> rows;
  for (const Node& child : node.children) {
    if (std::optional<Row> row = rowOfNode(child, options)) rows.push_back(std::move(*row));
  }
  return std::ssize(rows) >= std::max(2, size - 1) && rows[0].width() >= size - 1 &&
         readTable(rows, options);
}

// Within a list of rules, a rule may be a word, a name in an object, or a key that is true. Another
// key that is true may be a rule that we do not know, so it is kept as a remark.
Entry readLeaf(const Node& leaf, const Node& outer) {
  const bool isTrue = leaf.text == "true" && !leaf.name.empty();
  const bool isListed = names(Topic::kRules, outer.name) &&
                        (isTrue || leaf.name.empty() || isOneOf(leaf.name, "name type"));
  const Title title = isListed            ? readSetting(outer.name, isTrue ? leaf.name : leaf.text)
                      : leaf.name.empty() ? readTitle(leaf.text)
                                          : readSetting(leaf.name, leaf.text);
  if (!title.statesRules() && !isTrue) return {};
  return {titleAt({leaf.line, formatted("{}: {}", leaf.name, leaf.text)}, title)};
}

// Throws Refusal. `outer` is the outermost member, whose name a message gives.
Entry readWithin(const Node& node, const Node& outer, int size, const ReadOptions& options) {
  const auto unread = [&](std::string_view what) {
    return Entry{
        {Role::kUnread,
         {node.line},
         {},
         formatted("this has rules in a form that is not read: {} {}", excerpt(outer.name), what)}};
  };
  const Node* flag = node.find("enabled active");
  if ((names(Topic::kPlay, node.name) && node.text != "true") || (flag && flag->text == "false") ||
      (node.text.empty() && node.children.empty()))
    return {};
  // In other programs' files, "cages" may be a count, and "regions" a country.
  const bool isShort = node.isLeaf() && std::ssize(node.text) < std::min(16, size * size);
  if (names(Topic::kParts, node.name) && contains(lowerCase(node.name), "cage") &&
      (!isShort || node.text.size() > 5))
    return {{.role = Role::kRules,
             .place = {node.line},
             .boxes = Shape(1, size),
             .rules = {.cages = readCages(node, size)}}};
  if (isOneOf(node.name, "regions areas") && !isShort &&
      (node.isLeaf() || !holdsCells(node.children[0], size)))
    return {{Role::kRegions, {node.line}, regionsIn(node)}};
  if (isOneOf(node.name, "candidates") && !isShort) {
    const Cells marks = marksInSigns(cellPerSign(node.text));
    if (marks.size() == kClassicCells) return {{Role::kMarks, {node.line}, marks}};
    return unread("must be 729 signs, with each digit in its own place or a dot");
  }
  if (listsCells(node.text) || holdsCells(node, size)) return unread("holds cells");
  if (!isShort && holdsTable(node, size, options)) return unread("is a table, as of dots or sums");
  if (node.isLeaf()) return readLeaf(node, outer);
  if (isOneOf(node.name, "dots sums lines paths signs shaded") ||
      (node.name.size() > 1 && readSetting(node.name, "true").statesRules()))
    return unread(&node == &outer ? "is a rule's name" : "has " + excerpt(node.name));
  if (node.children.size() > 3 && std::ranges::all_of(node.children, isNumber, &Node::text) &&
      !names(Topic::kId, outer.name))
    return {titleAt({node.line}, numbersThatMayBeClues(outer.name))};
  Entry entry;
  for (const Node& child : node.children)
    append(entry,
           readWithin(child, outer.name.empty() || names(Topic::kRules, child.name) ? child : outer,
                      size, options));
  return entry.empty() && &node == &outer && !node.name.empty()
             ? Entry{titleAt({node.line, node.name}, {})}
             : entry;
}

}  // namespace

Entry readMember(const Node& node, int size, const ReadOptions& options) try {
  return readWithin(node, node, size, options);
} catch (const Refusal& refusal) {
  return {faultAt({node.line}, refusal.cause)};
}

}  // namespace sudoku
