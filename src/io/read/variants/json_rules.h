// The members "rules", "regions", "cages" and "candidates" of a JSON object.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "io/read/records.h"
#include "io/read_options.h"

namespace sudoku {

// Those of one object.
class JsonRules {
 public:
  // Whether a member may belong here, and whether it does. In other programs' files, "rules" may be
  // prose, and "candidates" a number.
  static bool takes(std::string_view key);
  static bool takes(std::string_view key, const nlohmann::json& start);

  void add(std::string_view key, const nlohmann::json& value);
  void add(const JsonRules& inner);
  bool isEmpty() const { return !hasOwnRules() && names_.isClassic() && label_.empty(); }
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
  void addCage(const nlohmann::json& cage);

  Variant names_;
  std::vector<int> regions_;
  std::vector<NamedCage> cages_;
  std::optional<Marks> marks_;
  Label label_;  // for members that other programs use in other ways
  std::string fault_;
};

}  // namespace sudoku
