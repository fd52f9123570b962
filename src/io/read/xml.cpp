#include "io/read/xml.h"

#include <cstring>
#include <pugixml.hpp>

#include "base/formatted.h"
#include "io/read/field_names.h"
#include "io/read/label.h"
#include "io/read/limits.h"
#include "io/read/one_line.h"
#include "io/read/text_reader.h"
#include "io/read/variants/notations.h"
#include "io/read/variants/regions.h"

namespace sudoku {
namespace {

// A saved game of OpenSudoku has a line with its version, then value|notes|editable| for each cell.
std::string givensOfSavedGame(std::string_view data) {
  const std::vector<std::string> fields =
      splitFields(data.substr(data.find_first_not_of("0123456789", 9) + 1), '|');
  std::string givens;
  for (size_t at = 0; at + 2 < fields.size(); at += 3)
    givens += fields[at + 2] == "0" ? fields[at] : "0";
  return givens;
}

bool isRow(const pugi::xml_node& node) {
  return lowerCase(node.name()) == "row" && !node.text().empty();
}

// Its data, its rows or its text.
std::string contentOf(const pugi::xml_node& node) {
  std::string content = node.attribute("data").as_string(node.text().get());
  if (content.starts_with("version: ") && contains(content, '|')) return givensOfSavedGame(content);
  for (const pugi::xml_node& child : node.children()) {
    if (isRow(child) && std::strlen(child.text().get()) < kClassic.cellCount()) {
      content.append(" ").append(child.text().get());
    }
  }
  std::ranges::replace(content, '\n', ' ');
  return content;
}

class Walker final : public pugi::xml_tree_walker {
 public:
  Walker(std::string_view text, uint64_t line, const ReadOptions& options, Records& out)
      : text_(text), line_(line), options_(options), out_(out) {}

  // Offsets must not go back.
  uint64_t lineAt(ptrdiff_t offset) {
    const size_t end = std::min<size_t>(std::max<ptrdiff_t>(offset, 0), text_.size());
    for (; counted_ < end; ++counted_) line_ += text_[counted_] == '\n' ? 1 : 0;
    return line_;
  }

  bool for_each(pugi::xml_node& node) override {
    if (node.type() == pugi::node_pcdata && depth() == 0) readLooseText(node);
    if (node.type() != pugi::node_element) return true;
    const uint64_t line = lineAt(node.offset_debug());
    if (static_cast<size_t>(depth()) >= kMostNesting) {
      out_.push_back(refusal(
          {line}, formatted("the XML is nested deeper than the limit of {}", kMostNesting)));
      return false;
    }
    if (depth() <= solutionDepth_) solutionDepth_ = namesSolution(node.name()) ? depth() : kNowhere;
    if (solutionDepth_ != kNowhere) return true;
    if (namesRules(node.name()) && node.first_child()) {
      if (!out_.empty()) out_.pop_back();
      out_.push_back(
          refusal({line}, formatted("the rules in <{}> are not read; use JSON", node.name())));
      solutionDepth_ = depth();  // so that what it holds is skipped
    } else if (std::optional<Record> record = read(node, line)) {
      record->label.add(label_);
      out_.push_back(std::move(*record));
    }
    return true;
  }

 private:
  static constexpr int kNowhere = kMostNesting;

  // What stands outside all elements is free text.
  void readLooseText(const pugi::xml_node& node) {
    TextReader reader(options_, out_);
    uint64_t line = lineAt(node.offset_debug());
    const std::string text = std::string(node.value()) + '\n';
    for (const std::string_view each : splitLines(text)) reader.add(each, {line++, each});
    reader.close();
  }

  std::optional<Record> read(const pugi::xml_node& node, uint64_t line) {
    const std::string_view name = node.name();
    if (name == "name" || name == "title") label_ = findLabel(node.text().get());
    if (name == "folder") label_ = findLabel(node.attribute("name").value());
    const std::string content = contentOf(node);
    const std::string ascii(trimmed(toAscii(content)));
    const bool isBare = !node.first_child() && (name == "game" || !node.first_attribute());
    const bool hasRows = !ascii.empty() && node.find_child(isRow) && node.text().empty();
    std::optional<Record> record = (namesPuzzle(name) && (!ascii.empty() || isBare)) || hasRows
                                       ? readPuzzleField(ascii, {line, content}, options_)
                                       : findPuzzleInLine(ascii, {line, content}, options_);
    for (const pugi::xml_attribute& attribute : node.attributes()) {
      if (record || namesSolution(attribute.name())) continue;
      record = findPuzzleInLine(toAscii(attribute.value()), {line, attribute.value()}, options_);
    }
    // Under a name that we do not know, only a sound puzzle counts.
    if (record && record->failure && !namesPuzzle(name) && !hasRows &&
        !consistsOf(ascii, "0123456789."))
      return std::nullopt;
    for (const pugi::xml_attribute& attribute : node.attributes()) {
      const bool holdsRules = namesRules(attribute.name()) || isLayout(attribute.value());
      if (!record || (holdsRules && addRulesIn(attribute.value(), *record))) continue;
      record->label.add(findLabel(attribute.name(), attribute.value()));
    }
    return record;
  }

  std::string_view text_;
  size_t counted_ = 0;
  uint64_t line_;
  const ReadOptions& options_;
  Records& out_;
  Label label_;
  int solutionDepth_ = kNowhere;  // that of the element around us that holds a solution
};

}  // namespace

void readXml(std::string_view text, uint64_t firstLine, const ReadOptions& options, Records& out) {
  pugi::xml_document document;
  const pugi::xml_parse_result result = document.load_buffer(
      text.data(), text.size(), pugi::parse_default | pugi::parse_fragment, pugi::encoding_utf8);
  Walker walker(text, firstLine, options, out);
  // After a fault, the tree holds all that came before it.
  if (document.traverse(walker) && !result) {
    out.push_back(refusal({walker.lineAt(result.offset)},
                          formatted("the XML breaks off here: {}", result.description())));
  }
}

}  // namespace sudoku
