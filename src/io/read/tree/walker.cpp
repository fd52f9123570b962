#include "io/read/line_kinds.h"
#include "io/read/notations/notations.h"
#include "io/read/rows/rows.h"
#include "io/read/tree/tree.h"

namespace sudoku {
namespace {

constexpr size_t kFewestCells = 16;

bool namesAnId(std::string_view name) {
  const std::string lower = lowerCase(name);
  return lower.ends_with("id") || contains(lower, "seed") || contains(lower, "hash") ||
         contains(lower, "time");
}

Entry missingAt(const Node& node) {
  return {{Role::kMissing,
           node.place(),
           {},
           node.children.size() < 4
               ? "this entry's puzzle is missing, null or empty"
               : "this entry's puzzle is in a form that is not read, such as cells as objects"}};
}

bool isMissing(const Entry& entry) {
  return entry[0].role == Role::kMissing;
}

bool isFull(const Entry& entry) {
  return entry[0].role == Role::kGivens && !hasBlank(entry[0].cells);
}

// A member of an object, and the puzzles in it.
struct Member {
  const Node& node;
  Entries entries;
};

class Walker {
 public:
  explicit Walker(const ReadOptions& options) : options_(options) {}

  Entries walk(const Node& node, const Node* parent) const {
    const bool isNamed = namesPuzzle(node.name) || namesSolution(node.name);
    if (node.isLeaf()) return readText(node, isNamed, parent);
    if (const std::optional<Row> row = rowOfNode(node, options_)) {
      const size_t count = row->likeliest().size();
      const bool isMeant = count > kMaxSize || (count >= kFewestCells && isNamed);
      return isMeant || isWholePuzzle(*row) ? Entries{puzzleOf(*row)} : Entries();
    }
    if (std::optional<Piece> grid = readGrid(node)) return {{std::move(*grid)}};
    return node.isList() ? readList(node, parent) : readObject(node, parent);
  }

 private:
  bool isWholePuzzle(const Row& row) const {
    return row.likeliest().size() >= kFewestCells && fitsAsPuzzle(row.likeliest(), options_);
  }

  Entry puzzleOf(const Row& row) const {
    return {pieceOfGrid(row.likeliest(), row.place, options_)};
  }

  // Whether it is a whole puzzle that has yet to be solved.
  bool isOpen(const Entry& entry) const {
    const Piece& main = entry[0];
    return main.role == Role::kMarks || findPiece(entry, Role::kRules) ||
           ((main.role == Role::kGivens || main.role == Role::kRowOfMarks) &&
            hasBlank(main.cells) &&
            (fitsAsPuzzle(main.cells, options_) || rootOf(main.cells.size()) > 4));
  }

  Entries readText(const Node& node, bool isNamed, const Node* parent) const {
    const std::string_view text = trimmed(node.text, "\n");
    if (contains(text, '\n') && !text.starts_with("version: ")) return readLines(node);
    if (text.size() < kFewestCells && !contains(text, ':') && !contains(text, '+')) return {};
    const bool isProse = contains(trimmed(text), ' ') && splitRow(text, options_).isProse;
    Entry entry = isNamed && !isProse && text.size() >= kFewestCells
                      ? readField(text, node.place(), options_)
                      : readOneLine(text, node.place(), options_);
    if (!entry.empty()) return {std::move(entry)};
    const std::optional<Row> row = rowOfNode(node, options_);
    const bool isShortAmongPuzzles =
        row && parent && parent->isList() && row->likeliest().size() > kMaxSize;
    return row && (isWholePuzzle(*row) || isShortAmongPuzzles) && !namesAnId(node.name)
               ? Entries{puzzleOf(*row)}
               : Entries();
  }

  // Rows, or a puzzle a line, perhaps among words.
  Entries readLines(const Node& node) const {
    Entries entries;
    std::vector<Row> rows;
    Entry beside;
    for (const std::string_view line : splitWords(node.text, "\n")) {
      const Place place = placeOf(node.line, line);
      if (isDivider(line, options_)) continue;
      Entry entry = readOneLine(line, place, options_);
      Row row = rowOfLine(line, place, options_);
      if (!entry.empty()) {
        entries.push_back(std::move(entry));
      } else if (row.look == Look::kTitle || row.look == Look::kCellList) {
        append(beside,
               readMember({Node::Kind::kText, node.line, "", std::string(line)}, 0, options_));
      } else if (row.look != Look::kDivider && rows.size() < kMaxSize * kMaxSize) {
        rows.push_back(std::move(row));
      }
    }
    Entry grids;
    if (rows.size() >= 4 && rows.size() < 4 * kMaxSize)
      cutRows(rows, Rest::kNone, true, options_, grids);
    for (Piece& piece : grids) {
      if (piece.role != Role::kTitle) entries.push_back({std::move(piece)});
    }
    for (Entry& entry : entries) append(entry, beside);
    return entries;
  }

  // Nothing unless the children are the rows of one grid, and not puzzles of their own.
  std::optional<Piece> readGrid(const Node& node) const {
    std::vector<Row> rows;
    if (node.children.size() < 3 || !node.walked.empty()) return std::nullopt;
    for (const Node& child : node.children) {
      const bool mayBeRow =
          node.isList() || lowerCase(child.name).starts_with('r') || child.name.size() == 1;
      std::optional<Row> row = mayBeRow ? rowOfNode(child, options_) : std::nullopt;
      if (!row) continue;
      if (row->likeliest().size() > kMaxSize ||
          (isWholePuzzle(*row) && repeatsAGiven(row->likeliest())) ||
          (row->isPacked && row->likeliest().size() > 36 && options_.symbols.empty()))
        return std::nullopt;
      rows.push_back(std::move(*row));
    }
    if (rows.size() < 3 || (node.isList() && 2 * rows.size() <= node.children.size()))
      return std::nullopt;
    const int size = takeVote(rows, nullptr, options_).size;
    const bool isSquare = std::ssize(rows) == size;
    const bool arePuzzles =
        std::ranges::all_of(rows, [&](const Row& row) { return isWholePuzzle(row); });
    if (size < 4 || (arePuzzles && (!isSquare || rows[0].isPacked))) return std::nullopt;
    const bool areNamedRows = isOneOf(node.children.back().name, "row");
    if (!node.isList() && !isSquare && !areNamedRows) return std::nullopt;
    return readWholeGrid(rows, options_);
  }

  // Among puzzles, a child without one has lost it, unless it is an object of remarks.
  Entries readList(const Node& node, const Node* parent) const {
    Entries entries = node.walked;
    Entry beside;
    std::vector<const Node*> others;
    bool hasPuzzles = !entries.empty();
    for (const Node& child : node.children) {
      Entries found = walk(child, &node);
      hasPuzzles |= !found.empty();
      const auto isId = [](const Node& member) { return namesAnId(member.name); };
      if (found.empty() && child.kind == Node::Kind::kObject && !child.children.empty() &&
          std::ranges::none_of(child.children, isId)) {
        const Entry pieces = readMember(child, kClassic.size(), options_);
        append(beside, findPiece(pieces, Role::kUnread) ? Entry() : pieces);
        if (!findPiece(pieces, Role::kUnread)) continue;
      }
      if (found.empty()) others.push_back(&child);
      const std::optional<Row> stump = found.empty() ? rowOfNode(child, options_) : std::nullopt;
      if (found.empty())
        found = {stump && stump->likeliest().size() >= 9 ? puzzleOf(*stump) : missingAt(child)};
      append(entries, std::move(found));
    }
    if (!hasPuzzles) return {};
    const auto open =
        std::ranges::find_if(entries, [&](const Entry& entry) { return isOpen(entry); });
    // An inner list such as [id, puzzle, solution, rating] is one entry.
    if (parent && open != entries.end() &&
        std::none_of(open + 1, entries.end(), [&](auto& entry) { return isOpen(entry); })) {
      const Cells givens = (*open)[0].cells;
      const auto isAnswer = [&](const Entry& entry) {
        return isFull(entry) && extends(entry[0].cells, givens);
      };
      if (options_.wantsSolutions && std::ranges::any_of(entries, isAnswer))
        return {*std::ranges::find_if(entries, isAnswer)};
      std::erase_if(entries, [&](auto& entry) {
        return isAnswer(entry) || (parent->isList() && isMissing(entry));
      });
      for (const Node* other : parent->isList() ? others : std::vector<const Node*>())
        append(beside, readMember(*other, rootOf(givens.size()), options_));
    }
    // Solutions stand in for puzzles only in a list that has none.
    const auto isSolution = [](const Entry& entry) { return entry[0].role == Role::kSolution; };
    const bool areAllSolutions = std::ranges::all_of(
        entries, [&](auto& entry) { return isSolution(entry) || isMissing(entry); });
    for (Entry& entry : entries) {
      if (isSolution(entry) && !areAllSolutions && !options_.wantsSolutions)
        entry = missingAt({Node::Kind::kText, entry[0].place.line});
      append(entry, beside);
    }
    return entries;
  }

  // The member whose puzzle the others speak of: a named one, or else the first with an open one.
  const Member* findMain(const std::vector<Member>& members) const {
    const Member* main = nullptr;
    for (const Member& member : members) {
      if (namesSolution(member.node.name)) continue;
      const bool isNamed = namesPuzzle(member.node.name);
      const auto counts = [&](const Entry& entry) {
        return isOpen(entry) || (isNamed && !isMissing(entry));
      };
      if (std::ranges::none_of(member.entries, counts)) continue;
      if (isNamed) return &member;
      if (!main) main = &member;
    }
    return main;
  }

  // Whether a member beside the main one holds more puzzles, and not its progress or other data.
  bool holdsMorePuzzles(const Member& member, const Member& main) const {
    if (&member == &main || (!main.node.name.empty() && member.node.name == main.node.name))
      return true;
    if (std::ranges::all_of(member.entries, isMissing)) return false;
    const Cells& givens = main.entries[0][0].cells;
    const Entry& first = member.entries[0];
    const bool isMainNamed = namesPuzzle(main.node.name);
    if (member.entries.size() == 1 && (isMainNamed || isFull(first)) &&
        extends(first[0].cells, givens))
      return false;
    if (first[0].role == Role::kRegions || (isMainNamed && isFull(first))) return false;
    if (findPiece(readMember(member.node, rootOf(givens.size()), options_), Role::kUnread) &&
        !member.node.isLeaf() && member.entries.size() == 1 &&
        !(isOpen(first) && member.node.kind == Node::Kind::kObject))
      return false;
    return !isMainNamed || namesPuzzle(member.node.name) ||
           (isOpen(first) && first[0].cells.size() == givens.size());
  }

  Entries readObject(const Node& node, const Node* parent) const {
    std::vector<Member> members;
    int size = options_.size() > 0 ? options_.size() : kClassic.size();
    for (const Node& child : node.children) {
      const bool isData = namesRules(child.name) || namesPlay(child.name);
      Entries found = isData ? Entries() : walk(child, &node);
      if (found.empty() && namesPuzzle(child.name)) {
        const bool isTiny = child.kind == Node::Kind::kText && rootOf(child.text.size()) > 0 &&
                            consistsOf(child.text, "." + options_.symbols + "123");
        found = {isTiny ? readField(child.text, child.place(), options_) : missingAt(child)};
      }
      members.push_back({child, std::move(found)});
      if (child.name == "size" && numberIn(cellOf(child.text)) > 0)
        size = std::min(numberIn(cellOf(child.text)), kMaxSize);
    }
    const Member* main = findMain(members);
    if (main && rootOf(main->entries[0][0].cells.size()) > 0)
      size = rootOf(main->entries[0][0].cells.size());
    Entries puzzles;
    Entries solutions;
    Entry beside;
    for (const Member& member : members) {
      const bool isAnswer =
          !member.entries.empty() && member.entries[0][0].role != Role::kSolution &&
          (namesSolution(member.node.name) ||
           (isFull(member.entries[0]) && main && !holdsMorePuzzles(member, *main)));
      if (isAnswer) {
        for (Entry entry : member.entries) {
          if (entry[0].role == Role::kGivens) entry[0].role = Role::kSolution;
          solutions.push_back(std::move(entry));
        }
      } else if (!member.entries.empty() && (!main || holdsMorePuzzles(member, *main))) {
        // As in {"windoku": [...], "classic": [...]}.
        const Title title = member.node.name.size() > 1 ? readTitle(member.node.name) : Title();
        for (Entry entry : member.entries) {
          if (title.statesRules()) entry.push_back(titleAt({member.node.line}, title));
          puzzles.push_back(std::move(entry));
        }
      } else if (!member.entries.empty() && member.entries[0][0].role == Role::kRegions) {
        append(beside, member.entries[0]);
      } else if (!namesSolution(member.node.name) &&
                 !(member.node.name == "cells" &&
                   std::ranges::count(node.children, "status", &Node::name) > 0)) {
        append(beside, readMember(member.node, size, options_));
      }
    }
    // An answer never stands in for a puzzle that is missing.
    if (std::ranges::any_of(puzzles, isMissing) && !main) std::erase_if(puzzles, isFull);
    const auto isEmpty = [](const Node& child) { return child.isLeaf() && child.text.empty(); };
    if (!solutions.empty() && (puzzles.empty() || options_.wantsSolutions)) {
      const bool isLost = !options_.wantsSolutions && std::ranges::any_of(node.children, isEmpty);
      puzzles = isLost ? Entries{missingAt({Node::Kind::kText, node.line})} : std::move(solutions);
    }
    const Piece* regions = findPiece(beside, Role::kRegions);
    const bool hasOwnRules = regions || findPiece(beside, Role::kRules) ||
                             findPiece(beside, Role::kMarks) || findPiece(beside, Role::kFault);
    if (puzzles.empty() && hasOwnRules && (!parent || parent->isList() || namesPuzzle(node.name)))
      puzzles = {{emptyGivens(
          regions && rootOf(regions->cells.size()) > 0 ? rootOf(regions->cells.size()) : size,
          {node.line})}};
    for (Entry& entry : puzzles) append(entry, beside);
    return puzzles;
  }

  const ReadOptions& options_;
};

}  // namespace

Entries walk(const Node& node, const Node* parent, const ReadOptions& options) {
  return Walker(options).walk(node, parent);
}

std::optional<Row> rowOfNode(const Node& node, const ReadOptions& options) {
  Row row;
  if (node.kind == Node::Kind::kText) {
    row = splitRow(node.text, options);
    row.text = node.text;
    row.filler = 0;
  } else if (node.kind == Node::Kind::kList && node.walked.empty()) {
    Cells& cells = row.splits[kWritten];
    for (const Node& child : node.children) {
      if (!child.isLeaf() || child.text.size() >= 40) return std::nullopt;
      const bool isWord = child.kind == Node::Kind::kText && child.text.size() >= 4;
      cells.push_back(isWord ? kNoCell : cellOf(trimmed(child.text)));
      row.text.append(cells.size() == 1 ? "" : ",").append(child.text);
    }
    row.isProse = 2 * std::ranges::count(cells, kNoCell) >= std::ssize(cells);
  }
  row.place = placeOf(node.line, row.text);
  const size_t fewest = node.isLeaf() ? 4 : 1;
  return row.isProse || row.likeliest().size() < fewest ? std::nullopt
                                                        : std::optional(std::move(row));
}

}  // namespace sudoku
