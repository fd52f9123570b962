#include "io/read/variants/pencil_marks.h"

#include <bit>

#include "base/formatted.h"
#include "grid/marks.h"
#include "grid/names.h"
#include "io/read/line_kinds.h"
#include "io/read/one_line.h"
#include "io/read/variants/notations.h"

namespace sudoku {
namespace {

constexpr int kSize = kClassic.size();
constexpr int kCells = kClassic.cellCount();

Digit loneDigitIn(unsigned digits) {
  return std::has_single_bit(digits) ? digitAt(std::countr_zero(digits)) : kBlank;
}

// 0 unless the word is digits that all differ.
uint16_t marksInWord(std::string_view word) {
  if (!consistsOf(word, "123456789")) return 0;
  uint16_t marks = 0;
  for (const char sign : word) marks |= 1 << (sign - '1');
  return std::popcount(marks) == std::ssize(word) ? marks : 0;
}

// An entry takes its digit from the marks around it, whether or not the player has done so.
void clearAroundEntries(const Grid& entries, Marks& marks) {
  const Marks allowed = marksOf(Puzzle(entries));
  for (int cell = 0; cell < kCells; ++cell) {
    if ((marks[cell] & allowed[cell]) != 0) marks[cell] &= allowed[cell];
  }
}

Record recordOf(const Marks& marks, Shape shape, Place place) {
  Record record = emptyRecord(shape, place);
  std::ranges::transform(marks, record.puzzle.givens.cells().begin(), loneDigitIn);
  record.setMarks(marks);
  return record;
}

// The marks of the nine cells that were read as the rows of a grid.
std::array<uint16_t, kSize> marksInRows(const Grid& grid) {
  std::array<uint16_t, kSize> marks = {};
  for (int at = 0; at < kCells; ++at) {
    if (grid[at] != kBlank) marks[at / kSize] |= 1 << indexOf(grid[at]);
  }
  return marks;
}

}  // namespace

// A 27x27 has as many signs. One that fits this pattern without a clash is nearly empty.
std::optional<Marks> marksInLine(std::span<const Cell> signs) {
  if (signs.size() != kCells * kSize) return std::nullopt;
  Marks marks = {};
  for (int at = 0; at < kCells * kSize; ++at) {
    const bool isMarked = signs[at] == '1' + at % kSize;
    if (!isMarked && !mayBeBlank(signs[at])) return std::nullopt;
    marks[at / kSize] |= (isMarked ? 1 : 0) << at % kSize;
  }
  return std::ranges::count(marks, 0) < kCells / 2 ? std::optional(marks) : std::nullopt;
}

std::optional<Record> readMarksLine(std::span<const Cell> signs, Place place,
                                    const ReadOptions& options) {
  if (options.size() != 0 && options.size() != kSize) return std::nullopt;
  const std::optional<Marks> marks = marksInLine(signs);
  if (!marks) return std::nullopt;
  return recordOf(*marks, options.shape.value_or(kClassic), place);
}

bool isRowOfMarks(const Record& record) {
  const Grid& grid = record.puzzle.givens;
  if (record.failure || grid.size() != kSize || !record.puzzle.isPlain()) return false;
  for (int at = 0; at < kCells; ++at) {
    if (grid[at] != kBlank && grid[at] != digitAt(at % kSize)) return false;
  }
  // One cell may be bare, so that the whole line is refused with that cause.
  return std::ranges::count(marksInRows(grid), 0) <= 1;
}

Record joinRowsOfMarks(std::span<const Record> rows) {
  Marks marks = {};
  for (int row = 0; row < kSize; ++row) {
    std::ranges::copy(marksInRows(rows[row].puzzle.givens), marks.begin() + row * kSize);
  }
  Record record = recordOf(marks, rows[0].puzzle.shape(), {rows[0].line});
  record.label = rows[0].label;
  return record;
}

std::optional<Record> readMarksGrid(RowList rows, const ReadOptions& options) {
  Record record = emptyRecord(kClassic, rows[0]->place(), options);
  record.layout = Layout::kGrid;
  Marks marks = {};
  Grid entries(record.puzzle.shape());
  int choices = 0;  // cells with several marks
  std::vector<Record> faults;
  const auto refuse = [&](const Row* row, std::string cause) {
    faults.push_back(refusal(row->place(), std::move(cause), Layout::kGrid));
  };
  for (int row = 0; row < std::min<int>(kSize, rows.size()); ++row) {
    const std::string text = toAscii(rows[row]->text);
    const std::vector<std::string_view> words =
        splitWords(withoutComment(text, options), " \t|!:,;\"[]{}");
    if (words.size() != kSize) {
      refuse(rows[row], formatted("expected {} cells in a row, found {}", kSize, words.size()));
      continue;
    }
    for (int column = 0; column < kSize; ++column) {
      const int cell = kClassic.cellAt(row, column);
      const std::string_view word = words[column];
      const bool isEntry = word.size() == 2 && word[0] == 'u';
      marks[cell] = marksInWord(word.substr(isEntry ? 1 : 0));
      choices += std::popcount(marks[cell]) > 1 ? 1 : 0;
      (isEntry ? entries : record.puzzle.givens)[cell] = loneDigitIn(marks[cell]);
      if (marks[cell] != 0) continue;
      refuse(rows[row], cellName(kClassic, cell) + (word.size() == 1 && mayBeBlank(word[0])
                                                        ? " has no candidate"
                                                        : " is not a list of different digits"));
    }
  }
  if (rows.size() != kSize) {
    refuse(rows.back(),
           formatted("a grid of candidates needs {} rows, but the one that ends here has {}", kSize,
                     rows.size()));
  }
  // With more faults than choices it is rather a plain grid, in which the choices are the slips.
  if (!faults.empty())
    return choices > std::ssize(faults) ? std::optional(faults[0]) : std::nullopt;
  clearAroundEntries(entries, marks);
  record.setMarks(marks);
  return record;
}

// :technique:digits:CELLS:DELETED:... CELLS has a + before each entry. DELETED lists the marks that
// were rubbed out, each as its digit, row and column.
std::optional<Record> readHodokuLine(std::string_view line, Place place,
                                     const ReadOptions& options) {
  const std::vector<std::string> fields = splitFields(line, ':');
  if (fields.size() < 5 || fields[3].size() < 40) return std::nullopt;
  std::string signs = fields[3];
  std::erase(signs, '+');
  Record record = readPuzzleField(signs, place, {options.shape.value_or(kClassic), ""});
  if (record.failure || (signs == fields[3] && fields[4].empty())) return record;
  if (record.puzzle.givens.size() != kSize)
    return refusal(place, "only a 9x9 can have pencil marks");
  Marks marks = marksOf(record.puzzle);
  // Where the entries leave a cell without a mark, one of them is wrong. The cell gets every mark,
  // so that solving can tell which entry it is.
  for (uint16_t& digits : marks) digits = digits != 0 ? digits : (1U << kSize) - 1;
  int cell = 0;
  for (const char sign : fields[3]) {
    if (sign == '+' && cell < kCells) record.puzzle.givens[cell] = kBlank;
    cell += sign == '+' ? 0 : 1;
  }
  for (const std::string_view triple : splitWords(fields[4], " ")) {
    if (triple.size() != 3 || !consistsOf(triple, "123456789")) {
      return refusal(place, formatted("{} is not a digit, a row and a column", excerpt(triple)));
    }
    marks[kClassic.cellAt(triple[1] - '1', triple[2] - '1')] &= ~(1 << (triple[0] - '1'));
  }
  record.setMarks(marks);
  return record;
}

}  // namespace sudoku
