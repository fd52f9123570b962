#include "io/read/tree/tree.h"

namespace sudoku {
namespace {

// A list with more nodes and more children than these is no single grid.
constexpr size_t kMostNodes = 4 * kMaxSize * kMaxSize;
constexpr size_t kMostChildren = 2 * kMaxSize;

}  // namespace

Node nodeOfText(uint64_t line, std::string name, std::string_view text) {
  Node node = {Node::Kind::kText, line, std::move(name), toAscii(trimmed(text, "\n"))};
  if (!contains(node.text, '\n') || node.text.starts_with("version: ")) return node;
  node.kind = Node::Kind::kLines;
  for (const std::string_view each : splitWords(node.text, "\n")) {
    if (!trimmed(each).empty()) node.children.push_back(nodeOfText(line, "", each));
  }
  return node;
}

void TreeBuilder::close() {
  Open closed = std::move(open_.back());
  open_.pop_back();
  Node& node = closed.node;
  Open& parent = open_.back();
  const auto isName = [](const Node& child) { return namesPuzzle(child.text); };
  if (node.kind == Node::Kind::kList && depth() > 0 && parent.columns.empty() &&
      std::ranges::any_of(node.children, isName) &&
      (node.name.empty() || isOneOf(node.name, "columns fields header headers"))) {
    for (const Node& child : node.children) parent.columns.push_back(child.text);
    return;
  }
  // The rows follow the names in one list, or are in a list beside them.
  const std::vector<std::string>& columns =
      parent.columns.empty() && depth() > 0 ? open_[depth() - 1].columns : parent.columns;
  if (node.kind == Node::Kind::kList && parent.node.isList() && !columns.empty() &&
      node.children.size() == columns.size()) {
    node.kind = Node::Kind::kObject;
    for (size_t at = 0; at < columns.size(); ++at) node.children[at].name = columns[at];
  }
  add(std::move(node), closed.weight + 1);
}

void TreeBuilder::add(Node node, size_t weight) {
  Open& top = open_.back();
  top.node.children.push_back(std::move(node));
  top.weight += weight;
  if (top.weight < kMostNodes || top.node.children.size() < kMostChildren) return;
  Entries earlier = std::exchange(top.node.walked, {});
  Entries entries = walk(top.node, nullptr, options_);
  top.node.children.clear();
  top.weight = 0;
  top.node.walked = std::move(earlier);
  if (depth() > 1 || top.node.kind != Node::Kind::kList)
    return append(top.node.walked, std::move(entries));
  hasGiven_ |= !entries.empty();
  for (Entry& entry : entries) sink_(std::move(entry));
}

}  // namespace sudoku
