// Parsed once per build, which halves its time. Files still include what they use.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <filesystem>
#include <random>
#include <span>
