#pragma once

#include <csignal>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace sudoku {

enum class Wait : bool { kNo, kYes };

// The bytes of a file, a pipe or a string.
class Input {
 public:
  // "-" is standard input. Throws IoError. Once `interrupted` is set, the input seems to end.
  Input(const std::string& path, const volatile std::sig_atomic_t& interrupted);
  Input(std::string name, std::string text);
  ~Input();
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;

  const std::string& name() const { return name_; }
  uint64_t bytesRead() const { return bytesRead_; }

  // The number of bytes read: 0 at the end, and nothing if none are ready and it may not wait.
  std::optional<size_t> read(std::span<char> buffer, Wait wait);

 private:
  std::string name_;
  std::string text_;
  int descriptor_ = -1;
  const volatile std::sig_atomic_t* interrupted_ = nullptr;
  uint64_t bytesRead_ = 0;
};

}  // namespace sudoku
