#pragma once

#include <unistd.h>

#include <span>
#include <string>
#include <string_view>

#include "cli/messages.h"
#include "cli/prompt/drawing.h"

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

  void drawSolved(const Sheet& sheet, const Grid& solution) const {
    if (!quiet_) writeToStandardError(drawAnswer(sheet, solution, style_));
  }

 private:
  bool quiet_;
  Style style_ = Style::of(STDERR_FILENO);
};

}  // namespace sudoku::prompt
