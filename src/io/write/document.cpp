#include "io/write/document.h"

namespace sudoku {

void Section::restart(const Format& format) {
  format_ = &format;
  header_ = format.header;
  separator_ = format.separator;
  count_ = 0;
  text_.clear();
  figures_.clear();
}

void Section::add(const Answer& answer) {
  if (!answer.title.empty()) header_ = format_->titledHeader;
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
