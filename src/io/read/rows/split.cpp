#include "base/joined.h"
#include "io/read/rows/rows.h"

namespace sudoku {
namespace {

// Those of frames and tables, and those of arrays in source code.
constexpr const char* kSeparators = " \t|!:=,;/\"'[]{}()&\\";
constexpr size_t kFewestCells = 4;

bool hasEmpty(const Cells& cells) {
  return std::ranges::count(cells, kEmptyCell) > 0;
}

bool hasWrittenBlank(const Cells& cells) {
  return std::ranges::any_of(
      cells, [](Cell cell) { return cell != kEmptyCell && (isSurelyBlank(cell) || cell == '0'); });
}

// A cell is plausible if a grid of this width could have it, or if it is a slip: an O for a zero,
// or a blank sign that we do not know. A fault or two do not make prose of a row, nor does one
// letter that serves as the blank.
bool isMostlyPlausible(const Cells& cells, const ReadOptions& options) {
  const auto isPlausible = [&](Cell cell) {
    if (!isLetter(cell)) return cell != kNoCell && cell != kForeign;
    if (!options.symbols.empty()) return contains(lowerCase(options.symbols), char(cell | 0x20));
    return mayBeBlank(cell) || toUpper(cell) == 'O' || toUpper(cell) - 'A' < std::ssize(cells);
  };
  if (4 * std::ranges::count_if(cells, isPlausible) > 3 * std::ssize(cells)) return true;
  const Cell stray = *std::ranges::find_if_not(cells, isPlausible);
  return cells.size() >= 6 && isLetter(stray) &&
         std::ranges::all_of(cells, [&](Cell cell) { return cell == stray || isDigit(cell); });
}

void splitWritten(std::string_view line, const ReadOptions& options, Row& row) {
  Words words = splitWords(line, unlessSymbols(kSeparators, options));
  Cells& cells = row.splits[kWritten] = cellPerWord(words);
  // "1. 530070000" is numbered.
  if (words.size() > 1 && words[0].size() == 2 && isDigit(cells[0]) && words[1].size() > 2)
    words[0] = trimmed(words[0], ".");
  const std::string signs = joined(words, "");
  const size_t strays = std::ranges::count(cells, kNoCell);
  const auto all = [&](auto holds) { return std::ranges::all_of(words, holds); };
  const bool isEven = all([&](auto word) { return word.size() == words[0].size(); });
  // "12 34 56" is packed, and "1 2 34 5 6 7 8 9" only lacks a space. But "1.0 0.0 2.0 0.0" is not.
  const bool areReals =
      strays == 0 && all([](auto word) { return isDigit(word[0]) && word.find('.') == 1; });
  const bool isInGroups =
      words.size() < 9 && (strays > 0 || (signs.size() == 9 && !contains(line, "-1")));
  const bool isSquare = words.size() <= 9 && isEven &&
                        signs.size() >= words.size() * words.size() &&
                        std::ranges::count(words, "123456789") < 9;
  row.isPacked = words.size() < kFewestCells || isInGroups || (isSquare && !areReals) ||
                 4 * strays >= cells.size();
  if (row.isPacked) cells = cellPerSign(signs);
  // Packed rows come in groups of one length, and have no capital before small letters.
  const bool mayBeWords = row.isPacked && R"([A-WYZa-wyz\x7F])"_re.isIn(signs);
  const bool readsAsWords =
      mayBeWords &&
      (!isEven || (words.size() >= 9 && all([](auto word) { return isLetter(word[0]); })) ||
       (options.symbols.empty() && std::ranges::none_of(cells, isSurelyBlank) &&
        R"(\b[A-Z][A-Z\d]*[a-wyz][^\Wx]*\b)"_re.isIn(line)));
  row.isProse = readsAsWords || (!cells.empty() && !isMostlyPlausible(cells, options));
}

// False if the line is not a cell to a field.
bool splitIntoFields(std::string_view line, const ReadOptions& options, Row& row) {
  const size_t at = line.find_first_of(unlessSymbols(",;", options));
  const char delimiter = at < line.size() ? line[at] : '\t';
  if (!contains(line, delimiter) ||
      line.find_first_of(unlessSymbols("[]{}()|", options)) < line.size())
    return false;
  Cells cells = cellPerWord(splitFields(line, delimiter));
  const size_t strays = std::ranges::count(cells, kNoCell);
  if (cells.size() < kFewestCells || 4 * strays >= cells.size()) return false;
  row.isProse = (strays > 0 && std::ranges::count_if(cells, isDigit) < 2) ||
                !isMostlyPlausible(cells, options);
  row.splits[kFields] = cells;
  if (hasEmpty(cells) && !hasWrittenBlank(cells)) return true;
  // Where blanks are written out, empty fields are margins, and tabs may also part the boxes.
  while (cells.back() == kEmptyCell) cells.pop_back();
  cells.erase(cells.begin(),
              std::ranges::find_if(cells, [](Cell cell) { return cell != kEmptyCell; }));
  if (delimiter == '\t') std::erase(cells, kEmptyCell);
  if (!hasEmpty(cells)) row.splits[kWritten] = std::move(cells);
  return true;
}

// Packed, with spaces for blanks and no frame.
void splitBareColumns(std::string_view line, Row& row) {
  if (!"[1-9 ]{9}|[1-9A-PX ]{16}|[1-9a-px ]{16}|[1-9A-Y ]{25}|[1-9a-y ]{25}"_re.matches(line) ||
      repeatsAGiven(cellPerSign(line)))
    return;
  Cells& written = row.splits[kWritten];
  const auto isTooHigh = [&](Cell cell) { return numberIn(cell) > std::ssize(written); };
  if (row.isProse || (written.size() < 8 && std::ranges::any_of(written, isTooHigh)))
    written.clear();
  row.splits[kColumns] = cellPerSign(line);
  row.isProse = false;
}

// Each box has `count` cells of `pitch` columns, after a margin. Empty if a sign stands between
// two.
Cells cellsOfBoxes(const std::vector<std::string>& boxes, int count, int pitch, int margin) {
  Cells cells;
  for (const std::string_view box : boxes) {
    if (pitch == 2 && !(margin > 0 ? "( .)* "_re : "(. )*."_re).matches(box)) return {};
    for (int at = 0; at < count; ++at)
      cells.push_back(
          cellOf(trimmed(box.substr(at * pitch, at + 1 == count ? box.size() : pitch))));
  }
  return std::ranges::count(cells, kNoCell) == 0 ? cells : Cells();
}

// The cells between bars, told by their columns. Empty if the line is not laid out so.
Cells splitByColumns(std::string_view line, int& boxColumns) {
  const bool isFramed = R"(\s{0,2}\|.*\|\s*|\s*\|[^|]*\|.*\|\s*)"_re.matches(line);
  const Words pieces = splitWords(isFramed ? trimmed(line) : line, "|");
  std::vector<std::string> boxes(pieces.begin(), pieces.end());
  if (!isFramed && line.ends_with('|')) boxes.emplace_back();  // an editor took its spaces away
  const int across = static_cast<int>(boxes.size());
  if (across < 2 || across > kMaxSize) return {};
  // Without a frame, spaced boxes lack their outer spaces.
  if (!isFramed && (across == 2 ? R"((. ){2,12}\|( .){0,12} ?)"_re.matches(line)
                                : boxes[0].size() > 4 && boxes[0].size() + 1 == boxes[1].size()))
    boxes[0].insert(0, 1, ' ');
  const int width = static_cast<int>(boxes[across > 2 ? 1 : 0].size());
  if (!isFramed && std::ssize(boxes.back()) < width) boxes.back().resize(width, ' ');
  const bool areEqual =
      std::ranges::all_of(boxes, [&](auto& box) { return std::ssize(box) == width; });
  // The last is the spacing of a lattice, whose dividers mark the corners of every cell.
  constexpr std::pair<int, int> kSpacings[] = {{2, 1},  {1, 0}, {3, 1}, {3, 0},
                                               {2, -1}, {4, 1}, {4, -1}};
  for (const bool onlyClassic : {true, false}) {
    for (const auto& [pitch, margin] : kSpacings) {
      const int count = (width - margin) / pitch;
      if (!areEqual || count * pitch + margin != width || count < 2 || count > kMaxSize / across)
        continue;
      const bool isLikely = onlyClassic
                                ? count * across == kClassic.size()
                                : margin > 0 || usualShape(count * across) == Shape(across, count);
      boxColumns = count;
      if (Cells cells = isLikely ? cellsOfBoxes(boxes, count, pitch, margin) : Cells();
          !cells.empty())
        return cells;
    }
  }
  boxColumns = 0;
  return across >= 4 ? cellsOfBoxes(boxes, 1, 1, 0) : Cells();  // a bar a cell
}

void splitFrame(std::string_view line, const ReadOptions& options, Row& row) {
  Cells& written = row.splits[kWritten];
  Cells cells = splitByColumns(line, row.boxColumns);
  if (!cells.empty() && isMostlyPlausible(cells, options)) {
    // The wide cells of a grid of candidates may chance to line up as more cells.
    const bool isWhole =
        written.size() == 9 && !row.isPacked && 3 * row.boxColumns == std::ssize(cells);
    if (row.isProse || (hasEmpty(cells) && !hasWrittenBlank(cells) && !isWhole)) written.clear();
    const bool mayBeHex = cells.size() == 16 && std::ranges::count(cells, '0') == 1;
    if (!hasWrittenBlank(cells) || mayBeHex) row.splits[kColumns] = std::move(cells);
    row.isProse = row.width() == 0;
  }
  if (written.empty()) return;
  std::vector<int> counts;  // of the cells in each box
  for (const std::string_view box : splitWords(line, "|")) {
    const Words words = splitWords(box, kSeparators);
    if (!trimmed(box).empty())
      counts.push_back(static_cast<int>(row.isPacked ? joined(words, "").size() : words.size()));
  }
  row.boxColumns =
      counts.size() > 1 && std::ranges::min(counts) == std::ranges::max(counts) ? counts[0] : 0;
}

}  // namespace

Row splitRow(std::string_view line, const ReadOptions& options) {
  Row row;
  if (!splitIntoFields(line, options, row)) {
    splitWritten(line, options, row);
    contains(line, '|') && !contains(options.symbols, '|') ? splitFrame(line, options, row)
                                                           : splitBareColumns(line, row);
  }
  const Cells& cells = row.likeliest();
  if (!cells.empty() && isSurelyBlank(cells[0]) && cells[0] != '.' && cells[0] != kMinusOne &&
      std::ranges::count(cells, cells[0]) == row.width())
    row.filler = cells[0];
  return row;
}

bool countsOn(Cell cell, Cell next) {
  if (isLetter(cell)) return next == cell + 1;
  return (isDigit(cell) || cell >= kNumber) && numberIn(next) == numberIn(cell) + 1;
}

int columnsCounted(const Row& row) {
  const Cells& cells = row.likeliest();
  const auto first = std::ranges::find_if(cells, [](Cell cell) { return cell != kEmptyCell; });
  const bool counts = cells.end() - first >= 4 && contains("01Aa", static_cast<char>(*first)) &&
                      std::adjacent_find(first, cells.end(), std::not_fn(countsOn)) == cells.end();
  return counts ? static_cast<int>(cells.end() - first) : 0;
}

}  // namespace sudoku
