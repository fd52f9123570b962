#include <nlohmann/json.hpp>

#include "io/read/tree/tree.h"

namespace sudoku {
namespace {

using Json = nlohmann::json;
using enum Node::Kind;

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

// The parser's events, under the names that it calls.
struct Events {
  TreeBuilder tree;
  uint64_t line;
  std::string name = {};  // of the value that is about to start
  std::string fault = {};

  bool null() { return add(kLiteral, ""); }
  bool boolean(bool value) { return add(kLiteral, value ? "true" : "false"); }
  bool number_integer(int64_t number) { return add(kLiteral, std::to_string(number)); }
  bool number_unsigned(uint64_t number) { return add(kLiteral, std::to_string(number)); }
  bool number_float(double /*value*/, const std::string& text) { return add(kLiteral, text); }
  bool string(const std::string& text) { return add(kText, text); }
  bool binary(Json::binary_t& /*value*/) { return true; }
  bool start_object(size_t /*size*/) { return add(kObject, ""); }
  bool start_array(size_t /*size*/) { return add(kList, ""); }
  bool end_object() { return end_array(); }
  bool end_array() {
    tree.close();
    return true;
  }
  bool key(const std::string& text) {
    name = toAscii(text);
    return true;
  }
  bool parse_error(size_t /*position*/, const std::string& token, const std::exception& /*error*/) {
    fault = "this is not valid JSON, near " + excerpt(token);
    return false;
  }

  bool add(Node::Kind kind, std::string_view text) {
    Node node = nodeOfText(line, std::exchange(name, {}), text);
    if (kind != kText) node.kind = kind;
    if (kind == kList || kind == kObject) {
      tree.open(std::move(node));
    } else {
      tree.add(std::move(node));
    }
    if (tree.depth() > kMostNesting) fault = "the JSON is nested too deeply";
    return fault.empty();
  }
};

// A list of cells may be the rules of the puzzle above it. An object is an entry of its own.
Piece refuseValue(const Node& root, const ReadOptions& options) {
  const Entry pieces = root.isList() ? readMember(root, kClassic.size(), options) : Entry();
  if (const Piece* unread = findPiece(pieces, Role::kUnread)) return *unread;
  return faultAt({root.line},
                 "there is no puzzle in this JSON value: it must be a string or arrays of numbers, "
                 "and cells as objects are not read");
}

}  // namespace

bool readJson(std::string_view text, uint64_t line, const ReadOptions& options,
              const EntrySink& sink) {
  Events events = {{options, sink}, line};
  const bool isValid =
      Json::sax_parse(CountingIterator{text.data(), &events.line},
                      CountingIterator{text.data() + text.size() - 1, &events.line}, &events,
                      Json::input_format_t::json, true, true);
  Entries entries = isValid ? walk(events.tree.root(), nullptr, options)
                            : Entries{{faultAt({events.line}, events.fault)}};
  if (options.form != Form::kJson && !contains(text, "\":") && !events.tree.hasGiven()) {
    const bool hasRowsAsLines =
        std::ranges::count(text, ',') > 2 * std::ranges::count(text, '\n') || !contains(text, ',');
    if (isValid ? entries.empty() && rowOfNode(events.tree.root(), options) : hasRowsAsLines)
      return false;
  }
  if (entries.empty() && !events.tree.hasGiven())
    entries = {{refuseValue(events.tree.root(), options)}};
  for (Entry& entry : entries) sink(std::move(entry));
  return true;
}

}  // namespace sudoku
