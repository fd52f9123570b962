#include <pugixml.hpp>

#include "io/read/tree/tree.h"

namespace sudoku {
namespace {

struct Converter {
  std::string_view text;
  uint64_t line;
  TreeBuilder& tree;
  ptrdiff_t counted = 0;

  // Offsets must not go back.
  uint64_t lineAt(ptrdiff_t offset) {
    while (counted < std::min(offset, std::ssize(text))) line += text[counted++] == '\n' ? 1 : 0;
    return line;
  }

  // An element's text and its attribute "data" take its name. An empty one among rules is a flag.
  void add(const pugi::xml_node& node, const std::string& parentName) {
    lineAt(node.offset_debug());
    if (node == node.text().data()) return tree.add(nodeOfText(line, parentName, node.value()));
    const std::string name = toAscii(node.name());
    std::string_view content = node.text().get();
    const bool isOnlyText =
        node.first_child() == node.text().data() && node.last_child() == node.text().data();
    const bool isNumberedRow = isOneOf(name, "row") && !content.empty() && content.size() < 40;
    if (content.empty() && names(Topic::kRules, parentName)) content = "true";
    if (isOnlyText && (!node.first_attribute() || isNumberedRow))
      return tree.add(nodeOfText(line, name, content));
    tree.open({Node::Kind::kObject, line, name});
    for (const pugi::xml_attribute& attribute : node.attributes()) {
      const std::string key = toAscii(attribute.name());
      tree.add(nodeOfText(line, key == "data" ? name : key, attribute.value()));
    }
    // A second title ends the puzzles that the first is of.
    for (bool hasTitle = false; const pugi::xml_node& child : node.children()) {
      if (isOneOf(child.name(), "name title") && std::exchange(hasTitle, true)) {
        tree.close();
        tree.open({Node::Kind::kObject, line, name});
      }
      add(child, name);
    }
    tree.close();
  }
};

}  // namespace

void readXml(std::string_view text, uint64_t line, TreeBuilder tree) {
  pugi::xml_document document;
  // After a fault, the document holds all that came before it.
  const pugi::xml_parse_result result = document.load_buffer(
      text.data(), text.size(), pugi::parse_default | pugi::parse_fragment, pugi::encoding_utf8);
  Converter converter = {text, line, tree};
  std::string fault = result ? "" : formatted("the XML breaks off here: {}", result.description());
  tree.open({Node::Kind::kObject, line});
  try {
    if (document.first_child()) converter.add(document, "");
  } catch (const Refusal& refusal) {
    fault = refusal.cause;
  }
  while (tree.path.size() > 1) tree.close();
  for (Entry& entry : walk(tree.root(), nullptr, tree.options)) tree.sink(std::move(entry));
  if (!fault.empty()) tree.sink({faultAt({converter.lineAt(result.offset)}, "{}", fault)});
}

}  // namespace sudoku
