// {fmt}'s engine, compiled once. Debian has it only as a shared library, which would slow every
// start, and in header-only mode each file that formats takes seconds longer to compile.
#include <fmt/format-inl.h>

template auto fmt::detail::thousands_sep_impl(locale_ref) -> thousands_sep_result<char>;
template auto fmt::detail::decimal_point_impl(locale_ref) -> char;
