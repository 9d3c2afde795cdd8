#include "cli/grammar/command_line.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstddef>
#include <deque>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/grammar/manuals.h"
#include "cli/grammar/parser_options.h"
#include "core/base/message.h"
#include "core/options/words.h"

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
    if (arguments[i] == "--numbers" && LooksLikeRange(next)) arguments[i] = "--number-range";
    if (arguments[i].starts_with("--numbers=")) arguments[i].replace(0, 9, "--number-range");
  }
  std::ranges::reverse(arguments);
  return arguments;
}

struct Command {
  std::unique_ptr<Job> job;
  Options options;
  bool has_json = false;
};

class CommandLine {
 public:
  explicit CommandLine(Language language) : settings_{.language = language} {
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
    AddCommonOptions(common_);
    AddToParser(common_, language, app_);
    AddManual("--man-page", ManPageOf);
    AddManual("--bash-completion", BashCompletionOf);
    for (const Operation& operation : operations::Operations()) AddCommand(operation);
    for (const auto make : {RecordOperation, PlayOperation, RecoverOperation, SelfplayOperation})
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
    Console console(settings_);
    try {
      run_(console);
    } catch (const Error& error) {
      console.Fail(error);
      return kBadUsage;
    }
    return console.ExitStatus();
  }

 private:
  std::string In(const Message& message) const { return message.In(settings_.language); }

  int Refuse(const Message& why) const {
    Console(settings_).Fail(Error(why));
    std::cerr << In(
        {"Run with --help for more information.\n", "자세한 사용법은 --help로 볼 수 있습니다.\n"});
    return kBadUsage;
  }

  void AddCommonOptions(Options& options) {
    options.Choice("lang",
                   {"The language of messages; by default the locale's",
                    "메시지의 언어. 적지 않으면 로캘을 따릅니다"},
                   {"en", "ko"}, [this](const std::string& /*language*/) {
                     settings_.is_language_chosen = true;
                   });
    options.Switch("quiet",
                   {"No notes, warnings or progress", "참고와 경고, 진행 표시를 내지 않습니다"},
                   [this](bool is_on) { settings_.quiet = is_on; });
    options.Switch("strict",
                   {"Exit with 1 on a warning too", "경고만 있어도 종료 코드 1로 끝냅니다"},
                   [this](bool is_on) { settings_.strict = is_on; });
    options.Integer("jobs",
                    {"Threads; by default one for each core", "쓸 스레드의 수. 기본은 코어 수만큼"},
                    0, 256, [this](int jobs) { settings_.jobs = jobs; });
  }

  // Setting up every command's options would be a tenth of the start-up time, so they wait until
  // the command is named.
  void AddCommand(const Operation& operation) {
    CLI::App& parser = *app_.add_subcommand(operation.name, In(operation.summary));
    Command& command = commands_.emplace_back();
    command.job = operation.make();
    command.has_json = std::ranges::count(operation.results, "json") > 0;
    const std::string details =
        operation.details.english.empty() ? "" : "\n\n" + In(operation.details);
    parser.group(In({"Commands", "명령"}));
    parser.footer(In({"Examples:\n", "예:\n"}) + operation.examples + details);
    parser.callback(
        [this, &command] { run_ = [&command](Console& console) { command.job->Run(console); }; });
    without_options_[&parser] = &command;
    parser.preparse_callback([this, &parser](std::size_t /*arguments*/) { AddOptionsOf(parser); });
  }

  void AddOptionsOf(CLI::App& parser) {
    const auto waiting = without_options_.extract(&parser);
    if (waiting.empty()) return;
    Command& command = *waiting.mapped();
    AddCommonOptions(command.options);
    if (command.has_json)
      command.options.Flag("json", {"Print JSON", "결과를 JSON으로 출력합니다"},
                           settings_.prints_json);
    command.job->Declare(command.options);
    SetHelpLanguage(parser, settings_.language);
    AddToParser(command.options, settings_.language, parser);
  }

  // For packagers, so the help leaves it out.
  void AddManual(const char* name, std::string (*write)(const CLI::App&)) {
    const auto print = [this, write](Console& console) {
      while (!without_options_.empty()) AddOptionsOf(*without_options_.begin()->first);
      console.Write(write(app_));
    };
    app_.add_flag_callback(name, [this, print] { run_ = print; })->group("");
  }

  operations::CallerSettings settings_;
  Options common_;
  std::deque<Command> commands_;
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
