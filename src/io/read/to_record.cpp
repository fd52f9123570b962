#include <bit>

#include "base/joined.h"
#include "grid/marks.h"
#include "grid/names.h"
#include "io/read/alphabet.h"
#include "io/read/assembler.h"
#include "io/read/regions.h"

namespace sudoku {
namespace {

constexpr size_t kMostRemarksNamed = 3;

// The size that the count of cells gives. Throws Refusal, as all here do.
int sizeOf(const Piece& main, const ReadOptions& options) {
  const int size = rootOf(main.cells.size());
  require(!main.boxes || options.size() == 0 || options.size() == size,
          "this puzzle is {0}x{0}, but --box makes it {1}x{1}", size, options.size());
  int nearest = options.size() > 0 ? options.size() : size > 0 ? size : kClassic.size();
  for (int other = 4; other <= kMaxSize && options.size() == 0 && size == 0; ++other) {
    if (usualShape(other) && std::abs(other * other - std::ssize(main.cells)) <= 2) nearest = other;
  }
  require(size == nearest, "expected {} cells, found {}", nearest * nearest, main.cells.size());
  return size;
}

// Our JSON writes unusual boxes as regions. Nothing if the regions are not such boxes.
std::optional<Shape> boxesOf(const std::vector<int>& regions, int size) {
  if (std::ssize(regions) != size * size) return std::nullopt;
  const int width = static_cast<int>(std::ranges::count(std::span(regions).first(size), 0));
  const Shape shape(size / width, width);
  for (int cell = 0; cell < size * size; ++cell) {
    if (size % width != 0 || regions[cell] != shape.boxOf(cell)) return std::nullopt;
  }
  return hasUsualBoxes(shape) ? std::nullopt : std::optional(shape);
}

// An entry takes its digit from the marks around it, whether or not the player has done so.
void setMarks(const Cells& cells, bool holdsGivens, Puzzle& puzzle) {
  require(puzzle.givens.size() == kClassic.size(), "only a 9x9 can have pencil marks");
  Marks marks = {};
  Grid entries(puzzle.shape());
  for (int cell = 0; cell < kClassic.cellCount(); ++cell) {
    marks[cell] = cells[cell] & kAllMarks;
    if (marks[cell] == 0) throw Refusal{cellName(kClassic, cell) + " has no candidate"};
    if (!holdsGivens || !std::has_single_bit(marks[cell])) continue;
    ((cells[cell] & kEntryMark) != 0 ? entries : puzzle.givens)[cell] =
        digitAt(std::countr_zero(marks[cell]));
  }
  const Marks allowed = marksOf(Puzzle(entries));
  for (int cell = 0; cell < kClassic.cellCount(); ++cell) {
    if ((marks[cell] & allowed[cell]) != 0) marks[cell] &= allowed[cell];
  }
  puzzle.marks = std::make_shared<const Marks>(marks);
}

// Applies the claims that bind, and returns the hints that the puzzle does not make good.
std::vector<Claim> applyClaims(const std::vector<Claim>& claims, bool hasRegions,
                               Variant& variant) {
  std::vector<Claim> hints;
  for (const Claim& claim : claims) {
    if ((claim.name == kKillerName && !variant.cages.empty()) ||
        (claim.name == kJigsawName && hasRegions))
      continue;
    require(!claim.binds || claim.rules != 0,
            "this is labelled as {}, whose rules {}; remove the label to solve it without them",
            claim.name,
            claim.name == kKillerName || claim.name == kJigsawName ? "it does not give"
                                                                   : "are not read");
    if (claim.binds) {
      variant.add(claim.rules);
    } else {
      hints.push_back(claim);
    }
  }
  return hints;
}

std::string describeRemarks(const Entry& pieces) {
  std::vector<std::string> remarks;
  for (const Piece& piece : pieces) {
    if (piece.role == Role::kTitle && !piece.title.statesRules())
      remarks.push_back(formatted("line {}, {}", piece.place.line, excerpt(piece.place.text)));
  }
  if (remarks.size() > kMostRemarksNamed) {
    remarks.erase(remarks.begin(), remarks.end() - kMostRemarksNamed);
    remarks.emplace_back("and others");
  }
  return remarks.empty() ? "" : "taken for remarks, not rules: " + joined(remarks, "; ");
}

// All that the pieces say of the rules. A lone grid that only looked like regions is givens.
std::pair<Variant, Title> gatherRules(const Entry& pieces, const Piece& main) {
  Variant variant;
  Title title;
  for (const Piece& piece : pieces) {
    require(piece.role != Role::kRules || !piece.boxes ||
                piece.boxes->cellCount() == std::ssize(main.cells) ||
                rootOf(main.cells.size()) == 0,
            "these cages are for a grid of another size");
    title.add(piece.title);
    variant.add(piece.rules.namedRules());
    append(variant.cages, piece.rules.cages);
    if (piece.role != Role::kRegions || (&piece == &main && !areWholeRegions(main.cells))) continue;
    const std::vector<int> regions = numberRegions(piece.cells);
    require(!regions.empty(), "the regions have no cells");
    require(variant.regions.empty() || variant.regions == regions, "this has two sets of regions");
    variant.regions = regions;
  }
  return {variant, title};
}

// Regions that are only boxes are taken out of the variant.
Shape chooseShape(const Piece& main, const Title& title, const ReadOptions& options,
                  Variant& variant) {
  const int size = sizeOf(main, options);
  std::optional<Shape> shown = main.boxes;
  if (title.boxHeight * title.boxWidth == size) shown = Shape(title.boxHeight, title.boxWidth);
  // A jigsaw has no boxes to fit, and may be of any size.
  if (!variant.regions.empty()) shown = usualShape(size).value_or(Shape(1, size));
  const std::optional<Shape> boxes = boxesOf(variant.regions, size);
  if (boxes && options.shape.value_or(*boxes) == boxes) {
    shown = boxes;
    variant.regions.clear();
  }
  if (const std::optional<Shape> shape = options.shapeOf(size, shown)) return *shape;
  throw Refusal{formatted("no boxes fit a {0}x{0} grid; --box 1x{0} means none", size)};
}

void fill(const Entry& pieces, const Piece& main, const ReadOptions& options, Record& record) {
  // An answer is marked by the rules of its puzzle, and has none of its own.
  auto [variant, title] =
      options.wantsSolutions ? std::pair<Variant, Title>() : gatherRules(pieces, main);
  const bool hasRegions = !variant.regions.empty();
  const Shape shape = chooseShape(main, title, options, variant);
  Puzzle& puzzle = record.puzzle = Puzzle(Grid(shape));
  if (main.role != Role::kMarks && !(main.role == Role::kRegions && hasRegions)) {
    const CellFault fault = readCells(main.cells, options, puzzle.givens, record.symbols);
    require(fault.cause.empty(), "{}", fault.cause);
  }
  if (const Piece* marks = findPiece(pieces, Role::kMarks))
    setMarks(marks->cells, marks == &main, puzzle);
  Notes notes = {applyClaims(title.claims, hasRegions, variant), describeRemarks(pieces)};
  const std::string fault = faultIn(variant, shape);
  require(fault.empty(), "{}", fault);
  if (!variant.isClassic()) puzzle.ownRules = Rules::of(shape, variant);
  if (!notes.hints.empty() || !notes.remarks.empty())
    record.notes = std::make_shared<const Notes>(std::move(notes));
}

}  // namespace

Record toRecord(const Entry& pieces, const ReadOptions& options) {
  const Piece* main = &pieces[0];
  for (const Role role : {Role::kMarks, Role::kSolution, Role::kGivens}) {
    if (const Piece* found = findPiece(pieces, role)) main = found;
  }
  Record record;
  record.layout = main->layout;
  record.line = pieces[0].place.line;
  const auto fails = [&](const Piece& piece) {
    return !piece.cause.empty() && (!options.wantsSolutions || &piece == main);
  };
  const auto failed = std::ranges::find_if(pieces, fails);
  const Piece& blamed = failed == pieces.end() ? *main : *failed;
  try {
    require(failed == pieces.end(), "{}", blamed.cause);
    fill(pieces, *main, options, record);
  } catch (const Refusal& refusal) {
    record.failure = blamed.status;
    record.line = blamed.place.line;
    record.fault =
        refusal.cause + (blamed.place.text.empty() ? "" : ", in " + excerpt(blamed.place.text));
  }
  return record;
}

}  // namespace sudoku
