// Reads by events and keeps no tree, so memory follows the puzzles and each knows its line.
#include "io/read/json.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "io/read/block.h"
#include "io/read/limits.h"
#include "io/read/one_line.h"
#include "io/read/variant.h"

namespace sudoku {
namespace {

using Json = nlohmann::json;

// Counts the lines that the parser has passed.
struct CountingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  uint64_t* line;

  reference operator*() const { return *at; }
  CountingIterator& operator++() {
    if (*at++ == '\n') ++*line;
    return *this;
  }
  bool operator==(const CountingIterator& other) const { return at == other.at; }
};

bool namesAnId(std::string_view key) {
  const std::string lower = lowerCase(key);
  return lower.ends_with("id") || contains(lower, "seed") || contains(lower, "hash") ||
         contains(lower, "time");
}

// An array or an object that is still open.
struct Container {
  bool isArray = false;
  std::string key;              // of the member being read
  Row own;                      // an array's plain values
  std::vector<uint64_t> nulls;  // the lines of those that are null or empty
  std::vector<Row> rows;
  Records puzzles;
  Records solutions;  // they count only where there is no puzzle
  std::string_view variant;
};

class Harvester {
 public:
  Harvester(const ReadOptions& options, const uint64_t& line) : options_(options), line_(line) {
    open(true);
  }

  Container& top() { return stack_.back(); }
  const std::string& fault() const { return fault_; }

  // The events, under the names that the parser calls.
  bool null() { return value(kEmptyCell, "null"); }
  bool boolean(bool /*value*/) { return true; }
  bool number_integer(int64_t number) { return this->number(std::to_string(number)); }
  bool number_unsigned(uint64_t number) { return this->number(std::to_string(number)); }
  bool number_float(double /*value*/, const std::string& text) { return number(text); }
  bool binary(Json::binary_t& /*value*/) { return true; }
  bool start_object(size_t /*size*/) { return open(false); }
  bool start_array(size_t /*size*/) { return open(true); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool key(std::string& name) {
    top().key = name;
    return true;
  }
  bool parse_error(size_t /*position*/, const std::string& token, const std::exception& /*error*/) {
    fault_ = "this is not valid JSON, near " + excerpt(token);
    return false;
  }

  bool string(std::string& raw) {
    std::ranges::replace(raw, '\n', '\t');
    const std::string text = toAscii(raw);
    const Place place = {line_, raw};
    if (top().isArray && (trimmed(text).size() < 4 && cellOf(trimmed(text)) != kNoCell)) {
      return value(cellOf(trimmed(text)), text);
    }
    if (std::optional<Record> record = findPuzzle(text, place)) {
      takeFragments(top());
      takeNulls(top());
      recordsOf(top()).push_back(std::move(*record));
    } else if (std::optional<Row> row = splitRow(text, !top().rows.empty(), options_);
               row && (top().isArray ||
                       (fitsAsPuzzle(row->likeliest(), options_) && !namesAnId(top().key)))) {
      row->line = line_;
      row->text = raw;
      addRow(std::move(*row));
    } else if (top().isArray) {
      value(kNoCell, text);
    } else if (top().variant.empty()) {
      top().variant = findVariant(top().key == "variant" ? "variant " + text : text);
    }
    return true;
  }

  void gatherRows(Container& container) const {
    if (container.rows.empty()) return;
    const Vote vote = takeVote(container.rows, options_);
    std::vector<const Row*> rows;
    for (const Row& row : container.rows) rows.push_back(&row);
    if (vote.width > kMaxSize || arePuzzles(container.rows, true, options_)) {
      readAsPuzzles(container.rows, options_, container.puzzles);
    } else if (vote.width >= 4 && (rows.size() > 2 || vote.width > 25) &&
               (container.isArray || std::ssize(rows) == vote.width)) {
      container.puzzles.push_back(readAsGrid(rows, vote, std::nullopt, options_));
    }
    container.rows.clear();
  }

 private:
  std::optional<Record> findPuzzle(std::string_view text, Place place) {
    const auto words = splitWords(text, " \t,;|/");
    const bool isLong = text.size() >= 81 && words.size() >= 9 &&
                        std::ranges::count_if(text, isLower) < std::ssize(text) / 2;
    const bool isNamed = namesPuzzle(top().key) && (text.size() >= 16 || text.size() == 1) &&
                         (words.size() == 1 || isLong);
    if (isNamed || (isLong && !top().isArray && consistsOf(text, "0123456789. \t,;|/"))) {
      return readPuzzleField(text, place, options_);
    }
    return findPuzzleInLine(text, place, options_);
  }

  // In a list of puzzles, a string of a few cells is one that was cut short.
  void takeFragments(Container& list) const {
    if (!list.isArray || !std::ranges::all_of(list.rows, &Row::isPacked)) return;
    std::erase_if(list.rows, [](const Row& row) { return row.likeliest().size() < 9; });
    readAsPuzzles(list.rows, options_, list.puzzles);
    list.rows.clear();
  }

  // In a list of puzzles, a null is one that is missing, and not a blank cell.
  static void takeNulls(Container& list) {
    for (const uint64_t line : std::exchange(list.nulls, {})) {
      list.puzzles.push_back(refusal({line}, "the puzzle is null or empty"));
    }
    std::erase(list.own.splits[kBySigns], kEmptyCell);
  }

  static Records& recordsOf(Container& container) {
    return namesSolution(container.key) ? container.solutions : container.puzzles;
  }

  bool number(const std::string& text) {
    // Without quotes, but the parser has kept its digits.
    if (text.size() < 40) return value(cellOf(text), text);
    recordsOf(top()).push_back(readPuzzleField(text, {line_, text}, options_));
    return true;
  }

  bool value(Cell cell, std::string_view text) {
    Row& own = top().own;
    if (!top().isArray && text == "null" && top().key == "puzzle") {
      top().puzzles.push_back(refusal({line_}, "the puzzle is null"));
    } else if (top().isArray && own.splits[kBySigns].size() <= kMaxSize * kMaxSize) {
      own.splits[kBySigns].push_back(cell);
      if (cell == kEmptyCell) top().nulls.push_back(line_);
      if (own.text.size() < 1000) own.text.append(own.text.empty() ? "" : ",").append(text);
    }
    return true;
  }

  bool open(bool isArray) {
    stack_.emplace_back().isArray = isArray;
    top().own.line = line_;
    return stack_.size() <= kMostNesting + 1;
  }

  void addRow(Row row) {
    Container& container = top();
    row.filler = 0;
    const Cells& cells = row.likeliest();
    if (!container.isArray && cells.size() >= 16 &&
        (namesPuzzle(container.key) || cells.size() > kMaxSize || fitsAsPuzzle(cells, options_))) {
      recordsOf(container).push_back(readWholePuzzle(cells, row.place(), options_));
      return;
    }
    container.rows.push_back(std::move(row));
    if (container.rows.size() > 2 * kMaxSize || arePuzzles(container.rows, false, options_)) {
      gatherRows(container);
    }
  }

  bool close() {
    Container closed = std::move(top());
    stack_.pop_back();
    if (top().key == "stats") return true;  // our own, with a number for each cell
    if (!closed.puzzles.empty()) takeNulls(closed);
    const Cells& cells = closed.own.splits[kBySigns];
    if (closed.rows.empty() && 2 * std::ranges::count(cells, kNoCell) < std::ssize(cells)) {
      addRow(std::move(closed.own));
    }
    if (!closed.puzzles.empty()) takeFragments(closed);
    gatherRows(closed);
    const bool givesSolutions =
        closed.puzzles.empty() || (options_.wantsSolutions && !closed.solutions.empty());
    Records& found = givesSolutions ? closed.solutions : closed.puzzles;
    if (!found.empty()) takeNulls(top());
    for (Record& record : found) {
      refuseVariant(closed.variant, record);
      recordsOf(top()).push_back(std::move(record));
    }
    return true;
  }

  const ReadOptions& options_;
  const uint64_t& line_;
  std::deque<Container> stack_;
  std::string fault_ = "the JSON is nested too deeply";
};

}  // namespace

bool readJson(const JsonText& json, const ReadOptions& options, Records& out) {
  const std::string& text = json.text();
  uint64_t line = json.firstLine();
  Harvester harvester(options, line);
  const bool isValid = Json::sax_parse(CountingIterator{text.data(), &line},
                                       CountingIterator{text.data() + text.size() - 1, &line},
                                       &harvester, Json::input_format_t::json, true, true);
  Container& all = harvester.top();
  const bool hasLongLines =
      std::ranges::count(text, ',') > 2 * std::ranges::count(text, '\n') || !contains(text, ',');
  if (!contains(text, "\":") && (isValid ? !all.rows.empty() : hasLongLines)) return false;
  if (!isValid) {
    out.push_back(refusal({line}, harvester.fault()));
    return true;
  }
  if (all.puzzles.empty()) {
    all.puzzles.push_back(refusal({json.firstLine()}, "there is no puzzle in this JSON value"));
  }
  for (Record& record : all.puzzles) out.push_back(std::move(record));
  return true;
}

}  // namespace sudoku
