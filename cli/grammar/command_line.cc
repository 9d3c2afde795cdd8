#include "cli/grammar/command_line.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "cli/command.h"
#include "cli/console.h"
#include "cli/grammar/manuals.h"
#include "cli/grammar/parser_options.h"
#include "cli/say.h"

namespace bokgi::cli {
namespace {

// It is needed before the parsing, for the help and for what goes wrong there.
Language LanguageAskedFor(const std::vector<std::string>& arguments) {
  Language language = LanguageOfLocale();
  for (std::size_t i = 0; i < arguments.size() && arguments[i] != "--"; ++i) {
    const bool value_follows = arguments[i] == "--lang" && i + 1 < arguments.size();
    const std::string word = value_follows ? "--lang=" + arguments[i + 1] : arguments[i];
    if (word == "--lang=ko") language = Language::kKorean;
    // A package's manuals must not depend on the locale that it is built in.
    if (word == "--lang=en" || word == "--man-page") language = Language::kEnglish;
  }
  return language;
}

// CLI11 cannot tell a flag's optional value from a file, so "--numbers 51..100" is respelt. It
// also takes its arguments in reverse.
std::vector<std::string> Prepared(std::vector<std::string> arguments) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string next = i + 1 < arguments.size() ? arguments[i + 1] : "";
    const bool range_follows = next.find("..") != std::string::npos && next != ".." &&
                               next.find_first_not_of("0123456789.") == std::string::npos;
    if (arguments[i] == "--numbers" && range_follows) arguments[i] = "--number-range";
    if (arguments[i].starts_with("--numbers=")) arguments[i].replace(0, 9, "--number-range");
  }
  std::ranges::reverse(arguments);
  return arguments;
}

class CommandLine {
 public:
  explicit CommandLine(Language language) : console_options_{.language = language} {
    app_.description(
        In({"Records, replays, draws and scores Othello, Omok and Alkkagi.",
            "오델로, 오목, 알까기를 기록하고 복기하며, 그림을 그리고 대회를 집계합니다."}));
    SetHelpLanguage(app_, language);
    app_.set_version_flag("--version", "bokgi " BOKGI_VERSION,
                          In({"Print the version", "버전을 보여 줍니다"}));
    app_.require_subcommand(0, 1);
    app_.fallthrough();
    app_.footer(In({"Run \"bokgi COMMAND --help\" for a command's options and examples.",
                    "명령마다의 옵션과 예는 \"bokgi 명령 --help\"로 볼 수 있습니다."}));
    ParserOptions options(app_, language);
    AddCommonOptions(options);
    AddManual("--man-page", ManPageOf);
    AddManual("--bash-completion", BashCompletionOf);
    for (const auto make : {ConvertCommand, ValidateCommand, ReplayCommand, RenderCommand,
                            TutorialCommand, ArticleCommand, PairCommand, ScoreCommand, RateCommand,
                            AnalyzeCommand, ExploreCommand, CalibrateCommand, RecordCommand,
                            PlayCommand, InfoCommand, RecoverCommand, SelfplayCommand})
      AddCommand(make());
  }

  int Run(std::vector<std::string> arguments) {
    try {
      app_.parse(Prepared(std::move(arguments)));
    } catch (const CLI::Success& help_or_version) {
      return app_.exit(help_or_version);
    } catch (const CLI::ParseError& error) {
      return Refuse(UsageErrorOf(error));
    } catch (const Error& error) {
      return Refuse(error.message());
    }
    if (!run_) {
      std::cerr << app_.help();
      return kBadUsage;
    }
    Console console(console_options_);
    try {
      run_(console);
    } catch (const Error& error) {
      console.Fail(error);
      return kBadUsage;
    }
    return console.ExitStatus();
  }

 private:
  std::string In(const Message& message) const { return message.In(console_options_.language); }

  int Refuse(const Message& why) const {
    Console(console_options_).Fail(Error(why));
    std::cerr << In(
        {"Run with --help for more information.\n", "자세한 사용법은 --help로 볼 수 있습니다.\n"});
    return kBadUsage;
  }

  void AddCommonOptions(Options& options) {
    options.Choice("--lang",
                   {"The language of messages; by default the locale's",
                    "메시지의 언어. 적지 않으면 로캘을 따릅니다"},
                   {"en", "ko"}, [this](const std::string& /*language*/) {
                     console_options_.is_language_chosen = true;
                   });
    options.Flag("-q,--quiet",
                 {"No notes, warnings or progress", "참고와 경고, 진행 표시를 내지 않습니다"},
                 console_options_.quiet);
    options.Flag("--strict",
                 {"Exit with 1 on a warning too", "경고만 있어도 종료 코드 1로 끝냅니다"},
                 console_options_.strict);
    options.Integer("-j,--jobs",
                    {"Threads; by default one for each core", "쓸 스레드의 수. 기본은 코어 수만큼"},
                    0, 256, [this](int jobs) { console_options_.jobs = jobs; });
  }

  // Setting up every command's options would be a tenth of the start-up time, so they wait until
  // the command is named.
  void AddCommand(CommandInfo info) {
    CLI::App& parser = *app_.add_subcommand(info.name, In(info.job));
    Command& command = *commands_.emplace_back(std::move(info.command));
    const std::string details = info.details.english.empty() ? "" : "\n\n" + In(info.details);
    parser.group(In({"Commands", "명령"}));
    parser.footer(In({"Examples:\n", "예:\n"}) + info.examples + details);
    parser.callback(
        [this, &command] { run_ = [&command](Console& console) { command.Run(console); }; });
    without_options_[&parser] = &command;
    parser.preparse_callback([this, &parser](std::size_t /*arguments*/) { AddOptionsOf(parser); });
  }

  void AddOptionsOf(CLI::App& parser) {
    const auto waiting = without_options_.extract(&parser);
    if (waiting.empty()) return;
    SetHelpLanguage(parser, console_options_.language);
    ParserOptions options(parser, console_options_.language);
    AddCommonOptions(options);
    waiting.mapped()->AddOptions(options);
  }

  // For packagers, so the help leaves it out.
  void AddManual(const char* name, std::string (*write)(const CLI::App&)) {
    const auto print = [this, write](Console& console) {
      while (!without_options_.empty()) AddOptionsOf(*without_options_.begin()->first);
      console.Write(write(app_));
    };
    app_.add_flag_callback(name, [this, print] { run_ = print; })->group("");
  }

  ConsoleOptions console_options_;
  std::vector<std::unique_ptr<Command>> commands_;
  CLI::App app_{"", "bokgi"};
  std::map<CLI::App*, Command*> without_options_;
  std::function<void(Console&)> run_;
};

}  // namespace

int RunCommandLine(std::vector<std::string> arguments) {
  CommandLine command_line(LanguageAskedFor(arguments));
  return command_line.Run(std::move(arguments));
}

}  // namespace bokgi::cli
