// A command declares its options, and then calls the library and prints.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/types.h"
#include "cli/console.h"

namespace bokgi::cli {

// How often an option may be given.
enum class Times : std::uint8_t { kAtMostOnce, kOnce, kAny };

// `names` is "-o,--output", or "IN" for what stands by itself. Only grammar/ knows CLI11.
class Options {
 public:
  // May throw Error, which is shown after the option's name.
  using OnValue = std::function<void(const std::string&)>;

  virtual ~Options() = default;

  // Heads the options that follow in the help.
  virtual void Group(const Message& title) = 0;
  // With "!--no-x" among the names, that one gives false.
  virtual void Switch(const std::string& names, const Message& help,
                      std::function<void(bool)> set) = 0;
  // The help and the shell's completion offer `choices`.
  virtual void Value(const std::string& names, const Message& help, OnValue set, Times times,
                     std::vector<std::string> choices) = 0;

  void Flag(const std::string& names, const Message& help, bool& flag);
  void Parsed(const std::string& names, const Message& help, OnValue set,
              Times times = Times::kAtMostOnce);
  void Text(const std::string& names, const Message& help, std::string& text,
            Times times = Times::kAtMostOnce);
  void List(const std::string& names, const Message& help, std::vector<std::string>& texts);
  // Refuses any other value.
  void Choice(const std::string& names, const Message& help,
              const std::vector<std::string>& choices, OnValue set);
  void Integer(const std::string& names, const Message& help, int least, int most,
               std::function<void(int)> set);
  void Real(const std::string& names, const Message& help, double most, double& number);
};

// These throw Error.
double RealIn(const std::string& text, double most);
std::uint64_t UnsignedIn(const std::string& text);

class Command {
 public:
  virtual ~Command() = default;
  virtual void AddOptions(Options& options) = 0;
  // Reports problems to the console, and throws Error if it cannot go on.
  virtual void Run(Console& console) = 0;
};

struct CommandInfo {
  std::string name;
  Message job;
  std::string examples;
  std::unique_ptr<Command> command;
  Message details{};  // after the examples
};

// Each is in the file of its name.
CommandInfo ConvertCommand();
CommandInfo ValidateCommand();
CommandInfo ReplayCommand();
CommandInfo RenderCommand();
CommandInfo TutorialCommand();
CommandInfo ArticleCommand();
CommandInfo PairCommand();
CommandInfo ScoreCommand();
CommandInfo RateCommand();
CommandInfo AnalyzeCommand();
CommandInfo ExploreCommand();
CommandInfo CalibrateCommand();
CommandInfo RecordCommand();
CommandInfo PlayCommand();
CommandInfo InfoCommand();
CommandInfo RecoverCommand();
CommandInfo SelfplayCommand();

}  // namespace bokgi::cli
