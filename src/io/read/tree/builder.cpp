#include "io/read/tree/tree.h"

namespace sudoku {

Node nodeOfText(uint64_t line, std::string name, std::string_view text) {
  Node node = {Node::Kind::kText, line, std::move(name), toAscii(trimmed(text, "\n"))};
  if (!contains(node.text, '\n') || node.text.starts_with("version: ")) return node;
  node.kind = Node::Kind::kLines;
  for (const std::string_view each : splitWords(node.text, "\n")) {
    if (!trimmed(each).empty()) node.children.push_back(nodeOfText(line, "", each));
  }
  return node;
}

void TreeBuilder::open(Node node) {
  require(path.size() <= kMostNesting + 1, "this is nested deeper than the limit of 64");
  path.push_back({std::move(node)});
}

void TreeBuilder::close() {
  auto [node, weight, own] = std::move(path.back());
  path.pop_back();
  Open& parent = path.back();
  const bool isRow = node.kind == Node::Kind::kList && path.size() > 1;
  if (isRow && parent.columns.empty() &&
      (node.name.empty() || isOneOf(node.name, "columns fields header headers")) &&
      any_of(node.children, [](auto& child) { return names(Topic::kPuzzle, child.text); })) {
    for (const Node& child : node.children) parent.columns.push_back(child.text);
    return;
  }
  // The rows follow the names in one list, or are in a list beside them.
  const auto& columns = (isRow && parent.columns.empty() ? path.end()[-2] : parent).columns;
  if (isRow && parent.node.isList() && !columns.empty() && node.children.size() == columns.size()) {
    node.kind = Node::Kind::kObject;
    for (size_t at = 0; at < columns.size(); ++at) node.children[at].name = columns[at];
  }
  add(std::move(node), weight + 1);
}

// A list with this many nodes and children is no single grid.
void TreeBuilder::add(Node node, size_t weight) {
  Node& list = path.back().node;
  list.children.push_back(std::move(node));
  path.back().weight += weight;
  if (path.back().weight < 4 * kMaxSize * kMaxSize || list.children.size() < 2 * kMaxSize) return;
  list.walked = walk(list, nullptr, options);
  list.children.clear();
  path.back().weight = 0;
  if (path.size() > 2 || list.kind != Node::Kind::kList) return;
  hasGiven |= !list.walked.empty();
  for (Entry& entry : std::exchange(list.walked, {})) sink(std::move(entry));
}

}  // namespace sudoku
