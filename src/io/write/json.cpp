#include "io/write/json.h"

#include <nlohmann/json.hpp>

#include "base/formatted.h"
#include "io/signs.h"
#include "io/write/writers.h"

namespace sudoku {
namespace {

std::string gridValue(const Grid* grid, std::string_view symbols) {
  if (!grid) return "null";
  std::string line;
  appendLine(*grid, symbols, line);
  return jsonString(line);
}

std::string statisticsValue(const Outcome& outcome) {
  using Json = nlohmann::ordered_json;
  Json stats = {{"engine", outcome.engine},
                {"seconds", outcome.seconds},
                {"guesses", outcome.effort ? Json(outcome.effort->guesses) : Json()},
                {"backtracks", outcome.effort ? Json(outcome.effort->backtracks) : Json()}};
  if (!outcome.placements.empty()) stats["placements"] = outcome.placements;
  return stats.dump();
}

}  // namespace

std::string jsonString(std::string_view text) {
  using Json = nlohmann::ordered_json;
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

void writeJsonRecord(const Answer& answer, std::string_view members, std::string& out) {
  out += formatted(R"({{"size":{},"puzzle":{},{})",
                   answer.puzzle ? std::to_string(answer.puzzle->size()) : "null",
                   gridValue(answer.puzzle, answer.symbols), members);
  if (answer.statistics) out += R"(,"stats":)" + statisticsValue(*answer.statistics);
  out += "}\n";
}

void writeJson(const Answer& answer, std::string& out) {
  writeJsonRecord(
      answer,
      formatted(R"("solution":{},"status":{})", gridValue(answer.solution, answer.symbols),
                answer.status ? jsonString(statusName(*answer.status)) : "null"),
      out);
}

}  // namespace sudoku
