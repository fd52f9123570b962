// The members "rules", "regions", "cages" and "candidates" of a JSON object.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "io/read/records.h"
#include "io/read_options.h"

namespace sudoku {

// Those of one object.
class JsonRules {
 public:
  // Whether a member may belong here by its key, and whether it does, given the start of its value.
  // In other programs' files, "rules" may be prose, and "candidates" a number.
  static bool takes(std::string_view key);
  static bool takes(std::string_view key, const nlohmann::json& start);

  void add(std::string_view key, const nlohmann::json& value);
  void addText(std::string_view key, std::string_view text);
  void add(const JsonRules& inner);
  // For a member that may state rules and cannot be read. The puzzle is then answered only if it
  // has exactly one solution without them.
  void noteUnreadRules() { label_.add({.other = Label::kUnreadRules}); }

  bool isEmpty() const { return !hasOwnRules() && names_ == 0 && label_.empty(); }
  // Enough to make a puzzle without givens.
  bool hasOwnRules() const {
    return !regions_.empty() || !cages_.empty() || marks_ || !fault_.empty();
  }

  // The options to read the object's givens by, and a puzzle for an object that has none.
  ReadOptions optionsFrom(const ReadOptions& options) const;
  Record withoutGivens(uint64_t line, int size, const ReadOptions& options) const;

  void applyTo(Record& record) const;

 private:
  struct NamedCage {
    int sum;
    std::vector<std::pair<int, int>> cells;  // row and column, from 1
  };

  void addNames(const nlohmann::json& names);
  void setRegions(std::vector<int> regions);
  void addCage(const nlohmann::json& cage);

  NamedRules names_ = 0;
  std::vector<int> regions_;
  std::vector<NamedCage> cages_;
  std::optional<Marks> marks_;
  Label label_;
  std::string fault_;
};

}  // namespace sudoku
