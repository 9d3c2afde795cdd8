#include "app/operations/operation.h"

#include <array>

#include "core/base/json.h"

namespace bokgi::operations {
namespace {

std::string_view NameOf(Option::Type type) {
  switch (type) {
    case Type::kSwitch:
      return "switch";
    case Type::kSwitchOrRange:
      return "switch-or-range";
    case Type::kInteger:
      return "integer";
    case Type::kReal:
      return "real";
    case Type::kText:
      return "text";
    case Type::kDate:
      return "date";
    case Type::kRange:
      return "range";
    case Type::kNumbers:
      return "numbers";
    case Type::kNames:
      return "names";
    case Type::kPosition:
      return "position";
    case Type::kFile:
      return "file";
    case Type::kOutput:
      return "output";
    case Type::kOperand:
      return "operand";
  }
  return "";
}

void WriteOption(JsonWriter& json, const Option& option) {
  json.Field("name", option.name);
  json.Field("keyword", option.keyword.empty() ? option.name : option.keyword);
  json.Field("type", NameOf(option.type));
  json.Field("help", option.help);
  json.Field("group", option.group);
  json.Field("default", option.default_value);
  json.Field("limits", option.limits ? std::vector{option.limits->first, option.limits->second}
                                     : std::vector<double>());
  json.Field("choices", option.choices);
  json.Field("takes_only_choices", option.takes_only_choices);
  json.Field("repeats", option.repeats);
  json.Field("is_required", option.is_required);
  json.Field("needs_system", option.needs_system);
}

Option NegationOf(const Option& option) {
  return {.name = option.negation,
          .type = Type::kSwitch,
          .help = Say("The opposite of {}", "{}의 반대", option.name),
          .group = option.group,
          .default_value = "false"};
}

void WriteAllOptions(JsonWriter& json, const Options& options) {
  json.Array([&] {
    for (const Option& option : options.all()) {
      if (option.type != Type::kOperand) json.Object([&] { WriteOption(json, option); });
      if (!option.negation.empty()) json.Object([&] { WriteOption(json, NegationOf(option)); });
    }
  });
}

void WriteOperation(JsonWriter& json, const Operation& operation) {
  const std::unique_ptr<Job> job = operation.make();
  Options options;
  job->Declare(options);
  json.Field("name", operation.name);
  json.Field("summary", operation.summary);
  json.Field("results", operation.results);
  WriteAllOptions(json.Key("options"), options);
}

}  // namespace

std::span<const Operation> Operations() {
  static const std::array kAll = {ConvertOperation(), ValidateOperation(), ReplayOperation(),
                                  RenderOperation(),  TutorialOperation(), ArticleOperation(),
                                  PairOperation(),    ScoreOperation(),    RateOperation(),
                                  AnalyzeOperation(), ExploreOperation(),  CalibrateOperation(),
                                  InfoOperation()};
  return kAll;
}

std::string OperationsAsJson(std::span<const Operation> operations) {
  std::string text;
  JsonWriter json(text);
  json.Array([&] {
    for (const Operation& operation : operations)
      json.Object([&] { WriteOperation(json, operation); });
  });
  return text;
}

std::string InputOptionsAsJson() {
  InputOptions input;
  Options options;
  input.Declare(options);
  std::string text;
  JsonWriter json(text);
  WriteAllOptions(json, options);
  return text;
}

}  // namespace bokgi::operations
