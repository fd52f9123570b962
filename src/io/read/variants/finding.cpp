// Finds a notation in a line, among the names, remarks, punctuation and markup that people put
// round it.
#include <utility>

#include "io/read/label.h"
#include "io/read/variants/notations.h"

namespace sudoku {
namespace {

using Spans = std::vector<std::string_view>;  // parts of the line

constexpr size_t kMostHeaders = 3;
constexpr size_t kMostFields = 5;
constexpr size_t kFewestSignsOfAGrid = 50;

bool isLetterOrDigit(char sign) {
  return isLetter(sign) || isDigit(sign);
}

// Each starts with a size, such as 3x3x: or 9j:. Commas are part of a game ID but may also end a
// field, so each is listed whole, and then up to each of its commas.
Spans spansWithHeaders(std::string_view line) {
  Spans spans;
  size_t headers = 0;
  for (size_t start = 0, at = 0; at < line.size() && headers < kMostHeaders; ++at) {
    if (isLetterOrDigit(line[at])) continue;
    const std::string_view header = line.substr(start, at - start);
    if (contains(":#", line[at]) && isDigit(line[start]) && header.find_first_of("xj") < 4) {
      ++headers;
      std::string_view span =
          line.substr(start, line.find_first_of(" \t\"'`;|*()[]{}<>", at) - start);
      spans.push_back(span = trimmed(span, ".,!?"));
      for (size_t field = 0; field < kMostFields && contains(span, ','); ++field)
        spans.push_back(span = span.substr(0, span.rfind(',')));
    }
    start = at + 1;
  }
  return spans;
}

// The words; the fields; and all from the first word with an arrow to the last, since a forum puts
// spaces into a long word.
Spans spansWithoutHeaders(std::string_view line) {
  if (line.find_first_of("<>^:") == std::string_view::npos) return {};
  Spans spans = splitWords(line, " \t\"*()[]{}|");
  const auto hasArrow = [](std::string_view word) {
    return word.find_first_of("<>^") < word.size();
  };
  const auto first = std::ranges::find_if(spans, hasArrow);
  if (first != spans.end())
    spans.emplace_back(first->begin(), std::find_if(spans.rbegin(), spans.rend(), hasArrow)->end());
  for (const std::string_view field : splitWords(line, " \t\",;")) spans.push_back(field);
  return spans;
}

// What stands beside the span may be the puzzle's regions, marks, solution or label.
Record withRestOfLine(Record record, std::string_view line, std::string_view span, Place place) {
  const std::string rest =
      std::string(line.begin(), span.begin()) + ' ' + std::string(span.end(), line.end());
  std::string remarks;
  for (const std::string_view word : splitWords(rest, " \t\",;()[]{}|")) {
    const bool isSolution = word.size() > kLongerThanARemark && consistsOf(word, "123456789");
    if (!addRulesIn(word, record) && !isSolution && !contains(word, "://"))
      remarks.append(word) += ' ';
  }
  const auto isLong = [](std::string_view word) { return word.size() > kLongerThanARemark; };
  const auto isSign = [](char sign) { return sign != ' ' && !isLetter(sign); };
  if (std::ranges::any_of(splitWords(remarks, " "), isLong) ||
      std::cmp_greater_equal(std::ranges::count_if(remarks, isSign), kFewestSignsOfAGrid)) {
    return refusal(place,
                   "a second puzzle, or givens, stand beside this one; give each puzzle its own "
                   "line, or use JSON");
  }
  record.label.add(findLabel(remarks));
  return record;
}

// A line of HoDoKu's starts with a colon and, after anything else, with its technique's number.
size_t startOfHodokuLine(std::string_view line) {
  const std::string_view lead = line.substr(0, kLongerThanARemark);
  for (size_t at = lead.find(':'); at < lead.size(); at = lead.find(':', at + 1)) {
    if (at == 0 ||
        (!isLetterOrDigit(line[at - 1]) && line.find_first_not_of("0123456789", at + 1) == at + 5))
      return at;
  }
  return line.size();
}

// Text that was copied from the source of a web page.
std::string withArrowsUnescaped(std::string_view line) {
  std::string text;
  while (!line.empty()) {
    const bool isEscaped = line.starts_with("&lt;") || line.starts_with("&gt;");
    text += !isEscaped ? line[0] : line[1] == 'l' ? '<' : '>';
    line.remove_prefix(isEscaped ? 4 : 1);
  }
  return text;
}

}  // namespace

std::optional<Record> readNotation(std::string_view written, Place place,
                                   const ReadOptions& options) {
  if (written.find_first_of(":#<>^&") == std::string_view::npos || !options.symbols.empty())
    return std::nullopt;
  const std::string text = withArrowsUnescaped(written);
  const std::string_view line = text;
  if (auto record = readHodokuLine(line.substr(startOfHodokuLine(line)), place, options))
    return record;

  // The first span that reads is the puzzle. If none does, the first refusal says why.
  std::optional<Record> refused;
  Spans spans = spansWithHeaders(line);
  const size_t withHeaders = spans.size();
  for (const std::string_view span : spansWithoutHeaders(line)) spans.push_back(span);
  for (size_t at = 0; at < spans.size(); ++at) {
    const std::string_view span = spans[at];
    // A seed among words is a remark on the puzzle that it made.
    if (contains(span, '#') && at < withHeaders && line.find_first_of(" \t,;") < line.size())
      continue;
    std::optional<Record> record = readNumberedKiller(span, place, options);
    if (!record) record = (at < withHeaders ? readTathamId : readArrowKiller)(span, place, options);
    if (record && !record->failure) return withRestOfLine(std::move(*record), line, span, place);
    if (!refused) refused = std::move(record);
  }
  return refused;
}

}  // namespace sudoku
