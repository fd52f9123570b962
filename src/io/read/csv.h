// A table with a puzzle a row, under a header.
#pragma once

#include <optional>
#include <vector>

#include "io/read/records.h"
#include "io/read_options.h"

namespace sudoku {

class CsvHeader {
 public:
  // Nothing unless the line names a puzzle's column, or a column for each cell.
  static std::optional<CsvHeader> parse(std::string_view line, const ReadOptions& options);

  // Nothing if the line is no row of this table.
  std::optional<Record> read(std::string_view line, Place place, const ReadOptions& options) const;

  // Whether a column may change a puzzle's rules, so that each row needs a closer look.
  bool hasRules() const { return hasRules_; }

 private:
  char delimiter_ = ',';
  std::vector<std::string> names_;
  size_t puzzle_ = 0;
  size_t wanted_ = 0;  // the same, or the solution
  bool isCellAField_ = false;
  bool hasRules_ = false;
};

}  // namespace sudoku
