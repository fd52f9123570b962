// `sudoku N [x y value]...`. Its messages quote the user's own triples, not cell names.

#include <cmath>
#include <map>

#include "base/formatted.h"
#include "base/joined.h"
#include "cli/arguments.h"
#include "cli/batch/delivery.h"
#include "cli/batch/search.h"
#include "cli/commands/command.h"
#include "cli/messages.h"

namespace sudoku {
namespace {

struct Givens {
  Grid grid;
  std::map<int, std::string> triples;  // by cell, as the user wrote them
};

std::optional<int64_t> naturalSquareRoot(int64_t number) {
  if (number < 1) return std::nullopt;
  const auto root = static_cast<uint64_t>(std::llround(std::sqrt(static_cast<double>(number))));
  if (root * root != static_cast<uint64_t>(number)) return std::nullopt;
  return root;
}

Shape shapeFor(const std::string& word, std::optional<Shape> box) {
  const std::optional<int64_t> size = parseInteger(word);
  if (size && box) {
    if (box->size() == *size) return *box;
    throw UsageError(formatted("--box {}x{} makes a grid of size {}, not {}", box->boxRows(),
                               box->boxColumns(), box->size(), word));
  }
  const std::optional<int64_t> root = size ? naturalSquareRoot(*size) : std::nullopt;
  if (size && !root) {
    throw UsageError(formatted("{} has no natural square root; try 4, 9, 16 or 25", word),
                     ExitCode::kNoSquareRoot);
  }
  if (!size || *size > kMaxSize) {
    throw UsageError(formatted(
        "{} is out of range: the largest size is {}{}", word, kMaxSize,
        word.size() > 40 ? formatted(", and a puzzle has 81 cells, not {}", word.size()) : ""));
  }
  return {static_cast<int>(*root), static_cast<int>(*root)};
}

Givens readTriples(Shape shape, std::span<const std::string> words) {
  Givens givens = {Grid(shape), {}};
  for (; !words.empty(); words = words.subspan(3)) {
    const std::string triple = formatted("'{}'", joined(words.first(3), " "));
    const auto number = [&](int index, std::string_view name, int least) {
      const int most = least + shape.size() - 1;
      const std::optional<int64_t> value = parseInteger(words[index]);
      if (value && *value >= least && *value <= most) return static_cast<int>(*value);
      throw UsageError(
          formatted("in {}, {} must be a whole number from {} to {}", triple, name, least, most));
    };
    const int column = number(0, "x", 0);
    const int cell = shape.cellAt(number(1, "y", 0), column);
    const int value = number(2, "the value", 1);
    if (givens.grid[cell] != kBlank && givens.grid[cell] != value) {
      throw UsageError(
          formatted("{} and {} give one cell two values", givens.triples[cell], triple));
    }
    givens.grid[cell] = static_cast<Digit>(value);
    givens.triples[cell] = triple;
  }
  return givens;
}

std::string explainFailure(const Givens& givens, const Outcome& outcome) {
  const std::optional<Clash> clash = firstClash(givens.grid);
  if (!clash) return describeFailure(givens.grid, outcome, "");
  const std::string unit = unitName(givens.grid.shape(), clash->unit);
  return formatted("no solution: {} and {} put the same value twice in one {}",
                   givens.triples.at(clash->first), givens.triples.at(clash->second),
                   unit.substr(0, unit.find(' ')));
}

}  // namespace

ExitCode runFill(const Options& options) {
  const std::span<const std::string> words = options.arguments;
  if (words.size() % 3 != 1) {
    throw UsageError("usage: sudoku N [x y value]...: each given takes three numbers");
  }
  const Shape shape = shapeFor(words.front(), options.reading.shape);
  const Givens givens = readTriples(shape, words.subspan(1));
  if (const auto refusal = engineRefusal(options, shape)) throw UsageError(*refusal);
  const std::string& symbols = options.reading.symbols;
  if (!symbols.empty() && std::ssize(symbols) != shape.size()) {
    throw UsageError(formatted("--symbols has {} signs, not {}", symbols.size(), shape.size()));
  }

  Delivery delivery(options);
  Reply reply;
  reply.format = options.format ? options.format : &defaultFormat(Layout::kGrid);
  Solver solver(options.engine ? options.engine : findEngine("ordered"), options.limits);
  Outcome outcome;
  const Job job = {&givens.grid, &outcome};
  search(options, solver, Goal::first(), {&job, 1}, reply.tally);
  if (outcome.status() == Status::kSolved) {
    reply.add({&givens.grid, &outcome.solution, Status::kSolved, symbols,
               options.stats ? &outcome : nullptr});
  } else {
    reply.complain(explainFailure(givens, outcome), exitCodeFor(outcome.status()));
  }
  delivery.deliver(reply);
  return delivery.finish();
}

}  // namespace sudoku
