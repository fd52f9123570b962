// Runs the built programs as a user would. Tests start in the project's top folder.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sudoku::test {

struct Result {
  int exitCode;
  std::string out;
  std::string err;
};

// The absolute path of the program under test: SUDOKU, or else ./sudoku.
std::string program();

// A temporary folder, removed with the object.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  const std::filesystem::path& path() const { return path_; }
  void write(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const;

  // Runs a bash script in this folder, where `sudoku` and $SUDOKU are the program under test and
  // $TOP is the project's top folder.
  Result run(const std::string& script, std::string_view input = "") const;

 private:
  std::filesystem::path path_;
};

// The same in a folder of its own.
Result run(const std::string& script, std::string_view input = "");

std::string readFile(const std::filesystem::path& path);

}  // namespace sudoku::test
