// JSON, XML and CSV are parsed into trees of one kind, in which one walker finds the puzzles.
#pragma once

#include "io/read/rows/row.h"

namespace sudoku {

// A text of several lines is a list of them, of the kind kLines.
struct Node {
  enum class Kind : uint8_t { kText, kLiteral, kList, kObject, kLines };

  Kind kind;
  uint64_t line;
  std::string name = {};  // of the member, element or column
  std::string text = {};  // in ASCII; a literal is a number, true or false, and null is empty
  std::vector<Node> children = {};
  Entries walked = {};  // what the earlier children of a very long list came to

  bool isLeaf() const { return kind == Kind::kText || kind == Kind::kLiteral; }
  Place place() const { return placeOf(line, text); }

  // An object whose keys are numbers is one too.
  bool isList() const {
    return kind == Kind::kList || kind == Kind::kLines || !walked.empty() ||
           (!children.empty() && isNumber(children.back().name) && isNumber(children[0].name));
  }
};

// ---- The parsers. Each gives its entries to the sink.

// False, with nothing given, if the text is no JSON but may be arrays in some other language, or is
// a single row.
bool readJson(std::string_view text, uint64_t line, const ReadOptions& options,
              const EntrySink& sink);

void readXml(std::string_view text, uint64_t line, const ReadOptions& options,
             const EntrySink& sink);

// The header of a table with a puzzle a row.
struct CsvHeader {
  char delimiter = ',';
  std::vector<std::string> names = {};
  size_t puzzle = 0;  // its column, or the first of 81
  bool isCellAField = false;
  bool hasRules = false;  // a column may state them, so that each row needs a closer look
};

// Nothing unless the line names a puzzle's column, or a column for each cell.
std::optional<CsvHeader> readCsvHeader(std::string_view line);

// None if the text is no row of that table. With no names, any field may hold a puzzle.
Entries readCsvRow(std::string_view text, uint64_t line, const CsvHeader& header,
                   const ReadOptions& options);

// ---- builder.cpp

// A leaf, or a list of lines.
Node nodeOfText(uint64_t line, std::string name, std::string_view text);

// Takes a parser's events. So that a large file takes little memory, the children of a very long
// list are walked as they close, and those of the outermost go straight to the sink.
class TreeBuilder {
 public:
  TreeBuilder(const ReadOptions& options, const EntrySink& sink) : options_(options), sink_(sink) {}

  void open(Node node) { open_.push_back({std::move(node)}); }
  void close();
  void add(Node node, size_t weight = 1);

  size_t depth() const { return open_.size() - 1; }
  bool hasGiven() const { return hasGiven_; }
  Node& root() { return open_[0].node.children.back(); }

 private:
  struct Open {
    Node node;
    size_t weight = 0;                      // the nodes within it
    std::vector<std::string> columns = {};  // a data frame names them once, before its rows
  };

  const ReadOptions& options_;
  const EntrySink& sink_;
  std::vector<Open> open_ = {{{Node::Kind::kList, 0}}};
  bool hasGiven_ = false;
};

// ---- walker.cpp

// The puzzles in a node, each with the pieces that belong to it. `parent` is null for the root.
// What was walked before is taken out of the node.
Entries walk(Node& node, const Node* parent, const ReadOptions& options);

// Its cells, if it is a row: a list of cells, or a short text.
std::optional<Row> rowOfNode(const Node& node, const ReadOptions& options);

// ---- cages.cpp

// Throws Refusal, also where the numbering of the cells is not certain.
std::vector<Cage> readCages(const Node& list, int size);

// Whether it is a list of cells, in any numbering.
bool holdsCells(const Node& list, int size);

// ---- members.cpp

bool namesPuzzle(std::string_view name);
bool namesSolution(std::string_view name);
bool namesRules(std::string_view name);  // regions, cages or pencil marks
bool namesPlay(std::string_view name);   // how a puzzle was solved or played, which is no rule

// What a member that holds no puzzle says of the one beside it, which is of this size.
Entry readMember(const Node& node, int size, const ReadOptions& options);

}  // namespace sudoku
