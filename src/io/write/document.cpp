#include "io/write/document.h"

#include "io/write/writers.h"

namespace sudoku {

void Section::restart(const Format& format) {
  format_ = &format;
  header_ = format.header;
  separator_ = format.separator;
  count_ = 0;
  text_.clear();
  figures_.clear();
}

// The first record alone decides, since a pipe may have delivered no other yet.
void Section::chooseHeader(const Answer& first, std::string_view plain, std::string_view titled) {
  header_ = titled.empty() || titleForCsv(first).empty() ? plain : titled;
}

void Section::add(const Answer& answer) {
  if (count_ == 0) chooseHeader(answer, format_->header, format_->titledHeader);
  if (format_->write) return format_->write(answer, nextRecord());
  ++count_;
  const Grid* shown = answer.shownGrid();
  figures_.push_back({answer.puzzle ? *answer.puzzle : Puzzle(),
                      shown ? std::optional(*shown) : std::nullopt, answer.status,
                      std::string(answer.symbols), answer.puzzle != nullptr});
}

void Document::append(const Section& section) {
  if (section.count_ == 0) return;
  format_ = section.format_;
  output_.write(count_ == 0 ? section.header_ : section.separator_);
  output_.write(section.text_);
  figures_.insert(figures_.end(), section.figures_.begin(), section.figures_.end());
  count_ += section.count_;
}

void Document::finish() {
  if (format_ && format_->draw) format_->draw(figures_, booklet_, output_);
}

}  // namespace sudoku
