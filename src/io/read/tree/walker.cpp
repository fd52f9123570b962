// Finds the puzzles in a tree, and says which of the nodes round each are of one entry with it.
#include "io/read/line_kinds.h"
#include "io/read/notations/notations.h"
#include "io/read/rows/rows.h"
#include "io/read/tree/tree.h"

namespace sudoku {
namespace {

constexpr size_t kFewestCells = 16;

// A child, and one of the entries in it. The entry is empty if it has none.
struct Find {
  const Node* node;
  Entry entry;

  bool is(Role role) const { return !entry.empty() && entry[0].role == role; }
  bool isNamed() const { return namesPuzzle(node->name) && !entry.empty() && !is(Role::kMissing); }
  bool isFull() const { return is(Role::kGivens) && !hasBlank(entry[0].cells); }

  // Whether it is a whole puzzle that has yet to be solved, and not a mask or a list of numbers.
  bool isOpen() const {
    if (!is(Role::kGivens) && !is(Role::kRowOfMarks)) return is(Role::kMarks);
    const Cells& cells = entry[0].cells;
    const int size = rootOf(cells.size());
    const auto isTooHigh = [&](Cell cell) { return numberIn(cell) > size; };
    return hasBlank(cells) && std::ranges::count(cells, '1') <= size &&
           std::ranges::none_of(cells, isTooHigh);
  }
};

using Finds = std::vector<Find>;

bool namesAnId(std::string_view name) {
  const std::string lower = lowerCase(name);
  return lower.ends_with("id") || contains(lower, "seed") || contains(lower, "hash") ||
         contains(lower, "time");
}

Entry missingAt(uint64_t line) {
  return {
      {Role::kMissing,
       {line},
       {},
       "this entry's puzzle is missing or empty, or has its cells as objects, which are not read"}};
}

// A leaf, or a list of cells.
Entry readValue(const Node& node, const std::optional<Row>& row, const ReadOptions& options) {
  const bool isNamed = namesPuzzle(node.name) || namesSolution(node.name);
  if (node.isLeaf()) {
    const bool isTiny = node.kind == Node::Kind::kText && rootOf(node.text.size()) > 0 &&
                        consistsOf(node.text, ".123" + options.symbols);
    const bool isField =
        isNamed &&
        (isTiny || (node.text.size() >= kFewestCells && (row || !contains(node.text, ' '))));
    Entry entry = isField || node.text.size() > 7
                      ? readOneLine(node.text, isField, node.place(), options)
                      : Entry();
    if (!entry.empty()) return entry;
  }
  if (!row || row->likeliest().size() < kFewestCells || namesAnId(node.name)) return {};
  const Cells& cells = row->likeliest();
  const bool isMeant = isNamed || cells.size() > kMaxSize || fitsAsPuzzle(cells, options);
  return isMeant ? Entry{pieceOfGrid(cells, row->place, options)} : Entry();
}

// Children that are rows are cut into grids, as the lines of a text are.
Finds findInChildren(const Node& node, const ReadOptions& options) {
  const auto namesRow = [](const Node& child) {
    return child.name.size() == 1 || lowerCase(child.name).starts_with("row") ||
           (child.name.starts_with('r') && isNumber(child.name.substr(1)));
  };
  const bool hasRows = node.isList() || std::ranges::count_if(node.children, namesRow) >= 4;
  Finds finds;
  Cutter cutter(options, [&](Entry entry) { finds.push_back({&node, std::move(entry)}); });
  for (const Node& child : node.children) {
    std::optional<Row> row = hasRows && (node.isList() || namesRow(child)) && child.text.size() < 40
                                 ? rowOfNode(child, options)
                                 : std::nullopt;
    if (row) {
      cutter.add(std::move(*row));
      continue;
    }
    if (node.kind == Node::Kind::kLines && isDivider(child.text, options)) continue;
    cutter.cut(Rest::kNone);
    Entries entries =
        namesRules(child.name) || namesPlay(child.name) ? Entries() : walk(child, &node, options);
    if (entries.empty()) entries = {namesPuzzle(child.name) ? missingAt(child.line) : Entry()};
    for (Entry& entry : entries) finds.push_back({&child, std::move(entry)});
  }
  cutter.cut(Rest::kNone);
  std::erase_if(finds, [](const Find& find) { return find.is(Role::kTitle); });
  return finds;
}

// Among puzzles, a child without one has lost it, unless it is an object of remarks. Solutions
// stand in for puzzles only in a list that has none.
Entries readList(const Node& node, Finds finds, const ReadOptions& options) {
  const auto isPuzzle = [](const Find& find) {
    return !find.entry.empty() && !find.is(Role::kSolution);
  };
  const bool hasPuzzles = !node.walked.empty() || std::ranges::any_of(finds, isPuzzle);
  if (!hasPuzzles && std::ranges::all_of(finds, &Entry::empty, &Find::entry)) return {};
  Entries entries = node.walked;
  Entry beside;
  for (auto& [child, entry] : finds) {
    const bool isRemark = node.kind == Node::Kind::kLines ||
                          (child->kind == Node::Kind::kObject && !child->children.empty() &&
                           std::ranges::none_of(child->children, namesAnId, &Node::name));
    if (entry.empty() && isRemark) {
      append(beside, readMember(*child, kClassic.size(), options));
    } else {
      const bool isLost = entry.empty() || (entry[0].role == Role::kSolution && hasPuzzles &&
                                            !options.wantsSolutions);
      entries.push_back(isLost ? missingAt(child->line) : std::move(entry));
    }
  }
  for (Entry& entry : entries) append(entry, beside);
  return entries;
}

enum class Relation : uint8_t { kPuzzle, kSolution, kProgress, kRegions, kData };

// What a find is to the `main` one of its entry, if there is one. Beside a puzzle that is named as
// such, other grids must earn their place.
Relation relate(const Find& find, const Find* main, bool isMainSure) {
  if (namesSolution(find.node->name))
    return find.entry.empty() ? Relation::kProgress : Relation::kSolution;
  if (find.entry.empty()) return Relation::kData;
  const bool isItsLike = main && !find.node->name.empty() && find.node->name == main->node->name;
  if (!main || &find == main || isItsLike) return Relation::kPuzzle;
  const Cells& cells = find.entry[0].cells;
  const Cells& givens = main->entry[0].cells;
  if (find.isFull() && (isMainSure || extends(cells, givens))) return Relation::kSolution;
  if (isMainSure && !cells.empty() && extends(cells, givens)) return Relation::kProgress;
  if (find.is(Role::kRegions) && cells.size() == givens.size()) return Relation::kRegions;
  if (find.isOpen())
    return !isMainSure || cells.size() == givens.size() || find.isNamed() ? Relation::kPuzzle
                                                                          : Relation::kData;
  const bool isDamaged = find.isFull() || find.isNamed() ||
                         (find.entry[0].layout == Layout::kGrid
                              ? find.is(Role::kFault)
                              : find.is(Role::kGivens) && cells.size() != givens.size());
  return isDamaged && (!isMainSure || find.isNamed()) ? Relation::kPuzzle : Relation::kData;
}

// The size that cages and the like are read by.
int sizeOfEntry(const Node& node, const Find* main, const ReadOptions& options) {
  int size = main ? rootOf(main->entry[0].cells.size()) : options.size();
  for (const Node& child : node.children) {
    if (size == 0 && child.name == "size") size = std::min(numberIn(cellOf(child.text)), kMaxSize);
  }
  return size > 0 ? size : kClassic.size();
}

// An object, or a list such as [id, puzzle, solution].
Entries readEntry(const Node& node, const Finds& finds, bool standsAlone,
                  const ReadOptions& options) {
  auto found = std::ranges::find_if(finds, &Find::isNamed);
  const bool isMainSure = found != finds.end() || node.isList();
  if (found == finds.end()) found = std::ranges::find_if(finds, &Find::isOpen);
  const Find* main = found == finds.end() ? nullptr : &*found;
  const int size = sizeOfEntry(node, main, options);
  Entries puzzles;
  Entries solutions;
  Entry beside;
  for (const Find& find : finds) {
    const Relation relation = relate(find, main, isMainSure);
    if (relation == Relation::kPuzzle) puzzles.push_back(find.entry);
    if (relation == Relation::kSolution) solutions.push_back(find.entry);
    if (relation == Relation::kRegions) append(beside, find.entry);
    // Our own marking has a "status", and the wrong "cells".
    const bool isMarking =
        find.node->name == "cells" && std::ranges::count(node.children, "status", &Node::name) > 0;
    if (relation == Relation::kData && find.node != &node && !isMarking)
      append(beside, readMember(*find.node, size, options));
    // As in {"windoku": [...], "classic": [...]}.
    const Title title = relation == Relation::kPuzzle && find.node->name.size() > 1
                            ? readTitle(find.node->name)
                            : Title();
    if (title.statesRules()) puzzles.back().push_back(titleAt({find.node->line}, title));
  }
  // An answer never stands in for a puzzle that is missing.
  const auto isEmpty = [](const Node& child) { return child.isLeaf() && child.text.empty(); };
  const bool lacksPuzzle =
      std::ranges::any_of(finds, [](auto& find) { return find.is(Role::kMissing); }) ||
      (!solutions.empty() && std::ranges::any_of(node.children, isEmpty));
  if (!main && lacksPuzzle &&
      std::ranges::all_of(puzzles, [](auto& entry) { return !hasBlank(entry[0].cells); }) &&
      puzzles.size() <= 2 && node.walked.empty() &&
      !(options.wantsSolutions && !solutions.empty())) {
    puzzles = {missingAt(node.line)};
  } else if (!solutions.empty() && (puzzles.empty() || options.wantsSolutions)) {
    puzzles = std::move(solutions);
    for (Entry& entry : puzzles) {
      if (entry[0].role == Role::kGivens) entry[0].role = Role::kSolution;
    }
  }
  const auto makesAPuzzle = [](const Piece& piece) {
    return piece.role != Role::kTitle && piece.role != Role::kUnread;
  };
  if (puzzles.empty() && standsAlone && std::ranges::any_of(beside, makesAPuzzle)) {
    const Piece* regions = findPiece(beside, Role::kRegions);
    puzzles = {
        {emptyGivens(regions ? std::max(rootOf(regions->cells.size()), 1) : size, {node.line})}};
  }
  for (Entry& entry : puzzles) append(entry, beside);
  return puzzles;
}

}  // namespace

Entries walk(const Node& node, const Node* parent, const ReadOptions& options) {
  if (const std::optional<Row> row = rowOfNode(node, options); row || node.isLeaf()) {
    Entry entry = readValue(node, row, options);
    return entry.empty() ? Entries() : Entries{std::move(entry)};
  }
  Finds finds = findInChildren(node, options);
  const bool isInList = parent && parent->isList();
  const bool isTuple = parent && (isInList || finds.size() == 2) &&
                       std::ranges::count_if(finds, &Find::isOpen) == 1 && finds.size() > 1 &&
                       node.walked.empty() && (isInList || finds[0].isFull() || finds[1].isFull());
  if (node.isList() && !isTuple) return readList(node, std::move(finds), options);
  return readEntry(node, finds, !parent || isInList || namesPuzzle(node.name), options);
}

std::optional<Row> rowOfNode(const Node& node, const ReadOptions& options) {
  if (node.kind == Node::Kind::kText && node.text.size() >= 4) {
    Row row = rowOfLine(node.text, node.place(), options);
    const bool isRow = row.look == Look::kRow ||
                       (row.look == Look::kHeading && !row.isProse && row.likeliest().size() >= 4);
    return isRow ? std::optional(std::move(row)) : std::nullopt;
  }
  if (node.kind != Node::Kind::kList || !node.walked.empty()) return std::nullopt;
  Row row;
  Cells& cells = row.splits[kWritten];
  for (const Node& child : node.children) {
    if (!child.isLeaf() || child.text.size() >= 40) return std::nullopt;
    const bool isWord = child.kind == Node::Kind::kText && child.text.size() >= 4;
    cells.push_back(isWord ? kNoCell : cellOf(trimmed(child.text)));
    row.text.append(cells.size() == 1 ? "" : ",").append(child.text);
  }
  row.place = placeOf(node.line, row.text);
  const bool isRow = 2 * std::ranges::count(cells, kNoCell) < std::ssize(cells);
  return isRow ? std::optional(std::move(row)) : std::nullopt;
}

}  // namespace sudoku
