// A 9x9 with its candidates. Where nothing tells givens from entries, a lone candidate is a given.
#include <bit>

#include "grid/marks.h"
#include "grid/names.h"
#include "io/read/notations/notations.h"

namespace sudoku {
namespace {

constexpr int kSize = kClassic.size();
constexpr int kCells = kClassic.cellCount();

// 0 unless the word is digits that all differ.
Cell marksInWord(std::string_view word) {
  if (!consistsOf(word, "123456789")) return 0;
  Cell marks = 0;
  for (const char sign : word) marks |= 1 << (sign - '1');
  return std::popcount(marks) == std::ssize(word) ? marks : 0;
}

// Without the signs by which a forum points at the cells of a pattern.
std::vector<std::string_view> wordsOfCandidates(const Row& row) {
  std::vector<std::string_view> words = splitWords(row.text, " \t|!:,;\"[]{}");
  for (std::string_view& word : words) {
    if (!trimmed(word, "*#@^").empty()) word = trimmed(word, "*#@^");
  }
  return words;
}

}  // namespace

Cells marksInSigns(std::span<const Cell> signs) {
  Cells marks(signs.size() / kSize);
  if (signs.size() % kSize != 0) return {};
  for (size_t at = 0; at < signs.size(); ++at) {
    const bool isMarked = signs[at] == '1' + at % kSize;
    if (!isMarked && !mayBeBlank(signs[at])) return {};
    marks[at / kSize] |= (isMarked ? 1 : 0) << at % kSize;
  }
  return marks;
}

bool isRowOfCandidates(const Row& row) {
  const std::vector<std::string_view> words = wordsOfCandidates(row);
  return words.size() == kSize && std::ranges::count_if(words, marksInWord) >= kSize - 1 &&
         std::ranges::any_of(words, [](auto word) { return word.size() > 1; });
}

// A u before a digit makes it an entry, as in SudoCue's .sdx.
std::optional<Piece> readMarksGrid(std::span<const Row* const> rows) {
  const auto isList = [](Cell cell) { return cell == kCandidates || cell >= kNumber + 12; };
  const auto hasList = [&](const Row* row) {
    return std::ranges::any_of(row->likeliest(), isList);
  };
  if (std::ranges::none_of(rows, hasList)) return std::nullopt;
  Piece piece = {Role::kMarks, rows[0]->place, Cells(kCells), "", Layout::kGrid};
  int choices = 0;  // cells with several marks
  Entry faults;
  const auto refuse = [&](const Row* row, std::string cause) {
    faults.push_back(faultAt(row->place, std::move(cause), Layout::kGrid));
  };
  for (int row = 0; row < std::min<int>(kSize, rows.size()); ++row) {
    const std::vector<std::string_view> words = wordsOfCandidates(*rows[row]);
    if (words.size() != kSize) {
      refuse(rows[row], formatted("expected {} cells in a row, found {}", kSize, words.size()));
      continue;
    }
    for (int cell = row * kSize; const std::string_view word : words) {
      const bool isEntry = word.size() == 2 && word[0] == 'u';
      const Cell marks = marksInWord(word.substr(isEntry ? 1 : 0));
      choices += std::popcount(marks) > 1 ? 1 : 0;
      const bool isBlank = word.size() == 1 && mayBeBlank(word[0]);
      if (marks == 0) {
        refuse(rows[row],
               cellName(kClassic, cell) +
                   (isBlank ? " has no candidate" : " is not a list of different digits"));
      }
      piece.cells[cell++] = marks | (isEntry ? kEntryMark : 0);
    }
  }
  if (rows.size() != kSize) {
    refuse(rows.back(),
           formatted("a grid of candidates needs {} rows, but the one that ends here has {}", kSize,
                     rows.size()));
  }
  if (faults.empty()) return piece;
  // With more faults than choices it is rather a plain grid, in which the choices are the slips.
  return choices > std::ssize(faults) ? std::optional(faults[0]) : std::nullopt;
}

// It starts with a colon and, after anything else, with its technique's number.
std::string_view findHodokuLine(std::string_view line) {
  for (size_t at = line.find(':'); at < 40; at = line.find(':', at + 1)) {
    if (at > 0 && (isLetter(line[at - 1]) || isDigit(line[at - 1]) ||
                   line.find_first_not_of("0123456789", at + 1) != at + 5))
      continue;
    const std::vector<std::string> fields = splitFields(line.substr(at), ':');
    return fields.size() >= 5 && fields[3].size() >= 40 ? line.substr(at) : "";
  }
  return {};
}

// :technique:digits:CELLS:DELETED:... CELLS has a + before each entry. DELETED lists the marks that
// were rubbed out, each as its digit, row and column.
Entry readHodokuLine(std::string_view line, const Place& place) {
  const std::vector<std::string> fields = splitFields(line, ':');
  Cells givens;
  Grid filled;
  for (char before = 0; const char sign : fields[3]) {
    if (sign != '+' && givens.size() < kCells) filled[givens.size()] = numberIn(cellOf({&sign, 1}));
    if (sign != '+') givens.push_back(before == '+' ? '.' : cellOf({&sign, 1}));
    before = sign;
  }
  require(givens.size() == kCells, "expected {} cells, found {}", kCells, givens.size());
  if (!contains(fields[3], '+') && fields[4].empty()) return {{Role::kGivens, place, givens}};
  // Where the entries leave a cell without a mark, one of them is wrong. The cell gets every mark,
  // so that solving can tell which entry it is.
  Cells marks;
  for (const Cell left : marksOf(Puzzle(filled))) marks.push_back(left != 0 ? left : kAllMarks);
  for (const std::string_view triple : splitWords(fields[4], " ")) {
    require(triple.size() == 3 && consistsOf(triple, "123456789"),
            "{} is not a digit, a row and a column", excerpt(triple));
    marks[kClassic.cellAt(triple[1] - '1', triple[2] - '1')] &= ~(1 << (triple[0] - '1'));
  }
  return {{Role::kGivens, place, givens}, {Role::kMarks, place, marks}};
}

}  // namespace sudoku
