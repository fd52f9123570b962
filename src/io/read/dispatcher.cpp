#include "io/read/dispatcher.h"

#include <utility>

#include "base/formatted.h"
#include "io/io_error.h"
#include "io/read/limits.h"
#include "io/read/one_line.h"
#include "io/read/variants/janko.h"
#include "io/read/xml.h"

namespace sudoku {
namespace {

// Not "<<< Title >>>", nor a killer's arrows between tags, which would be no valid XML.
bool startsXml(std::string_view line) {
  return line.starts_with('<') && contains(line, '>') && !contains("<-=* ", line[1]) &&
         std::ranges::count(line.substr(0, 100), '^') < 3;
}

}  // namespace

void Dispatcher::add(Place place) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  while (place.text.starts_with(kByteOrderMark)) place.text.remove_prefix(kByteOrderMark.size());
  const std::string ascii = toAscii(place.text);
  const std::string_view content = trimmed(ascii);
  const bool isFirst = firstLine_ == 0 && !content.empty();
  if (isFirst) firstLine_ = place.line;
  if (const std::string_view bare = trimmed(content, " +-|"); !bare.empty()) {
    loneSign_ = !hasSigns_ && bare.size() == 1 ? bare[0] : 0;
    hasSigns_ = true;
  }
  const Form form = options_.form;
  const bool mayBeMarkup =
      form == Form::kAuto && options_.symbols.find_first_of("<[{") == std::string::npos;
  if (form == Form::kAuto) refuseOtherFiles(content, isFirst);
  if (!json_.isEmpty() && json_.isCutOffBy(ascii)) closeJson();

  if (!xml_.empty() || (isFirst && (form == Form::kXml || (mayBeMarkup && startsXml(content))))) {
    refuseIfLarge(xml_.append(ascii) += '\n', firstLine_);
  } else if (!block_.empty() || (form == Form::kAuto && json_.isEmpty() && content == "begin")) {
    if (content == "begin") closeBlock();
    if (block_.empty()) blockLine_ = place.line;
    refuseIfLarge(block_.append(ascii) += '\n', blockLine_);
    if (content == "end") closeBlock();
  } else if (!json_.isEmpty() || (form == Form::kJson && !content.empty()) ||
             (form == Form::kAuto && JsonText::startsAt(ascii) &&
              (mayBeMarkup || content.starts_with("{\"")))) {
    addToJson(ascii, place);
  } else {
    text_.add(ascii, place);
  }
}

void Dispatcher::refuseOtherFiles(std::string_view content, bool isFirst) const {
  if (isFirst && content.starts_with("{| ")) {
    throw IoError(inputName_ + ": this is a wiki table, which is written but not read");
  }
  if (content.starts_with("p cnf ")) {
    throw IoError(inputName_ + ": this is a SAT formula in DIMACS CNF, not a puzzle");
  }
}

void Dispatcher::addToJson(std::string_view ascii, Place place) {
  // Inside a valid value, a curly quote is text and must not become a straight one.
  json_.add(
      {place.line, contains(place.text, '"') && contains(place.text, "“") ? place.text : ascii});
  refuseIfLarge(json_.text(), json_.firstLine());
  if (json_.deepest() > kMostNesting) {
    throw IoError(formatted("{}:{}: the JSON is nested deeper than the limit of {}", inputName_,
                            place.line, kMostNesting));
  }
  if (json_.isWhole()) closeJson();
}

void Dispatcher::close() {
  if (!json_.isEmpty()) closeJson();
  closeBlock();
  if (!xml_.empty()) readXml(std::exchange(xml_, ""), firstLine_, options_, records_);
  text_.close();
  if (options_.size() == 0 && (loneSign_ == '1' || loneSign_ == '0' || loneSign_ == '.')) {
    records_.push_back(readWholePuzzle({&loneSign_, 1}, {firstLine_}, options_));
  }
  loneSign_ = 0;
}

bool Dispatcher::takesPlainLines() const {
  return records_.empty() && text_.isAtRest() && json_.isEmpty() && xml_.empty() &&
         block_.empty() &&
         (options_.form == Form::kAuto || options_.form == Form::kLine ||
          options_.form == Form::kCsv) &&
         loneSign_ == 0 && options_.symbols.empty() && !options_.wantsSolutions &&
         options_.shape.value_or(kClassic) == kClassic;
}

void Dispatcher::closeJson() {
  const JsonText json = std::exchange(json_, {});
  Records found;
  if (readJson(json, options_, found)) return text_.add(std::move(found));
  const uint64_t lastLine = json.firstLine() + std::ranges::count(json.text(), '\n') - 1;
  readAsText(json.text(), json.firstLine());
  if (json.isWhole()) return;
  text_.pause();
  if (text_.isAtRest())
    records_.push_back(refusal({lastLine}, "the file ends before its brackets are closed"));
}

void Dispatcher::closeBlock() {
  if (block_.empty()) return;
  const std::string block = std::exchange(block_, "");
  text_.close();
  Records found;
  if (readJankoBlock(block, blockLine_, options_, found)) return text_.add(std::move(found));
  readAsText(block, blockLine_);
}

void Dispatcher::readAsText(std::string_view text, uint64_t line) {
  for (const std::string_view each : splitLines(text)) {
    if (each.size() > kMostLineBytes) {
      records_.push_back(refusal({line++}, "this is not valid JSON"));
    } else {
      text_.add(toAscii(each), {line++, each});
    }
  }
}

void Dispatcher::refuseIfLarge(const std::string& document, uint64_t line) const {
  if (document.size() <= kMostDocumentBytes) return;
  throw IoError(
      formatted("{}:{}: the document is larger than the limit of {} MiB; write one "
                "puzzle a line",
                inputName_, line, kMostDocumentBytes / kMebibyte));
}

}  // namespace sudoku
