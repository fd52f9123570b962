#include "io/read/json.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "io/read/json_values.h"
#include "io/read/limits.h"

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

// The parser's events, under the names that it calls.
struct Events {
  JsonValues& values;
  const uint64_t& line;
  size_t depth = 0;
  std::string latestKey = {};  // while its value is yet to start
  std::string ruleKey = {};
  Json rule = {};                    // a member that states rules is gathered whole,
  std::vector<Json*> unclosed = {};  // and these are its arrays and objects that are still open
  std::string fault = "the JSON is nested too deeply";

  bool null() { return gather(nullptr) || literal("null"); }
  bool boolean(bool value) { return gather(value) || literal(value ? "true" : "false"); }
  bool number_integer(int64_t number) { return gather(number) || literal(std::to_string(number)); }
  bool number_unsigned(uint64_t number) {
    return gather(number) || literal(std::to_string(number));
  }
  bool number_float(double value, const std::string& text) {
    return gather(value) || literal(text);
  }
  bool binary(Json::binary_t& /*value*/) { return true; }
  bool start_object(size_t /*size*/) { return open(false); }
  bool start_array(size_t /*size*/) { return open(true); }
  bool end_object() { return end_array(); }
  bool end_array() {
    if (unclosed.empty()) {
      values.close();
    } else if (unclosed.pop_back(); unclosed.empty()) {
      values.rules().add(ruleKey, rule);
    }
    return depth-- > 0;
  }
  bool key(std::string& name) {
    if (unclosed.empty()) values.setKey(name);
    latestKey = name;
    return true;
  }
  bool string(std::string& text) {
    if (!gather(text)) values.addString({line, text});
    return true;
  }
  bool parse_error(size_t /*position*/, const std::string& token, const std::exception& /*error*/) {
    fault = "this is not valid JSON, near " + excerpt(token);
    return false;
  }

  bool literal(std::string_view text) {
    values.addLiteral({line, text});
    return true;
  }
  bool open(bool isArray) {
    if (!gather(isArray ? Json::array() : Json::object())) values.open(isArray, line);
    return ++depth <= kMostNesting;
  }

  // False if the value is no part of a member that states rules.
  bool gather(auto&& part) {
    const std::string key = std::exchange(latestKey, {});
    if (unclosed.empty() && !JsonRules::takes(key)) return false;
    Json value(part);
    if (unclosed.empty() && !JsonRules::takes(key, value)) return false;
    if (unclosed.empty()) ruleKey = key;
    Json& place = unclosed.empty()              ? rule
                  : unclosed.back()->is_array() ? unclosed.back()->emplace_back()
                                                : (*unclosed.back())[key];
    place = std::move(value);
    if (place.is_structured()) unclosed.push_back(&place);
    if (unclosed.empty()) values.rules().add(ruleKey, rule);
    return true;
  }
};

}  // namespace

bool readJson(const JsonText& json, const ReadOptions& options, Records& out) {
  const std::string& text = json.text();
  uint64_t line = json.firstLine();
  JsonValues values(options);
  Events events = {values, line};
  const bool isValid = Json::sax_parse(CountingIterator{text.data(), &line},
                                       CountingIterator{text.data() + text.size() - 1, &line},
                                       &events, Json::input_format_t::json, true, true);
  const bool hasLongLines =
      std::ranges::count(text, ',') > 2 * std::ranges::count(text, '\n') || !contains(text, ',');
  const bool mayBeSourceCode = options.form != Form::kJson && !contains(text, "\":");
  if (mayBeSourceCode && (isValid ? values.isLoneRow() : hasLongLines)) return false;
  Records found = isValid ? values.takePuzzles() : Records{refusal({line}, events.fault)};
  if (found.empty()) {
    found.push_back(refusal({json.firstLine()},
                            "there is no puzzle in this JSON value: it must be a string or arrays "
                            "of numbers, and cells as objects are not read"));
  }
  std::ranges::move(found, std::back_inserter(out));
  return true;
}

}  // namespace sudoku
