#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "base/text.h"
#include "io/record.h"

namespace sudoku {

// Those that have been read and not yet handed out.
using Records = std::deque<Record>;

// A line of the input, or what stands for one in a message.
struct Place {
  uint64_t line = 0;
  std::string_view text = {};
};

inline Record refusal(Place place, std::string cause, Layout layout = Layout::kLine) {
  Record record;
  record.layout = layout;
  record.line = place.line;
  record.failure = Status::kInvalid;
  record.fault = std::move(cause);
  if (!place.text.empty()) record.fault.append(", in ").append(excerpt(place.text));
  return record;
}

}  // namespace sudoku
