#include "cli/commands/study.h"

namespace sudoku {

Answer answerToStudy(const Searched& searched, Reply& reply) {
  Answer answer = searched.answer;
  if (!searched.outcome) return answer;
  if (answer.status == Status::kUnique) {
    answer.solution = &searched.outcome->solution;
  } else if (answer.status == Status::kMultiple) {
    reply.complain(searched.batch.where(searched.record) +
                       ": the puzzle has several solutions, so logic cannot finish it",
                   ExitCode::kNoSolution);
  } else if (answer.status == Status::kNone) {
    reportNoSolution(searched, ExitCode::kNoSolution, reply);
  }
  return answer;
}

}  // namespace sudoku
