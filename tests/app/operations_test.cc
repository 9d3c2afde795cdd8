// The table of operations, and calling one as Python and JavaScript do.
#include <set>

#include "app/operations/call.h"
#include "core/options/words.h"
#include "render/figure/options.h"
#include "tests/support/support.h"

namespace bokgi::test::operations_test {
namespace {

using operations::Operation;
using operations::Operations;

const Operation& Named(std::string_view name) {
  return *std::ranges::find(Operations(), name, &Operation::name);
}

void ForEachOption(const std::function<void(const Operation&, const Option&)>& visit) {
  for (const Operation& operation : Operations()) {
    const auto job = operation.make();
    Options options;
    job->Declare(options);
    for (const Option& option : options.all()) visit(operation, option);
  }
}

operations::JobAnswer RunOn(std::string content, std::string_view name,
                            operations::Settings settings, std::vector<std::string> wanted) {
  return RunCall(
      Named(name),
      {{.contents = {{"a.txt", std::move(content)}}}, std::move(settings), std::move(wanted)});
}

TEST(Operations, EachOptionHasOneNameAndHelpInBothLanguages) {
  std::set<std::string> names;
  ForEachOption([&](const Operation& operation, const Option& option) {
    EXPECT_TRUE(names.insert(operation.name + " " + option.name).second) << option.name;
    EXPECT_THAT(option.help.english, Not(IsEmpty())) << option.name;
    EXPECT_FALSE(std::ranges::all_of(option.help.korean, [](char c) { return (c & 0x80) == 0; }))
        << option.name;
  });
}

TEST(Operations, EachOptionTakesItsDefaultAndItsChoices) {
  ForEachOption([](const Operation& /*operation*/, const Option& option) {
    std::vector<std::string> values = option.choices;
    if (!option.default_value.empty()) values.push_back(option.default_value);
    for (const std::string& value : values) EXPECT_NO_THROW(option.set(value)) << option.name;
  });
}

TEST(Operations, ANumberIsTakenUpToItsLimitsAndNoFurther) {
  ForEachOption([](const Operation& /*operation*/, const Option& option) {
    if (!option.limits) return;
    const auto [least, most] = *option.limits;
    EXPECT_NO_THROW(option.set(fmt::to_string(most))) << option.name;
    EXPECT_THROW(option.set(fmt::to_string(most + 1)), Error) << option.name;
    EXPECT_THROW(option.set(fmt::to_string(least - 1)), Error) << option.name;
  });
}

TEST(Operations, AFenceLineTakesEachOptionOfRenderThatDrawsOrReads) {
  const std::map<Option::Type, std::string> samples = {
      {Option::Type::kInteger, "9"}, {Option::Type::kRange, "1"}, {Option::Type::kNumbers, "1"}};
  int taken = 0;
  ForEachOption([&](const Operation& operation, const Option& option) {
    if (operation.name != "render" || option.group.english.empty() ||
        option.group.english == "Selecting")
      return;
    std::string value = option.choices.empty() ? option.default_value : option.choices.front();
    if (samples.contains(option.type)) value = samples.at(option.type);
    if (option.name == "mark") value = "circle a1";
    const std::vector<std::string> word = {fmt::format("--{}={}", option.name, value)};
    EXPECT_NO_THROW(pages::ReadFenceLine(JoinWords(word), {})) << option.name;
    ++taken;
  });
  EXPECT_GT(taken, 40);
}

TEST(Operations, AProgramGetsTheFormsThatItAsksForAndTheFileThatIsADash) {
  const std::string rows = "black,white,result\nA,B,1-0\n";
  const auto answer = RunOn(rows, "score", {{"points", "3,1"}, {"to", "csv"}}, {"json", "data"});
  EXPECT_THAT(answer.results.at("json").text(), HasSubstr(R"("points":3)"));
  EXPECT_THAT(answer.results.at("data").text(), HasSubstr("1,A,1,1,0,0,3,"));
  EXPECT_FALSE(answer.results.contains("text"));
}

TEST(Operations, ARefusalNamesTheOptionAsTheCallerSpellsIt) {
  operations::JobCall call = {.settings = {{"first-figure", "green"}}};
  const auto refusal = [&](operations::Spelling spelling) {
    call.spelling = spelling;
    try {
      RunCall(Named("validate"), call);
    } catch (const Error& error) {
      return error.message().english;
    }
    return std::string();
  };
  EXPECT_THAT(refusal(operations::Spelling::kSnakeCase), ::testing::StartsWith("first_figure: "));
  EXPECT_THAT(refusal(operations::Spelling::kCamelCase), ::testing::StartsWith("firstFigure: "));
}

}  // namespace
}  // namespace bokgi::test::operations_test
