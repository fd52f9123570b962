#include "io/read/text_reader.h"

#include "io/read/one_line.h"
#include "io/read/variant.h"

namespace sudoku {
namespace {

// What a spreadsheet leaves in a cell that it could not work out.
bool isErrorValue(std::string_view text) {
  constexpr std::array kErrors = {"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!"};
  return std::ranges::any_of(kErrors, [&](const char* error) { return text.starts_with(error); });
}

std::string_view withoutComment(std::string_view line, const ReadOptions& options) {
  const std::string marks = unlessSymbols("#%", options);
  size_t start = contains(options.symbols, '/') ? line.size() : line.find("//");
  for (const char mark : marks) {
    size_t at = line.find(mark);
    // In the middle of a word it is a mistyped cell, or the 36th digit.
    while (at < line.size() &&
           ((at > 0 && !contains(" \t,;", line[at - 1])) || isErrorValue(line.substr(at))))
      at = line.find(mark, at + 1);
    start = std::min(start, at);
  }
  return line.substr(0, start);
}

// One that cannot be a row of blanks: it has corners, or two kinds of stroke.
bool isRule(std::string_view line, const ReadOptions& options) {
  if (!consistsOf(line, unlessSymbols(" \t|!:+-=_*.~'`#", options))) return false;
  const auto has = [&](char sign) { return contains(line, sign); };
  return line.find_first_of("+=~`#") != std::string_view::npos ||
         (contains(line, "---") && (has('*') || has('.') || has('\'') || has(':') || has('_')));
}

// 2024-01-31 and 31.01.2024, perhaps with a time, would pass for rows with blanks.
bool startsWithDate(std::string_view line) {
  std::string pattern(line.substr(0, 11));
  for (char& sign : pattern) sign = isDigit(sign) ? '0' : contains("-./", sign) ? '-' : sign;
  const bool yearFirst = pattern.starts_with("0000-00-00");
  if (!yearFirst && !pattern.starts_with("00-00-0000")) return false;
  const std::string_view century = line.substr(yearFirst ? 0 : 6, 2);
  return (century == "19" || century == "20") && (line.size() == 10 || contains(" T,", line[10]));
}

// Some files end with their MD5 or SHA-1.
bool isChecksum(std::string_view line) {
  return (line.size() == 32 || line.size() == 40) && consistsOf(line, "0123456789abcdef") &&
         std::ranges::count_if(line, isLetter) > 3 && repeatsAGiven(cellPerSign(line));
}

// "Row 3: ...", and the start of an array in source code.
std::string_view withoutLabel(std::string_view line) {
  const size_t equals = line.find('=');
  if (equals < line.size() && line.find_first_of("[{", equals) < line.size()) {
    return line.substr(line.find_first_of("[{", equals));
  }
  const size_t colon = line.find(':');
  const bool isLabelled = colon < 10 && lowerCase(trimmed(line).substr(0, 3)) == "row";
  return isLabelled ? line.substr(colon + 1) : line;
}

}  // namespace

void TextReader::add(std::string_view ascii, Place place) {
  classify(ascii, place);
  giveOut();
}

void TextReader::pause() {
  grids_.pause();
  giveOut();
}

void TextReader::close() {
  grids_.close();
  giveOut();
}

void TextReader::classify(std::string_view line, Place place) {
  if (takeSection(trimmed(line))) return;
  const std::string_view content = withoutComment(line, options_);
  // "#12 PUZZLE" is a puzzle with a number, not one that was struck out.
  const bool isNumbered =
      line.size() > 1 && line[0] == '#' && isDigit(line[1]) && line.find_first_of(" \t:,") < 10;
  if (content.size() < line.size() && trimmed(content).empty() && !isNumbered) {
    if (!grids_.isMidBand()) grids_.addGap();
    giveOut();  // under the label that it had
    if (!findVariant(line).empty()) close();
    if (!grids_.hasGrid()) noteVariant(line);
    return;
  }
  if (isRule(line, options_) && !trimmed(line).empty()) return grids_.addGap();
  if (takeHeader(line)) {
    close();
  } else if (std::optional<Record> record = findPuzzle(line, place)) {
    grids_.close();
    found_.push_back(std::move(*record));
  } else if (takeRow(content, place)) {
    lastNumber_ = 0;
  } else if (consistsOf(line, " \t|!:-_*,;\"[]{}()")) {
    grids_.addGap();
  } else {
    takeTitle(trimmed(line));
  }
}

// SadMan's files go on with the player's progress, which looks like more puzzles.
bool TextReader::takeSection(std::string_view line) {
  if (!line.starts_with('[') || !line.ends_with(']')) return inSavedState_;
  const std::string name = lowerCase(line);
  if (name == "[puzzle]") {
    inSavedState_ = false;
  } else if (name == "[state]" || contains(name, "marks]") || name.starts_with("[colo")) {
    close();
    inSavedState_ = true;
  }
  return inSavedState_;
}

bool TextReader::takeHeader(std::string_view line) {
  const size_t at = line.find_first_of(",;\t");
  if (at > 32 || line.size() > 1000) return false;
  const std::vector<std::string> names = splitFields(line, line[at]);
  const auto found = std::ranges::find_if(names, namesPuzzle);
  if (found == names.end()) return false;
  const auto solution = std::ranges::find_if(names, namesSolution);
  // "Puzzle, easy" is a title, and a "puzzle" before a column for each cell is a number.
  if (solution == names.end() && (contains(line, ", ") || names.size() > 8)) return false;
  const auto wanted = options_.wantsSolutions && solution != names.end() ? solution : found;
  header_ = {line[at], static_cast<size_t>(found - names.begin()),
             static_cast<size_t>(wanted - names.begin()), names.size()};
  return true;
}

std::optional<Record> TextReader::findPuzzle(std::string_view line, Place place) const {
  if (auto word = readFailureWord(trimmed(line, " \t,;\""), place.line)) return word;
  if (isErrorValue(trimmed(line)) && line.size() < 9 && !grids_.isMidBand()) {
    return refusal(place, "a spreadsheet's error stands here in place of a puzzle");
  }
  if (header_ && !consistsOf(line, " \t,;\"")) {
    const std::vector<std::string> fields = splitFields(line, header_->delimiter);
    if (fields.size() == header_->width) {
      const std::string& wanted = fields[header_->wanted];
      Record record =
          readPuzzleField(wanted.empty() ? fields[header_->puzzle] : wanted, place, options_);
      for (const std::string& field : fields) {
        if (field.size() < 32) refuseVariant(findVariant(field), record);
      }
      return record;
    }
  }
  if (grids_.hasGrid() && consistsOf(line, " -_*|")) return std::nullopt;  // a long rule
  return findPuzzleInLine(line, place, options_);
}

bool TextReader::takeRow(std::string_view line, Place place) {
  if (options_.symbols.empty()) line = withoutLabel(line);
  if (!grids_.isMidBand() && (startsWithDate(trimmed(line)) || isChecksum(trimmed(line))))
    return false;
  std::optional<Row> row = splitRow(line, grids_.isMidBand(), options_);
  if (!row) return false;
  if (row->likeliest().size() > kMaxSize + 1 && row->filler == 0) {
    grids_.close();
    found_.push_back(readWholePuzzle(row->likeliest(), place, options_));
    return true;
  }
  row->line = place.line;
  row->text = place.text;
  grids_.add(std::move(*row));
  return true;
}

void TextReader::takeTitle(std::string_view line) {
  close();
  noteVariant(line);
  // Two numbers, on one line or two, may be the height and width of a box.
  for (const std::string_view word : splitWords(line, " \t")) {
    const int number = numberIn(cellOf(word));
    if (number > 1 && lastNumber_ > 1 && number * lastNumber_ <= kMaxSize &&
        consistsOf(line, "0123456789 \t")) {
      grids_.expectBoxes(Shape(lastNumber_, number));
    }
    lastNumber_ = consistsOf(line, "0123456789 \t") ? number : 0;
  }
}

// A label holds until another title follows its puzzles, or their size changes.
void TextReader::noteVariant(std::string_view title) {
  const std::string_view named = findVariant(title);
  if (named.empty() && variantSize_ == 0) return;
  variant_ = named;
  variantSize_ = 0;
}

void TextReader::giveOut() {
  for (; !found_.empty(); found_.pop_front()) {
    Record& record = found_.front();
    if (!variant_.empty() && !record.failure) {
      if (variantSize_ != 0 && variantSize_ != record.puzzle.givens.size()) variant_ = {};
      variantSize_ = record.puzzle.givens.size();
      refuseVariant(variant_, record);
    }
    out_.push_back(std::move(record));
  }
}

}  // namespace sudoku
