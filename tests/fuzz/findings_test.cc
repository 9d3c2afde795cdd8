#include <string>
#include <string_view>

#include "tests/fuzz/targets.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

// A file is named for its target, a hyphen, and what it once broke.
TEST(Fuzz, WhatTheFuzzerFoundStaysMended) {
  int files = 0;
  for (const fs::directory_entry& file :
       fs::directory_iterator(SourcePath("tests/fuzz/findings"))) {
    const std::string name = file.path().filename().string();
    EXPECT_EQ(fuzz::Check(name.substr(0, name.find('-')), ReadFile(file.path())), "") << name;
    ++files;
  }
  EXPECT_GT(files, 0);
}

TEST(Fuzz, EveryTargetHoldsOnEverySeed) {
  for (const fs::directory_entry& file : fs::directory_iterator(SourcePath("tests/fuzz/seeds"))) {
    for (const std::string_view target : fuzz::Targets())
      EXPECT_EQ(fuzz::Check(target, ReadFile(file.path())), "") << target << ' ' << file.path();
  }
}

}  // namespace

}  // namespace bokgi::test
