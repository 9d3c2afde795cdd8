#include "core/options/options.h"

#include <fmt/format.h>

#include <algorithm>

#include "bokgi/problem.h"
#include "bokgi/wording.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"

namespace bokgi {
namespace {

bool IsSwitchedOn(std::string_view value) { return !IsOneOf(value, "false|off|no|0"); }

template <typename Number>
Number RequireWithin(std::optional<Number> number, std::string_view text, Number least,
                     Number most) {
  if (number && *number >= least && *number <= most) return *number;
  throw Error(Say("{} is not a number from {} to {}", "{1}부터 {2}까지의 수여야 합니다: {0}",
                  Quoted(text), least, most));
}

}  // namespace

Option& Option::Repeated() {
  repeats = true;
  return *this;
}

Option& Option::Required() {
  is_required = true;
  return *this;
}

Option& Option::NeedsSystem() {
  needs_system = true;
  return *this;
}

Option& Option::Default(std::string value) {
  default_value = std::move(value);
  return *this;
}

Option& Option::Offering(std::vector<std::string> values) {
  choices = std::move(values);
  return *this;
}

Option& Option::NegatedBy(std::string other_name) {
  negation = std::move(other_name);
  return *this;
}

Option& Option::Keyword(std::string other_name) {
  keyword = std::move(other_name);
  return *this;
}

Option& Options::Value(std::string name, Option::Type type, Message help, Option::Setter set) {
  return Add({std::move(name), type, std::move(help), std::move(set), group_});
}

Option& Options::Text(std::string name, Message help, std::string& text, Option::Type type) {
  const auto set = [&text](const std::string& value) { text = value; };
  return Value(std::move(name), type, std::move(help), set).Default(text);
}

Option& Options::List(std::string name, Message help, std::vector<std::string>& texts,
                      Option::Type type) {
  const auto add = [&texts](const std::string& value) { texts.push_back(value); };
  return Value(std::move(name), type, std::move(help), add).Repeated();
}

Option& Options::Choice(std::string name, Message help, std::vector<std::string> choices,
                        Option::Setter set) {
  const auto check = [choices, set = std::move(set)](const std::string& value) {
    if (std::ranges::count(choices, value) == 0)
      throw Error(Say("{} is not one of {}", "쓸 수 없는 값입니다: {}. 쓸 수 있는 값: {}",
                      Quoted(value), choices));
    set(value);
  };
  Option& option = Value(std::move(name), Option::Type::kText, std::move(help), check);
  option.takes_only_choices = true;
  return option.Offering(std::move(choices));
}

Option& Options::Switch(std::string name, Message help, std::function<void(bool)> set) {
  const auto parse = [set = std::move(set)](const std::string& value) { set(IsSwitchedOn(value)); };
  return Value(std::move(name), Option::Type::kSwitch, std::move(help), parse).Default("false");
}

Option& Options::Flag(const std::string& name, Message help, bool& flag) {
  Option& option = Switch(name, std::move(help), [&flag](bool is_on) { flag = is_on; });
  return flag ? option.Default("true").NegatedBy("no-" + name) : option;
}

Option& Options::Flag(const std::string& name, Message help, std::optional<bool>& flag) {
  return Switch(name, std::move(help), [&flag](bool is_on) { flag = is_on; })
      .Default("")
      .NegatedBy("no-" + name);
}

Option& Options::Integer(std::string name, Message help, int least, int most, int& number) {
  Option& option =
      Integer(std::move(name), std::move(help), least, most, [&number](int it) { number = it; });
  // One outside the limits stands for none.
  return number >= least && number <= most ? option.Default(fmt::to_string(number)) : option;
}

Option& Options::Integer(std::string name, Message help, int least, int most,
                         std::function<void(int)> set) {
  const auto parse = [least, most, set = std::move(set)](const std::string& value) {
    std::string_view digits = value;
    TakePrefix(digits, "+");
    set(RequireWithin(ParseInteger(digits), value, least, most));
  };
  Option& option = Value(std::move(name), Option::Type::kInteger, std::move(help), parse);
  option.limits = {least, most};
  return option;
}

Option& Options::Real(std::string name, Message help, double least, double most, double& number) {
  const auto parse = [least, most, &number](const std::string& value) {
    number = RealIn(value, least, most);
  };
  Option& option = Value(std::move(name), Option::Type::kReal, std::move(help), parse);
  option.limits = {least, most};
  return option.Default(fmt::to_string(number));
}

const Option* Options::Find(std::string_view name) const {
  const auto found = std::ranges::find(options_, name, &Option::name);
  return found == options_.end() ? nullptr : &*found;
}

const Option* Options::NegatedBy(std::string_view name) const {
  const auto found = std::ranges::find(options_, name, &Option::negation);
  return name.empty() || found == options_.end() ? nullptr : &*found;
}

void Options::Set(std::string_view name, const std::string& value, std::string_view spelt) const {
  if (const Option* negated = NegatedBy(name)) {
    if (IsSwitchedOn(value)) negated->set("false");
    return;
  }
  const Option* option = Find(name);
  if (option == nullptr) throw UnknownOption(spelt);
  try {
    option->set(value);
  } catch (const Error& error) {
    throw Error(Say("{}: {}", "{}: {}", spelt, error.message()));
  }
}

double RealIn(std::string_view text, double least, double most) {
  return RequireWithin(ParseDouble(text), text, least, most);
}

Error UnknownOption(std::string_view spelt) {
  return Error(Say("{} was not expected", "알 수 없는 옵션입니다: {}", Quoted(spelt)));
}

}  // namespace bokgi
