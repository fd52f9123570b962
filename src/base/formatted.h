// fmt::format, with its engine compiled once.
//
// {fmt} is used header-only, because most systems have it only as a shared library, which would
// slow every start. In that mode each file that calls fmt::format takes seconds longer to compile,
// so formatted.cpp makes the only call.
#pragma once

#include <fmt/format.h>

#include <string>

namespace sudoku {

std::string formattedFrom(fmt::string_view pattern, fmt::format_args values);

template <class... Values>
std::string formatted(fmt::format_string<const Values&...> pattern, const Values&... values) {
#if FMT_VERSION >= 100000
  return formattedFrom(pattern.get(), fmt::make_format_args(values...));
#else
  return formattedFrom(pattern, fmt::make_format_args(values...));
#endif
}

}  // namespace sudoku
