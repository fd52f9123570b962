// Finds the puzzles in a tree, and says which of the nodes round each are of one entry with it.
#include "io/read/line_kinds.h"
#include "io/read/notations/notations.h"
#include "io/read/rows/rows.h"
#include "io/read/tree/tree.h"

namespace sudoku {
namespace {

constexpr size_t kFewestCells = 16;
constexpr size_t kShortestNotation = 8;  // and longer than a status, such as "invalid"

// A child, and one of the entries in it. The entry is empty if it has none.
struct Find {
  const Node* node;
  Entry entry;
  bool isAmongPuzzles = false;  // the child has several entries, and an open one among them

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

bool hasLongWord(std::string_view text) {
  return std::ranges::any_of(splitWords(text, " \t,;"),
                             [](auto word) { return word.size() >= 40; });
}

bool namesAnId(std::string_view name) {
  const std::string lower = lowerCase(name);
  return lower.ends_with("id") || contains(lower, "seed") || contains(lower, "hash") ||
         contains(lower, "time");
}

Entry missingAt(uint64_t line) {
  Piece piece = {Role::kMissing, {line}};
  piece.cause =
      "this entry's puzzle is missing or empty, or is cells as objects, which are not read";
  return {piece};
}

bool isMeantAsGrid(const Node& node) {
  return namesPuzzle(node.name) || namesSolution(node.name);
}

// Whether a text under a puzzle's name is its cells, and not its title or number.
bool isField(const Node& leaf, const ReadOptions& options) {
  const std::string& text = leaf.text;
  if (text.size() >= kFewestCells) return !contains(text, ' ') || rowOfNode(leaf, options);
  return leaf.kind == Node::Kind::kText && rootOf(text.size()) > 0 &&
         consistsOf(text, ".123" + options.symbols);
}

// A leaf, or a list of cells.
Entry readValue(const Node& node, const ReadOptions& options) {
  const bool isMeant = isMeantAsGrid(node);
  if (node.isLeaf()) {
    if (!isMeant && node.text.size() < kShortestNotation) return {};
    Entry entry = readOneLine(node.text, isMeant && isField(node, options), node.place(), options);
    if (!entry.empty() || node.text.size() < kFewestCells) return entry;
  }
  const std::optional<Row> row = rowOfNode(node, options);
  if (!row || row->likeliest().size() < kFewestCells) return {};
  const Cells& cells = row->likeliest();
  const bool isWhole = cells.size() > kMaxSize || fitsAsPuzzle(cells, options);
  return isMeant || (isWhole && !namesAnId(node.name))
             ? Entry{pieceOfGrid(cells, row->place, options)}
             : Entry();
}

// The items of a list may be rows, unless all are as short as coordinates. So may members with
// names such as "row", "r1" or "A".
bool mayBeRow(const Node& child, const Node& parent) {
  if (parent.isList()) return child.text.size() >= 4 || child.children.size() >= 4;
  const std::string name = lowerCase(trimmed(child.name, "0123456789_"));
  return name.size() == 1 || name == "row";
}

// Children that are rows are cut into grids, as the lines of a text are.
Finds findInChildren(Node& node, const ReadOptions& options) {
  const ptrdiff_t rowCount =
      std::ranges::count_if(node.children, [&](auto& child) { return mayBeRow(child, node); });
  const bool hasRows = rowCount >= (node.isList() ? 1 : 4);
  Finds finds;
  Cutter cutter(options, [&](Entry entry) {
    if (entry[0].role != Role::kTitle) finds.push_back({&node, std::move(entry)});
  });
  for (Node& child : node.children) {
    if (node.kind == Node::Kind::kLines && isDivider(child.text, options)) continue;
    const bool isTried =
        hasRows && (node.isList() || mayBeRow(child, node)) && !hasLongWord(child.text);
    if (std::optional<Row> row = isTried ? rowOfNode(child, options) : std::nullopt) {
      cutter.add(std::move(*row));
      continue;
    }
    cutter.cut(Rest::kNone);
    const bool isData = namesRules(child.name) || namesPlay(child.name);
    Entries entries = isData ? Entries() : walk(child, &node, options);
    if (entries.empty()) entries = {namesPuzzle(child.name) ? missingAt(child.line) : Entry()};
    for (Entry& entry : entries) finds.push_back({&child, std::move(entry)});
    const std::span<Find> added = std::span(finds).last(entries.size());
    const bool arePuzzles = added.size() > 1 && std::ranges::any_of(added, &Find::isOpen);
    for (Find& find : added) find.isAmongPuzzles = arePuzzles;
  }
  cutter.cut(Rest::kNone);
  return finds;
}

// Among puzzles, a child without one has lost it, unless it is an object of remarks. Solutions
// stand in for puzzles only in a list that has none.
Entries readList(Node& node, Finds finds, const ReadOptions& options) {
  const auto isPuzzle = [](const Find& find) {
    return !find.entry.empty() && !find.is(Role::kSolution);
  };
  const bool hasPuzzles = !node.walked.empty() || std::ranges::any_of(finds, isPuzzle);
  if (!hasPuzzles && std::ranges::all_of(finds, &Entry::empty, &Find::entry)) return {};
  Entries entries = std::move(node.walked);
  Entry beside;
  for (Find& find : finds) {
    const Node& child = *find.node;
    const bool isLine = node.kind == Node::Kind::kLines;
    const bool hasNoId = !child.isList() && !child.children.empty() &&
                         std::ranges::none_of(child.children, namesAnId, &Node::name);
    if (find.entry.empty() && (isLine || hasNoId)) {
      const Entry said = readMember(child, kClassic.size(), options);
      if (isLine || !findPiece(said, Role::kUnread)) {
        append(beside, said);
        continue;
      }
    }
    const bool isLost =
        find.entry.empty() || (find.is(Role::kSolution) && hasPuzzles && !options.wantsSolutions);
    entries.push_back(isLost ? missingAt(child.line) : std::move(find.entry));
  }
  for (Entry& entry : entries) append(entry, beside);
  return entries;
}

enum class Relation : uint8_t { kPuzzle, kDamaged, kSolution, kProgress, kRegions, kData };

// Whether the cells only say which are given, or which are not.
bool marksTheGivens(const Cells& cells, const Cells& givens) {
  const auto matches = [&](bool blanksAgree) {
    return std::ranges::equal(cells, givens, [&](Cell cell, Cell given) {
      return cell == (mayBeBlank(given) == blanksAgree ? '0' : '1');
    });
  };
  return matches(true) || matches(false);
}

// What a find is to the `main` one of its entry, if there is one. Beside a puzzle that is named as
// such, other grids must earn their place.
Relation relate(const Find& find, const Find* main, bool isMainSure) {
  using enum Relation;
  if (namesSolution(find.node->name)) return find.entry.empty() ? kProgress : kSolution;
  if (find.entry.empty()) return kData;
  const bool isItsLike = main && !find.node->name.empty() && find.node->name == main->node->name;
  if (!main || &find == main || isItsLike || find.isAmongPuzzles) return kPuzzle;
  const Cells& cells = find.entry[0].cells;
  const bool isSameSize = cells.size() == main->entry[0].cells.size();
  const bool isFuller = !cells.empty() && extends(cells, main->entry[0].cells);
  if (find.isFull() && (isFuller || (isMainSure && isSameSize))) return kSolution;
  if (isMainSure && (isFuller || marksTheGivens(cells, main->entry[0].cells))) return kProgress;
  if (find.is(Role::kRegions) && isSameSize) return kRegions;
  if (find.isNamed() || (find.isOpen() && (isSameSize || !isMainSure))) return kPuzzle;
  const bool mayBePuzzle =
      find.is(Role::kFault) || find.isFull() || (find.is(Role::kGivens) && !isSameSize);
  return mayBePuzzle && !isMainSure ? kDamaged : kData;
}

// The size that cages and the like are read by.
int sizeOfEntry(const Node& node, const Find* main, const ReadOptions& options) {
  int size = main ? rootOf(main->entry[0].cells.size()) : options.size();
  for (const Node& child : node.children) {
    if (size == 0 && child.name == "size") size = std::min(numberIn(cellOf(child.text)), kMaxSize);
  }
  return size > 0 ? size : kClassic.size();
}

// The finds of one entry, by what they are to it.
struct Sorted {
  Entries puzzles;
  Entries solutions;
  Entry beside;
};

Sorted sortFinds(const Node& node, Finds& finds, const Find* main, int size,
                 const ReadOptions& options) {
  using enum Relation;
  const bool isMainSure = main && (main->isNamed() || node.isList());
  // Our own marking has a "status", and the wrong "cells".
  const bool isMarking = std::ranges::count(node.children, "status", &Node::name) > 0;
  Sorted sorted;
  const Node* lastRead = nullptr;
  for (Find& find : finds) {
    const Node& child = *find.node;
    const Relation relation = relate(find, main, isMainSure);
    const bool isRead =
        &child == &node || &child == lastRead || (isMarking && child.name == "cells");
    if ((relation == kData || relation == kDamaged) && !isRead) {
      Entry said = readMember(child, size, options);
      const bool isColumn =
          main && main->isAmongPuzzles && child.children.size() == main->node->children.size();
      if (isColumn && std::ranges::any_of(said, &Title::statesRules, &Piece::title))
        said = {unreadAt({child.line},
                         excerpt(child.name) + " is a column with the rules of each puzzle")};
      append(sorted.beside, std::move(said));
      lastRead = &child;
    }
    if (relation == kSolution) sorted.solutions.push_back(find.entry);
    if (relation == kRegions) append(sorted.beside, find.entry);
    // Lists of cells also look like a damaged grid.
    if (relation == kPuzzle || (relation == kDamaged && !findPiece(sorted.beside, Role::kUnread))) {
      // As in {"windoku": [...], "classic": [...]}.
      const Title title =
          child.name.size() > 1 && !find.isNamed() ? readTitle(child.name) : Title();
      sorted.puzzles.push_back(&find == main ? find.entry : std::move(find.entry));
      if (title.statesRules()) sorted.puzzles.back().push_back(titleAt({child.line}, title));
    }
  }
  return sorted;
}

// An object, or a list such as [id, puzzle, solution]. If it `standsAlone`, its rules make a puzzle
// even without givens.
Entries readEntry(const Node& node, Finds& finds, bool standsAlone, const ReadOptions& options) {
  auto found = std::ranges::find_if(finds, &Find::isNamed);
  if (found == finds.end()) found = std::ranges::find_if(finds, &Find::isOpen);
  const Find* main = found == finds.end() ? nullptr : &*found;
  int size = sizeOfEntry(node, main, options);
  Sorted sorted = sortFinds(node, finds, main, size, options);
  Entries puzzles = std::move(sorted.puzzles);
  const Entries& solutions = sorted.solutions;
  const Entry& beside = sorted.beside;
  // An answer, under any name, does not stand in for a puzzle that is missing.
  const auto isMissing = [](const Entry& entry) { return entry[0].role == Role::kMissing; };
  const auto isEmpty = [](const Node& child) { return child.isLeaf() && child.text.empty(); };
  const bool lacksPuzzle =
      puzzles.empty()
          ? !solutions.empty() && std::ranges::any_of(node.children, isEmpty)
          : !main && puzzles.size() == 2 && std::ranges::count_if(puzzles, isMissing) == 1;
  const auto makesAPuzzle = [](auto& piece) {
    return piece.role != Role::kTitle && piece.role != Role::kUnread;
  };
  if (!solutions.empty() && (options.wantsSolutions || (puzzles.empty() && !lacksPuzzle))) {
    puzzles = solutions;
    for (Entry& entry : puzzles) {
      if (entry[0].role == Role::kGivens) entry[0].role = Role::kSolution;
    }
  } else if (lacksPuzzle) {
    puzzles = {missingAt(node.line)};
  } else if (puzzles.empty() && standsAlone && std::ranges::any_of(beside, makesAPuzzle)) {
    if (const Piece* regions = findPiece(beside, Role::kRegions))
      size = std::max(rootOf(regions->cells.size()), 1);
    puzzles = {{emptyGivens(size, {node.line})}};
  }
  for (Entry& entry : puzzles) append(entry, beside);
  return puzzles;
}

}  // namespace

Entries walk(Node& node, const Node* parent, const ReadOptions& options) {
  if (node.isLeaf() || rowOfNode(node, options)) {
    Entry entry = readValue(node, options);
    return entry.empty() ? Entries() : Entries{std::move(entry)};
  }
  Finds finds = findInChildren(node, options);
  const bool isInList = parent && parent->isList();
  const bool isPair = parent && finds.size() == 2 && std::ranges::any_of(finds, &Find::isFull);
  const bool isOneEntry = (isPair || (isInList && finds.size() > 1)) && node.walked.empty() &&
                          std::ranges::count_if(finds, &Find::isOpen) == 1;
  if (node.isList() && !isOneEntry) return readList(node, std::move(finds), options);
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
