#include "io/read/json.h"

namespace sudoku {

bool JsonText::startsAt(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with('[') && !line.starts_with('{')) return false;
  const std::string_view rest = trimmed(line.substr(1));
  if (rest.empty() || rest[0] == '"') return true;
  return line[0] == '[' &&
         (contains("[{-", rest[0]) || isDigit(rest[0]) || rest.starts_with("null"));
}

bool JsonText::isCutOffBy(std::string_view line) const {
  if (!line.starts_with("{\"") || !text_.starts_with("{\"")) return false;
  const std::string_view sofar = trimmed(text_, " \t\n");
  return !contains(sofar, '\n') && !sofar.ends_with('[');
}

void JsonText::add(Place place) {
  if (text_.empty()) firstLine_ = place.line;
  size_t at = text_.size();
  text_.append(place.text) += '\n';
  for (bool quoted = false; at < text_.size(); ++at) {
    const char sign = text_[at];
    if (sign == '"') quoted = !quoted;
    if (quoted && sign == '\\') ++at;
    if (quoted) continue;
    if (sign == '[' || sign == '{') deepest_ = std::max(deepest_, ++depth_);
    if (sign != ']' && sign != '}') continue;
    --depth_;
    // People and Python leave a comma after the last item.
    const size_t last = text_.find_last_not_of(" \t\n", at - 1);
    if (last < at && text_[last] == ',') text_[last] = ' ';
  }
}

}  // namespace sudoku
