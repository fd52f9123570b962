#include <nlohmann/json.hpp>

#include "io/read/tree/tree.h"

namespace sudoku {
namespace {

using Json = nlohmann::json;
using enum Node::Kind;

// Counts the lines that the parser has passed.
struct CountingIterator : std::iterator_traits<std::istreambuf_iterator<char>> {
  const char* at;
  uint64_t* line;

  char operator*() const { return *at; }
  void operator++() { *line += *at++ == '\n' ? 1 : 0; }
  bool operator==(const CountingIterator& other) const { return at == other.at; }
};

// The parser's events, under the names that it calls. It goes on while they return true.
struct Events {
  TreeBuilder& tree;
  uint64_t line;
  std::string name = {};  // of the value that is about to start

  bool null() { return add(kLiteral, ""); }
  bool boolean(bool value) { return add(kLiteral, value ? "true" : "false"); }
  bool number_integer(int64_t number) { return add(kLiteral, std::to_string(number)); }
  bool number_unsigned(uint64_t number) { return add(kLiteral, std::to_string(number)); }
  bool number_float(double /*value*/, const std::string& text) { return add(kLiteral, text); }
  bool string(const std::string& text) { return add(kText, text); }
  bool binary(Json::binary_t& /*value*/) { return true; }
  bool start_object(size_t /*size*/) { return add(kObject, ""); }
  bool start_array(size_t /*size*/) { return add(kList, ""); }
  bool end_object() { return tree.close(), true; }
  bool end_array() { return tree.close(), true; }
  bool key(const std::string& text) { return name = toAscii(text), true; }
  bool parse_error(size_t /*position*/, const std::string& token, const std::exception& /*error*/) {
    throw Refusal{"this is not valid JSON, near " + excerpt(token)};
  }

  bool add(Node::Kind kind, const std::string& text) {
    Node node = kind == kText ? nodeOfText(line, std::exchange(name, {}), text)
                              : Node{kind, line, std::exchange(name, {}), text};
    kind == kList || kind == kObject ? tree.open(std::move(node)) : tree.add(std::move(node));
    return true;
  }
};

}  // namespace

bool readJson(std::string_view text, uint64_t line, TreeBuilder tree) {
  Events events = {tree, line};
  const bool mayBeRows = tree.options.form != Form::kJson && !contains(text, "\":");
  try {
    Json::sax_parse(CountingIterator{{}, text.data(), &events.line},
                    CountingIterator{{}, &text.back(), &events.line}, &events,
                    Json::input_format_t::json, true, true);
  } catch (const Refusal& refusal) {
    const bool hasRowsAsLines = !contains(text, ',') || count(text, ',') > 2 * count(text, '\n');
    if (mayBeRows && hasRowsAsLines && !tree.hasGiven) return false;
    tree.sink({faultAt({events.line}, "{}", refusal.cause)});
    return true;
  }
  Node& root = tree.root();
  Entries entries = walk(root, nullptr, tree.options);
  for (Entry& entry : entries) tree.sink(std::move(entry));
  if (!entries.empty() || tree.hasGiven) return true;
  if (mayBeRows && rowOfNode(root, tree.options)) return false;
  // A list of cells or cages may be the rules of the puzzle above it. An object is an entry of its
  // own.
  Entry said = root.isList() ? readMember(root, kClassic.size(), tree.options) : Entry();
  std::erase_if(said, [](auto& piece) { return piece.role == Role::kTitle; });
  said.push_back(faultAt({root.line},
                         "there is no puzzle in this JSON value: it must be a string or arrays of "
                         "numbers, and cells as objects are not read"));
  tree.sink({said[0]});
  return true;
}

}  // namespace sudoku
