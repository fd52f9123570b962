#include "io/read/variants/pencil_marks.h"

#include <bit>

#include "base/formatted.h"
#include "grid/marks.h"
#include "io/read/one_line.h"
#include "io/read/variants/notations.h"

namespace sudoku {
namespace {

constexpr int kSize = kClassic.size();
constexpr int kCells = kClassic.cellCount();

Digit loneDigitIn(unsigned digits) {
  return std::has_single_bit(digits) ? digitAt(std::countr_zero(digits)) : kBlank;
}

// An entry takes its digit from the marks around it, whether or not the player has done so.
void clearAroundEntries(const Grid& entries, Marks& marks) {
  const Marks allowed = marksOf(Puzzle(entries));
  for (int cell = 0; cell < kCells; ++cell) {
    if ((marks[cell] & allowed[cell]) != 0) marks[cell] &= allowed[cell];
  }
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

std::optional<Record> readMarksLine(std::span<const Cell> signs, Place place) {
  const std::optional<Marks> marks = marksInLine(signs);
  if (!marks) return std::nullopt;
  Record record = emptyRecord(kClassic, place);
  std::ranges::transform(*marks, record.puzzle.givens.cells().begin(), loneDigitIn);
  record.setMarks(*marks);
  return record;
}

std::optional<Record> readMarksGrid(RowList rows) {
  if (rows.size() != kSize) return std::nullopt;
  Record record = emptyRecord(kClassic, rows[0]->place());
  record.layout = Layout::kGrid;
  Marks marks = {};
  Grid entries;
  int cell = 0;
  for (const Row* row : rows) {
    const std::string text = toAscii(row->text);
    const std::vector<std::string_view> words = splitWords(text, " \t|!:,;\"[]{}");
    if (words.size() != kSize) return std::nullopt;
    for (std::string_view word : words) {
      const bool isEntry = word.size() == 2 && word[0] == 'u';
      if (isEntry) word.remove_prefix(1);
      if (!consistsOf(word, "123456789")) return std::nullopt;
      for (const char sign : word) marks[cell] |= 1 << (sign - '1');
      if (std::popcount(marks[cell]) != std::ssize(word)) return std::nullopt;
      (isEntry ? entries : record.puzzle.givens)[cell] = loneDigitIn(marks[cell]);
      ++cell;
    }
  }
  clearAroundEntries(entries, marks);
  record.setMarks(marks);
  return record;
}

// :technique:digits:CELLS:DELETED:..., with a + before each entry. DELETED lists digit, row,
// column.
std::optional<Record> readHodokuLine(std::string_view line, Place place) {
  const std::vector<std::string> fields = splitFields(line, ':');
  if (fields.size() < 5 || fields[3].size() < 40) return std::nullopt;
  std::string signs = fields[3];
  std::erase(signs, '+');
  Record record = readPuzzleField(signs, place, {kClassic, ""});
  if (record.failure || (signs == fields[3] && fields[4].empty())) return record;
  Marks marks = marksOf(record.puzzle);
  // Entries may leave a cell without a mark. Then one of them is wrong, and solving will tell
  // which.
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
