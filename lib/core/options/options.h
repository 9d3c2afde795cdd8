// A job's options. Each is declared once, beside the value that it sets. The command line, a
// guide's fence lines, the page's service, Python and JavaScript all take theirs from these
// declarations.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bokgi/problem.h"
#include "bokgi/types.h"

namespace bokgi {

struct Option {
  // Every value arrives as the text that a person would type. This says what Python and JavaScript
  // accept, and so how they make that text.
  enum class Type : std::uint8_t {
    kSwitch,         // "true" or "false"
    kSwitchOrRange,  // those, or "51..100"
    kInteger,
    kReal,
    kText,
    kDate,
    kRange,     // "3" or "3..10"
    kNumbers,   // "3,1,3"
    kNames,     // "wins,berger"
    kPosition,  // moves, or a record's file
    kFile,      // to read
    kOutput,    // to write
    kOperand,   // a file that stands by itself on the command line, and is a call's first argument
  };

  // Throws Error, which the front end shows after the option's name.
  using Setter = std::function<void(const std::string&)>;

  std::string name;  // "first-figure"
  Type type = Type::kText;
  Message help{};
  Setter set{};
  Message group{};
  std::string default_value{};  // empty if it has none, or if that depends on the input
  std::optional<std::pair<double, double>> limits{};
  std::vector<std::string> choices{};
  bool takes_only_choices = false;  // and not their Korean names too
  std::string negation{};           // of a switch: "no-coordinates"
  std::string keyword{};            // its name in Python and JavaScript, if that is another
  bool repeats = false;
  bool is_required = false;
  bool needs_system = false;  // processes, threads or a disk, which JavaScript does not have

  bool is_switch() const { return type == Type::kSwitch || type == Type::kSwitchOrRange; }

  Option& Repeated();
  Option& Required();
  Option& NeedsSystem();
  Option& Default(std::string value);
  Option& Offering(std::vector<std::string> values);
  Option& NegatedBy(std::string other_name);
  Option& Keyword(std::string other_name);
};

// What the setters refer to must outlive it. Where a variable is given, its value is the default.
class Options {
 public:
  // Heads the options that follow, in the help.
  void Group(Message title) { group_ = std::move(title); }

  Option& Value(std::string name, Option::Type type, Message help, Option::Setter set);
  Option& Text(std::string name, Message help, std::string& text,
               Option::Type type = Option::Type::kText);
  Option& List(std::string name, Message help, std::vector<std::string>& texts,
               Option::Type type = Option::Type::kText);
  Option& Choice(std::string name, Message help, std::vector<std::string> choices,
                 Option::Setter set);

  Option& Switch(std::string name, Message help, std::function<void(bool)> set);
  // These two have a "no-" form, unless the flag is off by default.
  Option& Flag(const std::string& name, Message help, bool& flag);
  Option& Flag(const std::string& name, Message help, std::optional<bool>& flag);

  Option& Integer(std::string name, Message help, int least, int most, int& number);
  Option& Integer(std::string name, Message help, int least, int most,
                  std::function<void(int)> set);
  Option& Real(std::string name, Message help, double least, double most, double& number);

  Option& Add(Option option) { return options_.emplace_back(std::move(option)); }

  const std::deque<Option>& all() const { return options_; }
  // These two give null if there is none.
  const Option* Find(std::string_view name) const;
  const Option* NegatedBy(std::string_view name) const;
  // `name` may be a negation. Throws Error, which begins with `spelt`: the name as the caller wrote
  // it.
  void Set(std::string_view name, const std::string& value, std::string_view spelt) const;

 private:
  std::deque<Option> options_;
  Message group_;
};

// Throws Error.
double RealIn(std::string_view text, double least, double most);
Error UnknownOption(std::string_view spelt);

}  // namespace bokgi
