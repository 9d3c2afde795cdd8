#include "core/options/options.h"

#include "core/options/words.h"
#include "tests/support/support.h"

namespace bokgi::test::options_test {
namespace {

class Words : public ::testing::Test {
 protected:
  Words() {
    options_.Text("FILE", {}, file, Option::Type::kOperand);
    options_.Flag("legal", {}, legal);
    options_.Flag("notes", {}, notes);
    options_.Integer("size", {}, 5, 26, size);
    options_.List("caption", {}, captions);
  }

  // Why it is refused, or nothing.
  std::string Read(std::string_view line) {
    try {
      SetFromWords(options_, SplitWords(line));
    } catch (const Error& error) {
      return error.message().english;
    }
    return "";
  }

  std::string file;
  bool legal = false;
  bool notes = true;
  int size = 15;
  std::vector<std::string> captions;

 private:
  Options options_;
};

TEST_F(Words, SetWhatTheyName) {
  EXPECT_EQ(Read(R"(a.txt --legal --no-notes --size 9 --caption "a b" --caption='c "d"')"), "");
  EXPECT_EQ(std::tie(file, legal, notes, size), std::tuple("a.txt", true, false, 9));
  EXPECT_THAT(captions, ElementsAre("a b", "c \"d\""));
}

TEST_F(Words, AreRefusedByName) {
  EXPECT_EQ(Read("--size"), "--size needs a value");
  EXPECT_THAT(Read("--size=4"),
              ::testing::MatchesRegex("--size: .4. is not a number from 5 to 26"));
  for (const char* unknown : {"--lgal", "--no-legal", "--FILE=a", "--", "-x", "a.txt b.txt"})
    EXPECT_THAT(Read(unknown), HasSubstr("was not expected")) << unknown;
}

TEST(JoinWords, GivesALineThatSplitsIntoThem) {
  const std::vector<std::string> words = {"--caption", "a \"b\" c", "", "it's", "가"};
  EXPECT_EQ(SplitWords(JoinWords(words)), words);
}

}  // namespace
}  // namespace bokgi::test::options_test
