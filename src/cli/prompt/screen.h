#pragma once

#include <unistd.h>

#include <span>
#include <string>
#include <string_view>

#include "cli/messages.h"
#include "cli/prompt/drawing.h"
#include "io/write/writers.h"

namespace sudoku::prompt {

// The prompt's side of the conversation, on standard error.
class Screen {
 public:
  explicit Screen(bool quiet) : quiet_(quiet) {}

  // A fault, or a reply to a question. Control characters in what it quotes are spelled out.
  void say(std::string_view text) const { writeToStandardError(harmless(text) + '\n'); }

  // What --quiet leaves out.
  void note(std::string_view text) const {
    if (!quiet_) say(text);
  }

  void draw(const Sheet& sheet, std::span<const int> marked = {}) const {
    if (!quiet_) drawAnyway(sheet, marked);
  }

  void drawAnyway(const Sheet& sheet, std::span<const int> marked) const {
    writeToStandardError(drawSheet(sheet, marked, style_));
  }

  void drawMarks(const Sheet& sheet) const {
    if (sheet.givens.shape() != kClassic) return say("Pencil marks are shown for 9x9 only.");
    const Puzzle progress = sheet.progress();
    std::string text;
    writeCandidates({.puzzle = &progress, .symbols = sheet.symbols}, text);
    writeToStandardError(text);
  }

  // With the cells of a hint pointed out.
  void drawHint(const Sheet& sheet, std::span<const int> cells) const {
    if (!quiet_)
      writeToStandardError(drawSheet(sheet, cells, {style_.colour, style_.unicode, '*'}));
  }

  void drawSolved(const Sheet& sheet, const Grid& solution) const {
    if (!quiet_) writeToStandardError(drawAnswer(sheet, solution, style_));
  }

 private:
  bool quiet_;
  Style style_ = Style::of(STDERR_FILENO);
};

}  // namespace sudoku::prompt
