#include "cli/prompt/typing.h"

#include <algorithm>
#include <array>

#include "base/formatted.h"
#include "base/joined.h"
#include "cli/arguments.h"
#include "cli/messages.h"
#include "io/io_error.h"
#include "io/read/ascii.h"
#include "io/read/row.h"
#include "io/signs.h"

namespace sudoku::prompt {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
constexpr std::string_view kSpaces = " \t";
constexpr std::string_view kSeparators = " \t,;|!+[]()\"'";

constexpr std::array<std::pair<std::string_view, Verb>, 14> kVerbs = {{
    {"answer", Verb::kAnswer},
    {"solve", Verb::kAnswer},
    {"clear", Verb::kClear},
    {"new", Verb::kClear},
    {"help", Verb::kHelp},
    {"?", Verb::kHelp},
    {"hint", Verb::kHint},
    {"quit", Verb::kQuit},
    {"exit", Verb::kQuit},
    {"q", Verb::kQuit},
    {"save", Verb::kSave},
    {"save!", Verb::kSaveOver},
    {"show", Verb::kShow},
    {"undo", Verb::kUndo},
}};

// "r3c5=7" or "r3=...", with any spaces.
std::optional<Instruction> readSetting(std::string_view text) {
  const size_t equals = text.find('=');
  if (equals == kNowhere || text.rfind('=') != equals) return std::nullopt;
  std::string target = lowerCase(text.substr(0, equals));
  std::erase(target, ' ');
  if (!target.starts_with('r')) return std::nullopt;
  const size_t cut = target.find('c');
  const auto number = [](const std::string& digits) -> std::optional<int> {
    const std::optional<int64_t> value = parseNumber<int64_t>(digits);
    if (!value) return std::nullopt;
    return static_cast<int>(std::clamp<int64_t>(*value, 0, kMaxSize + 1));
  };
  const std::optional<int> row = number(target.substr(1, cut - 1));
  const std::optional<int> column = cut == kNowhere ? std::nullopt : number(target.substr(cut + 1));
  if (!row || (cut != kNowhere && !column)) return std::nullopt;
  return Instruction{Verb::kSet, std::string(trimmed(text.substr(equals + 1))), *row, column};
}

// The text of each cell, by the first way of splitting that gives `count` of them.
std::vector<std::string> cellsIn(const std::string& text, size_t count, bool hasNumbers) {
  for (const char delimiter : {',', ';', '\t'}) {
    std::vector<std::string> fields = splitFields(text, delimiter);
    if (fields.size() == count) return fields;
  }
  const std::vector<std::string_view> groups = splitWords(text, kSeparators);
  if (groups.size() == count || (hasNumbers && groups.size() > count / 2)) {
    return {groups.begin(), groups.end()};
  }
  std::vector<std::string> cells;
  for (const char sign : joined(groups, "")) cells.emplace_back(1, sign);
  if (cells.size() >= count || text.find_first_of("0._*") != kNowhere) return cells;

  int boxColumns = 0;
  const Cells framed = splitByColumns(text, boxColumns);  // with spaces for blanks
  if (framed.size() != count) return cells;
  cells.clear();
  for (const Cell cell : framed) {
    cells.push_back(cell >= kNumber ? std::to_string(numberIn(cell))
                                    : std::string(cell == kEmptyCell ? 0 : 1, cell));
  }
  return cells;
}

std::optional<Digit> digitOf(std::string_view cell, int size, std::string_view symbols) {
  if (cell.empty() || cell == "-1") return kBlank;
  if (cell.size() > 1) {
    const int64_t number = symbols.empty() ? parseNumber<int64_t>(cell).value_or(0) : 0;
    return number >= 1 && number <= size ? std::optional<Digit>(number) : std::nullopt;
  }
  const std::string_view signs = (symbols.empty() ? kUsualSigns : symbols).substr(0, size);
  size_t index = signs.find(cell);
  if (index == kNowhere) index = lowerCase(signs).find(lowerCase(cell));
  if (index != kNowhere) return static_cast<Digit>(index + 1);
  return kBlankSigns.find(cell) == kNowhere ? std::nullopt : std::optional(kBlank);
}

}  // namespace

std::vector<Instruction> readInstructions(std::string_view line) {
  line = trimmed(line);
  const size_t end = std::min(line.find_first_of(kSpaces), line.size());
  const std::string word = lowerCase(line.substr(0, end));
  const std::string argument(trimmed(trimmed(line.substr(end)), "\"'"));
  for (const auto& [name, verb] : kVerbs) {
    const bool takesFile = verb == Verb::kSave || verb == Verb::kSaveOver;
    if (word == name && (takesFile || argument.empty())) return {{verb, argument}};
  }
  if (const std::optional<Instruction> setting = readSetting(line)) return {*setting};
  std::vector<Instruction> settings;
  for (const std::string_view part : splitWords(line, " \t,")) {
    const std::optional<Instruction> setting = readSetting(part);
    if (!setting) return {};
    settings.push_back(*setting);
  }
  return settings;
}

Digits readDigits(std::string_view text, int count, int size, std::string_view symbols) {
  const bool hasNumbers = symbols.empty() && size > kClassic.size();
  Digits cells;
  for (const std::string& cell : cellsIn(toAscii(text), count, hasNumbers)) {
    const std::optional<Digit> digit = digitOf(cell, size, symbols);
    if (!digit) {
      const std::string range =
          symbols.empty() ? formatted("1 to {}", size) : formatted("one of {}", symbols);
      return {{},
              formatted("{} is neither {} nor a blank",
                        contains(cell, kForeign) ? "a sign in it" : excerpt(cell), range)};
    }
    cells.digits.push_back(*digit);
  }
  if (std::ssize(cells.digits) != count) {
    cells.fault =
        formatted("it has {}, not {}", counted(cells.digits.size(), "cell", "cells"), count);
  }
  return cells;
}

bool isWords(std::string_view line) {
  constexpr int kLettersInAWord = 3;
  int run = 0;
  for (const char sign : line) {
    run = isLetter(sign) && !contains(kBlankSigns, sign) ? run + 1 : 0;
    if (run == kLettersInAWord) return true;
  }
  return trimmed(line).starts_with('#');
}

bool isRule(std::string_view line) {
  // A few dashes are rather a row of blanks that is too short.
  const std::string plain = toAscii(trimmed(line));
  return std::ssize(plain) > kClassic.size() + 1 && consistsOf(plain, "-=+|*.:' ") &&
         (contains(plain, "--") || contains(plain, "=="));
}

std::vector<Record> readPaste(const std::string& text, const ReadOptions& options) {
  std::vector<Record> records;
  Record record;
  try {
    Input input("the paste", text);
    PuzzleReader reader(input, options);
    while (reader.next(record, Wait::kYes) == Read::kRecord) records.push_back(record);
  } catch (const IoError& error) {
    record.failure = Status::kInvalid;
    record.fault = error.what();
    records.push_back(record);
  }
  return records;
}

}  // namespace sudoku::prompt
