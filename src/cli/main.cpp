#include <new>

#include "cli/commands/command.h"
#include "cli/interrupt.h"
#include "cli/messages.h"

namespace sudoku {
namespace {

ExitCode run(int argc, char** argv) {
  try {
    catchInterrupts();
    const std::optional<Options> options = parseOptions(argc, argv);
    return options ? options->command->run(*options) : ExitCode::kAnswered;
  } catch (const UsageError& error) {
    printMessage(error.what());
    return error.code();
  } catch (const std::bad_alloc&) {
    printMessage("out of memory");
    return ExitCode::kUnknown;
  } catch (const std::logic_error& error) {
    printMessage(std::string("internal error: ") + error.what());
    return ExitCode::kUnknown;
  } catch (const std::exception& error) {
    printMessage(error.what());
    return ExitCode::kBadInputOrOutput;
  }
}

}  // namespace
}  // namespace sudoku

int main(int argc, char** argv) {
  using sudoku::ExitCode;
  const ExitCode code = sudoku::run(argc, argv);
  return static_cast<int>(sudoku::interrupted() ? ExitCode::kInterrupted : code);
}
