// All the vector code, for the instruction set that the including file has chosen.
#pragma once

#include "engines/simd/sliced_kernel.h"
#include "engines/single/search.h"
#include "engines/vector/targets.h"

namespace sudoku::HWY_NAMESPACE {

constexpr Target thisTarget(std::string_view name) {
  return {name, simd::HWY_NAMESPACE::makeKernel, single::HWY_NAMESPACE::search};
}

}  // namespace sudoku::HWY_NAMESPACE
