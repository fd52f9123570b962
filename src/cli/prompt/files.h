// What the prompt writes: its answers, and saved puzzles.
#pragma once

#include <optional>
#include <string>

#include "cli/options.h"
#include "cli/prompt/screen.h"
#include "io/write/document.h"

namespace sudoku::prompt {

// Standard output or -o FILE. Failures throw IoError.
class Answers {
 public:
  // A file that cannot be written fails here, before anything has been typed.
  explicit Answers(const Options& options);

  // A file is whole after each answer, so leaving with Ctrl-C loses none.
  void add(const Sheet& sheet, const Outcome& outcome, const Screen& screen);
  void finish();

 private:
  const Options& options_;
  const Format& format_;
  std::optional<Output> stream_;      // nothing for a file, which is replaced each time
  std::optional<Document> document_;  // on the stream
  Section records_;                   // all so far for a file, and the latest for the stream
};

// Saves the givens and says so, or says why not. Unless `replace` is set, the only file that it
// will replace is the one that this sheet was last saved as.
void saveSheet(Sheet& sheet, const std::string& name, bool replace, const Options& options,
               const Screen& screen);

}  // namespace sudoku::prompt
