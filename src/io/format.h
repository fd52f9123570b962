// The output formats, and their table.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "grid/outcome.h"
#include "io/record.h"

namespace sudoku {

// One record of output.
struct Answer {
  const Grid* puzzle = nullptr;       // null if it could not be read
  const Grid* solution = nullptr;     // null if there is none, or none was sought
  std::optional<Status> status = {};  // nothing for a puzzle that is written unsolved
  std::string_view symbols = {};
  const Outcome* statistics = nullptr;  // set by --stats

  // For formats that show a single grid. Null if the word for the status stands in its place.
  const Grid* shownGrid() const { return status ? solution : puzzle; }
  bool isGiven(int cell) const { return puzzle && (*puzzle)[cell] != kBlank; }
};

struct Format {
  std::string_view name;
  std::string_view header = {};     // before the first record
  std::string_view separator = {};  // between records
  std::string_view footer = {};     // after the last
  void (*write)(const Answer& answer, std::string& out);

  // Set if the header depends on the number of records. Given the text of them all, it makes the
  // whole document; `header` and `footer` then serve only for a single record.
  std::string (*bind)(std::string_view records) = nullptr;
};

std::span<const Format> allFormats();

// Null if there is no format of that name.
const Format* findFormat(std::string_view name);

const Format& defaultFormat(Layout layout);

}  // namespace sudoku
