#include "io/read/blocks.h"

#include "io/io_error.h"
#include "io/read/line_kinds.h"
#include "io/read/notations/notations.h"

namespace sudoku {
namespace {

// Not "<<< Title >>>", nor a killer's arrows between tags, which would be no valid XML.
bool startsXml(std::string_view line) {
  return line.starts_with('<') && contains(line, '>') && !contains("<-=* ", line[1]) &&
         std::ranges::count(line.substr(0, 100), '^') < 3;
}

bool startsJson(std::string_view line) {
  if (!line.starts_with('[') && !line.starts_with('{')) return false;
  const std::string_view rest = trimmed(line.substr(1));
  if (rest.empty() || rest[0] == '"') return true;
  return line[0] == '[' &&
         (contains("[{-", rest[0]) || isDigit(rest[0]) || rest.starts_with("null"));
}

// A forum's [code] and [/code] often share a line with the top and bottom of a frame.
std::string_view withoutCodeTags(std::string_view line) {
  if (line.starts_with("[code]")) line.remove_prefix(line.find(']') + 1);
  return trimmed(line).ends_with("[/code]") ? line.substr(0, line.rfind('[')) : line;
}

}  // namespace

void Blocks::add(uint64_t number, std::string_view text) {
  using enum Block::Kind;
  while (text.starts_with("\uFEFF")) text.remove_prefix(std::string_view("\uFEFF").size());
  const std::string ascii = toAscii(text);
  const std::string_view content = trimmed(ascii);
  if (options_.form == Form::kAuto && contentLines_ == 0 && content.starts_with("{| "))
    throw IoError(inputName_ + ": this is a wiki table, which is written but not read");
  if (options_.form == Form::kAuto && content.starts_with("p cnf "))
    throw IoError(inputName_ + ": this is a SAT formula in DIMACS CNF, not a puzzle");

  // A record of JSON Lines that was cut short ends where the next one starts.
  const bool isCutOff = block_.kind == kJson && number == block_.line + 1 &&
                        ascii.starts_with("{\"") && block_.text.starts_with("{\"") &&
                        !trimmed(block_.text, " \t\n").ends_with('[');
  if (isCutOff || (block_.kind == kJanko && content == "begin")) closeBlock();
  if (block_.kind == kNone) block_ = {kindStartedBy(content), number};
  if (const std::string_view bare = trimmed(content, " +-|"); !bare.empty() && ++contentLines_ == 1)
    loneSign_ = placeOf(number, bare);
  if (block_.kind == kNone) return addText(number, text);
  // Inside a valid value of JSON, a curly quote is text and must not become a straight one.
  extendBlock(block_.kind == kJson && contains(text, '"') && contains(text, "“") ? text : ascii);
}

Blocks::Block::Kind Blocks::kindStartedBy(std::string_view line) const {
  using enum Block::Kind;
  const bool isAuto = options_.form == Form::kAuto;
  const bool mayBeMarkup = isAuto && options_.symbols.find_first_of("<[{") == std::string::npos;
  if (line.empty()) return kNone;
  if (options_.form == Form::kXml || (mayBeMarkup && contentLines_ == 0 && startsXml(line)))
    return kXml;
  if (options_.form == Form::kJson || (isAuto && line.starts_with("{\"")) ||
      (mayBeMarkup && startsJson(line)))
    return kJson;
  if (isAuto && line == "begin") return kJanko;
  // A field of CSV may have line breaks within its quotes.
  const size_t quote = line.rfind('"');
  const bool opensField = std::ranges::count(line, '"') % 2 == 1 &&
                          !contains(options_.symbols, '"') &&
                          (quote == 0 || contains(",;\t", line[quote - 1]));
  return opensField && (header_ || (quote > 0 && !splitRow(line.substr(quote), options_).isProse))
             ? kQuoted
             : kNone;
}

void Blocks::extendBlock(std::string_view line) {
  using enum Block::Kind;
  std::string& text = block_.text;
  size_t at = text.size();
  text.append(line) += '\n';
  if (text.size() > kMostDocumentBytes) {
    throw IoError(
        formatted("{}:{}: the document is larger than the limit of {} MiB; write one puzzle a line",
                  inputName_, block_.line, kMostDocumentBytes / kMebibyte));
  }
  for (bool quoted = false; block_.kind == kJson && at < text.size(); ++at) {
    if (text[at] == '"') quoted = !quoted;
    if (quoted && text[at] == '\\') ++at;
    if (quoted) continue;
    if (contains("[{", text[at]) && std::cmp_greater(++block_.depth, kMostNesting)) {
      throw IoError(formatted("{}:{}: the JSON is nested deeper than the limit of {}", inputName_,
                              block_.line, kMostNesting));
    }
    if (!contains("]}", text[at])) continue;
    --block_.depth;
    // People and Python leave a comma after the last item.
    const size_t last = text.find_last_not_of(" \t\n", at - 1);
    if (last < at && text[last] == ',') text[last] = ' ';
  }
  if (block_.kind == kQuoted) block_.depth ^= std::ranges::count(line, '"') % 2;
  const bool ends =
      block_.kind == kJanko ? trimmed(line) == "end" : block_.kind != kXml && block_.depth <= 0;
  if (ends || (block_.kind == kQuoted && text.size() > kMostLineBytes)) closeBlock();
}

// What turns out to be of no such form is free text after all.
void Blocks::closeBlock() {
  using enum Block::Kind;
  const auto [kind, line, text, depth] = std::exchange(block_, {});
  // An object without givens below a grid of text may be its rules.
  const bool isBelowGrid =
      kind == kJson && trimmed(text).starts_with('{') && cutter_.isAmongGrids();
  const EntrySink sink = [&, line = line](Entry entry) {
    const bool isPart = isBelowGrid && std::ranges::all_of(entry[0].cells, mayBeBlank);
    give(isPart ? Entry{unreadAt({line}, "this is JSON about the grid above it")}
                : std::move(entry));
  };
  if (kind == kXml) return readXml(text, line, options_, sink);
  if (kind == kNone || (kind == kJson && readJson(text, line, options_, sink))) return;
  Entries entries = kind == kJanko ? readJankoBlock(text, line, options_) : Entries();
  if (kind == kQuoted && depth == 0) {
    const CsvHeader unnamed = {text[std::max<size_t>(text.find('"'), 1) - 1]};
    entries = readCsvRow(trimmed(text, "\n"), line, header_.value_or(unnamed), options_);
  }
  std::ranges::for_each(entries, sink);
  if (!entries.empty()) return;
  uint64_t number = line;
  for (const std::string_view each : splitLines(text)) {
    if (each.size() > kMostLineBytes) return give({faultAt({number}, "this is not valid JSON")});
    addText(number++, each);
  }
  if (kind != kJson || depth <= 0) return;
  pause();
  if (cutter_.isEmpty())
    give({faultAt({number - 1}, "the file ends before its brackets are closed")});
}

void Blocks::addText(uint64_t number, std::string_view written) {
  const std::string ascii = toAscii(written);
  const std::string_view line = withoutCodeTags(ascii);
  if (skipsSavedState(trimmed(line))) return;
  const std::string_view content = withoutComment(line, options_);
  const bool isComment = content.size() < line.size() && trimmed(content).empty();
  followsEmptyLine_ |= trimmed(line).empty();
  if (isDivider(line, options_) && !isComment) return cutter_.addGap();
  if (std::optional<CsvHeader> header = isComment ? std::nullopt : readCsvHeader(line)) {
    header_ = std::move(header);
    titleLine_ = number;
    return cutter_.cut(Rest::kNone);
  }
  // "#12 PUZZLE" is a puzzle with a number, not one that was struck out.
  const bool isNumbered =
      line.size() > 1 && line[0] == '#' && isDigit(line[1]) && line.find_first_of(" \t:,") < 10;
  if ((!isComment || isNumbered) && takePuzzle(line, placeOf(number, written))) return;

  Row row = rowOfLine(content, placeOf(number, written), options_);
  if (row.look == Look::kDivider && !isComment) return cutter_.addGap();
  if (row.look == Look::kCode)
    return give({faultAt(row.place, "this looks like data, but is no puzzle or row that is read")});
  const bool needsFields = options_.form == Form::kSheet || options_.form == Form::kCsv;
  if (needsFields && row.look == Look::kRow && row.filler == 0 && row.splits[kFields].empty())
    return give({faultAt(row.place, "this is not a cell a field, as --input says")});
  row.place.followsEmptyLine = std::exchange(followsEmptyLine_, false);
  const bool isTitle = isComment || row.look == Look::kTitle;
  Title title = readTitle(isTitle ? line : line.substr(content.size()));
  title.isComment = row.look != Look::kTitle;
  // A comment may stand between the rows of a grid, and a title may not.
  if (row.look == Look::kTitle) cutter_.cut(Rest::kNone);
  if (isTitle || title.statesRules()) cutter_.addComment(titleAt(row.place, std::move(title)));
  if (!isTitle) return cutter_.add(std::move(row));
  titleLine_ = number;
  cutter_.addGap();
}

// SadMan's files go on with the player's progress, which looks like more puzzles.
bool Blocks::skipsSavedState(std::string_view line) {
  const bool isSection = isOneOf(line, "[state] [pencilmarks] [pencilmark] [colours] [colors]");
  if (isSection) cutter_.cut(Rest::kNone);
  const auto isOfAWord = [](char sign) { return isLetter(sign) && !mayBeBlank(sign); };
  inSavedState_ = isSection || (inSavedState_ && std::ranges::none_of(line, isOfAWord));
  return inSavedState_;
}

bool Blocks::takePuzzle(std::string_view line, const Place& place) {
  // A long line of dashes is an empty puzzle, unless it underlines a title, or parts grids or
  // lines that have other blanks.
  const bool isUnderTitle = titleLine_ > 0 && titleLine_ + 1 == place.line;
  if (consistsOf(line, " -_*|") && options_.form != Form::kLine &&
      (dashesDivide_ || cutter_.isAmongGrids() || isUnderTitle))
    return false;
  if (!options_.allowsLines() && line.size() > 9) return false;
  Entries entries = header_ ? readCsvRow(line, place.line, *header_, options_) : Entries();
  if (entries.empty()) entries = {readOneLine(line, false, place, options_)};
  if (entries[0].empty()) return false;
  for (Entry& entry : entries) give(std::move(entry));
  dashesDivide_ = line.find_first_of("-_*") == std::string_view::npos;
  return true;
}

// For an entry that is not cut from rows.
void Blocks::give(Entry entry) {
  cutter_.cut(Rest::kNone);
  cutter_.noteOtherPuzzle();
  entry[0].place.followsEmptyLine = std::exchange(followsEmptyLine_, false);
  sink_(std::move(entry));
}

void Blocks::close() {
  closeBlock();
  cutter_.cut(Rest::kNone);
  const bool isLoneSign = std::exchange(contentLines_, 0) == 1 && isOneOf(loneSign_.text, "1 0 .");
  if (isLoneSign && options_.size() == 0)
    give({{Role::kGivens, loneSign_, cellPerSign(loneSign_.text)}});
}

bool Blocks::takesPlainLines() const {
  const Form form = options_.form;
  return block_.kind == Block::Kind::kNone && cutter_.isEmpty() && !inSavedState_ &&
         !(header_ && header_->hasRules) &&
         (form == Form::kAuto || form == Form::kLine || form == Form::kCsv) &&
         options_.symbols.empty() && !options_.wantsSolutions &&
         options_.shape.value_or(kClassic) == kClassic;
}

void Blocks::notePlainLines() {
  ++contentLines_;
  loneSign_ = {};
  followsEmptyLine_ = false;
  dashesDivide_ = true;
  cutter_.noteOtherPuzzle();
}

}  // namespace sudoku
