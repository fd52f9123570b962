#include "io/read/xml.h"

#include <pugixml.hpp>

#include "base/formatted.h"
#include "io/read/limits.h"
#include "io/read/one_line.h"
#include "io/read/variant.h"

namespace sudoku {
namespace {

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
    if (node.type() != pugi::node_element) return true;
    const uint64_t line = lineAt(node.offset_debug());
    if (static_cast<size_t>(depth()) >= kMostNesting) {
      out_.push_back(refusal(
          {line}, formatted("the XML is nested deeper than the limit of {}", kMostNesting)));
      return false;
    }
    const std::string_view name = node.name();
    if (name == "name") variant_ = findVariant(node.text().get());
    if (name == "folder") variant_ = findVariant(node.attribute("name").value());
    const pugi::xml_attribute data = node.attribute("data");
    std::string field = data ? data.value() : node.text().get();
    if (!namesPuzzle(name) || (field.empty() && name != "game")) return true;
    std::ranges::replace(field, '\n', ' ');
    out_.push_back(readPuzzleField(trimmed(toAscii(field)), {line, field}, options_));
    refuseVariant(variant_, out_.back());
    return true;
  }

 private:
  std::string_view text_;
  size_t counted_ = 0;
  uint64_t line_;
  const ReadOptions& options_;
  Records& out_;
  std::string_view variant_;
};

}  // namespace

void readXml(std::string_view text, uint64_t firstLine, const ReadOptions& options, Records& out) {
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  Walker walker(text, firstLine, options, out);
  // After a fault, the tree holds all that came before it.
  if (document.traverse(walker) && !result) {
    out.push_back(refusal({walker.lineAt(result.offset)},
                          formatted("the XML breaks off here: {}", result.description())));
  }
}

}  // namespace sudoku
