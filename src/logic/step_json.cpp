#include "logic/step_json.h"

#include "base/formatted.h"
#include "io/write/json.h"
#include "logic/rate.h"

namespace sudoku::logic {
namespace {

std::string arrayOf(const auto& items, const auto& toJson) {
  std::string text = "[";
  for (const auto& item : items) text.append(text.size() > 1 ? "," : "").append(toJson(item));
  return text += ']';
}

std::string cellsJson(CellSet cells) {
  return arrayOf(Members(cells), [](int cell) { return jsonString(cellName(kClassic, cell)); });
}

std::string candidateJson(Candidate candidate) {
  return formatted(R"({{"cell":"{}","digit":{}}})", cellName(kClassic, candidate.cell),
                   candidate.digit + 1);
}

std::string chainJson(const Chain& chain) {
  return arrayOf(chain, [](const Claim& claim) {
    return formatted(R"({{"cells":{},"digit":{},"holds":{}}})", cellsJson(claim.cells),
                     claim.digit + 1, claim.holds);
  });
}

std::string stepJson(const Step& step, const Words& words) {
  std::vector<Candidate> removals;
  for (int digit = 0; digit < kSize; ++digit) {
    for (const int cell : Members(step.removals[digit])) removals.push_back({cell, digit});
  }
  return formatted(
      R"({{"technique":"{}","rating":{},"cells":{},"digits":{},"units":{},"chains":{},)"
      R"("place":{},"remove":{},"text":{}}})",
      step.technique, ratingText(step.rating), cellsJson(step.cells),
      arrayOf(Members(step.digits), [](int digit) { return std::to_string(digit + 1); }),
      arrayOf(Members(step.units), [](int unit) { return jsonString(unitName(kClassic, unit)); }),
      arrayOf(step.chains, chainJson), step.placement ? candidateJson(*step.placement) : "null",
      arrayOf(removals, candidateJson), jsonString(words.sentence(step)));
}

}  // namespace

std::string stepsJson(std::span<const Step> steps, const Words& words) {
  return arrayOf(steps, [&](const Step& step) { return stepJson(step, words); });
}

}  // namespace sudoku::logic
