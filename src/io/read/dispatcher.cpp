#include "io/read/dispatcher.h"

#include <utility>

#include "base/formatted.h"
#include "io/io_error.h"
#include "io/read/limits.h"
#include "io/read/one_line.h"
#include "io/read/xml.h"

namespace sudoku {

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
  const bool mayBeMarkup = options_.symbols.find_first_of("<[{") == std::string::npos;

  if (!xml_.empty() ||
      (isFirst && mayBeMarkup && content.starts_with('<') && contains(content, '>'))) {
    xml_.append(ascii) += '\n';
    refuseIfLarge(xml_, firstLine_);
    return;
  }
  if (isFirst && content.starts_with("{| ")) {
    throw IoError(inputName_ + ": this is a wiki table, which is written but not read");
  }
  if (!json_.isEmpty() && json_.isCutOffBy(ascii)) closeJson();
  if (json_.isEmpty() &&
      !(JsonText::startsAt(ascii) && (mayBeMarkup || content.starts_with("{\"")))) {
    text_.add(ascii, place);
    return;
  }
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
  if (!xml_.empty()) readXml(std::exchange(xml_, ""), firstLine_, options_, records_);
  text_.close();
  if (options_.size() == 0 && (loneSign_ == '1' || loneSign_ == '0' || loneSign_ == '.')) {
    records_.push_back(readWholePuzzle({&loneSign_, 1}, {firstLine_}, options_));
  }
  loneSign_ = 0;
}

bool Dispatcher::takesPlainLines() const {
  return records_.empty() && text_.isAtRest() && json_.isEmpty() && xml_.empty() &&
         loneSign_ == 0 && options_.symbols.empty() && !options_.wantsSolutions &&
         options_.shape.value_or(kClassic) == kClassic;
}

void Dispatcher::closeJson() {
  const JsonText json = std::exchange(json_, {});
  Records found;
  if (readJson(json, options_, found)) {
    text_.close();
    for (Record& record : found) records_.push_back(std::move(record));
    return;
  }
  uint64_t line = json.firstLine();
  for (std::string_view rest = json.text(); !rest.empty(); ++line) {
    const std::string_view text = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(text.size() + 1);
    if (text.size() > kMostLineBytes) {
      records_.push_back(refusal({line}, "this is not valid JSON"));
    } else {
      text_.add(toAscii(text), {line, text});
    }
  }
  if (!json.isWhole() && text_.isAtRest()) {
    records_.push_back(refusal({line - 1}, "the file ends before its brackets are closed"));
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
