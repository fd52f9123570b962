#pragma once

#include <string>
#include <vector>

#include "io/puzzle_reader.h"

namespace sudoku::test {

inline std::vector<Record> readAll(std::string text, ReadOptions options = {}) {
  Input input("test", std::move(text));
  PuzzleReader reader(input, std::move(options));
  std::vector<Record> records;
  for (Record record; reader.next(record, Wait::kYes) == Read::kRecord;) records.push_back(record);
  return records;
}

}  // namespace sudoku::test
