#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

namespace sudoku {

// Briefly is longer than a slow writer leaves between two lines, and too short to bother a person.
enum class Wait : uint8_t { kNo, kBriefly, kYes };

// The bytes of a file, a pipe or a string.
class Input {
 public:
  // "-" is standard input. Throws IoError. Once `shouldStop` says so, the input seems to end.
  Input(const std::string& path, std::function<bool()> shouldStop);
  Input(std::string name, std::string text);
  ~Input();
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;

  const std::string& name() const { return name_; }
  uint64_t bytesRead() const { return bytesRead_; }

  // The number of bytes read: 0 at the end, and nothing if none are ready and it may wait no more.
  std::optional<size_t> read(std::span<char> buffer, Wait wait);

 private:
  std::string name_;
  std::string text_;
  int descriptor_ = -1;
  std::function<bool()> shouldStop_;
  uint64_t bytesRead_ = 0;
};

}  // namespace sudoku
