#include "cli/grammar/parser_options.h"

#include <fmt/ranges.h>

#include <cstdint>
#include <memory>
#include <sstream>
#include <string_view>
#include <utility>

#include "bokgi/wording.h"
#include "core/base/message.h"
#include "core/base/strings.h"

namespace bokgi::cli {
namespace {

std::string OptionsHeading(Language language) { return Message{"Options", "옵션"}.In(language); }

// CLI11 lines up its columns by bytes, and Hangul has three of those in two columns.
class AlignedHelp final : public CLI::Formatter {
 public:
  std::string make_option(const CLI::Option* option, bool is_positional) const override {
    const std::string name = make_option_name(option, is_positional) + make_option_opts(option);
    const std::size_t excess = name.size() - static_cast<std::size_t>(DisplayWidth(name));
    const bool fits = name.size() - excess + 2 < get_column_width();
    std::ostringstream out;
    CLI::detail::format_help(out, name, make_option_desc(option),
                             get_column_width() + (fits ? excess : 0));
    return out.str();
  }
};

// "-o,--output", "--valid,!--invalid" or "IN".
std::string NamesOf(const Option& option) {
  if (option.type == Option::Type::kOperand) return option.name;
  std::string names = "--" + option.name;
  if (IsOneOf(option.name, "output|quiet|jobs"))
    names = fmt::format("-{},{}", option.name.front(), names);
  return option.negation.empty() ? names : fmt::format("{},!--{}", names, option.negation);
}

CLI::Option* AddSwitch(const Option& option, Language language, CLI::App& app) {
  const auto set = [&option](std::int64_t count) { option.set(count > 0 ? "true" : "false"); };
  return app.add_flag_function(NamesOf(option), set, option.help.In(language));
}

CLI::Option* AddValue(const Option& option, const Options& options, Language language,
                      CLI::App& app) {
  const bool is_operand = option.type == Option::Type::kOperand;
  const auto set_each = [&option, &options, is_operand](const CLI::results_t& values) {
    for (const std::string& value : values)
      options.Set(option.name, value, is_operand ? option.name : "--" + option.name);
    return true;
  };
  CLI::Option* added =
      app.add_option(NamesOf(option), CLI::callback_t(set_each), option.help.In(language));
  added->required(option.is_required);
  added->type_name(option.choices.empty() ? Message{"VALUE", "값"}.In(language)
                                          : fmt::format("{{{}}}", fmt::join(option.choices, ",")));
  if (is_operand) added->type_name("");
  if (option.repeats)
    added->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args(is_operand);
  return added;
}

}  // namespace

void AddToParser(const Options& options, Language language, CLI::App& app) {
  for (const Option& option : options.all()) {
    CLI::Option* added = option.is_switch() ? AddSwitch(option, language, app)
                                            : AddValue(option, options, language, app);
    added->group(option.group.english.empty() ? OptionsHeading(language)
                                              : option.group.In(language));
  }
}

void SetHelpLanguage(CLI::App& app, Language language) {
  app.formatter(std::make_shared<AlignedHelp>());
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  if (language == Language::kKorean) {
    for (const auto& [label, korean] : {std::pair{"Usage", "사용법"},
                                        {"OPTIONS", "옵션"},
                                        {"SUBCOMMAND", "명령"},
                                        {"Positionals", "인자"},
                                        {"REQUIRED", "필수"}})
      app.get_formatter()->label(label, korean);
  }
  app.set_help_flag("-h,--help", Message{"Print this help", "이 도움말을 보여 줍니다"}.In(language))
      ->group(OptionsHeading(language));
  app.option_defaults()->group(OptionsHeading(language));
}

// CLI11 has only its English sentence, which names the option at its start or after a colon.
Message UsageErrorOf(const CLI::ParseError& error) {
  const std::string english = error.what();
  const std::string_view text = english;
  const std::string_view first_word = text.substr(0, text.find_first_of(": "));
  const std::string_view after_colon = text.substr(std::min(text.find(": "), text.size() - 2) + 2);
  const auto kind = static_cast<CLI::ExitCodes>(error.get_exit_code());
  if (kind == CLI::ExitCodes::RequiredError)
    return {english, fmt::format("꼭 적어야 하는 것이 빠졌습니다: {}", first_word)};
  if (kind == CLI::ExitCodes::ExtrasError)
    return {english, fmt::format("알 수 없는 명령이나 옵션입니다: {}", after_colon)};
  if (kind != CLI::ExitCodes::ArgumentMismatch)
    return {english, fmt::format("읽을 수 없는 값입니다: {}", after_colon)};
  if (text.find("At Most") != std::string_view::npos)
    return {fmt::format("{} may be given only once", first_word),
            fmt::format("{} 옵션은 한 번만 쓸 수 있습니다", first_word)};
  return {fmt::format("{} needs a value", first_word),
          fmt::format("{} 뒤에 값을 적어 주세요", first_word)};
}

}  // namespace bokgi::cli
