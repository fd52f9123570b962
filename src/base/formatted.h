// fmt::format, with its engine compiled once.
//
// {fmt} is used header-only, because most systems have it only as a shared library, which would
// slow every start. In that mode each file that includes it takes twice as long to compile, so only
// formatted.cpp does. Other files get the light header, which checks patterns and packs values.
#pragma once

#if __has_include(<fmt/base.h>)
#include <fmt/base.h>
#else
#include <fmt/core.h>
#endif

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
