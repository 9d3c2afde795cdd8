// What the tests share.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <google/protobuf/struct.pb.h>
#include <gtest/gtest.h>

#include <array>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/bokgi.h"

namespace bokgi::test {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::UnorderedElementsAre;

// Calls `test` under each instruction set that Highway compiled for and this processor has.
void InEveryInstructionSet(const std::function<void()>& test);

// The one game in some content, of any format.
Record GameIn(std::string_view content, const ReadOptions& options = {});
Step LastStep(std::string_view content);

template <typename Board>
Board LastBoard(std::string_view content) {
  return std::get<Board>(LastStep(content).board);
}

// Each problem of reading and of refereeing as "code@step".
std::vector<std::string> ProblemsIn(std::string_view content, const ReadOptions& options = {});
// "black five", "draw full", or "" if the game is not over.
std::string OutcomeOf(std::string_view content);
// "f5 d6", as the main line plays them.
std::string MovesOf(const Record& record);

template <typename Items>
std::string Joined(const Items& items) {
  std::string text;
  for (const auto& item : items)
    text += fmt::format("{}{}", text.empty() ? "" : " ", ToString(item));
  return text;
}

MATCHER_P(SameRecord, expected, "is\n" + expected.DebugString()) {
  *result_listener << "it is\n" << arg.DebugString();
  return arg.SerializeAsString() == expected.SerializeAsString();
}

std::string ReadFile(const fs::path& path);
fs::path SourcePath(std::string_view relative);
google::protobuf::Struct ParseJson(std::string_view text);

// A folder that lasts as long as the test.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const fs::path& path() const { return path_; }
  fs::path operator/(std::string_view name) const { return path_ / name; }
  fs::path Write(std::string_view name, std::string_view content) const;

 private:
  fs::path path_;
};

// The games as they come back from a file of that name.
std::vector<Record> ThroughFile(std::string_view name, const std::vector<Record>& games);

// For tests on other people's files, which are in $BOKGI_CORPUS and not in this repository.
class Corpus : public ::testing::Test {
 protected:
  void SetUp() override;
  fs::path Path(std::string_view relative) const { return root_ / relative; }

 private:
  fs::path root_;
};

}  // namespace bokgi::test
