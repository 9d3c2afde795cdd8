// A command's options as CLI11's, and CLI11's own words in both languages.
#pragma once

#include <CLI/CLI.hpp>

#include <string>
#include <vector>

#include "cli/command.h"

namespace bokgi::cli {

class ParserOptions final : public Options {
 public:
  ParserOptions(CLI::App& app, Language language);

  void Group(const Message& title) override { group_ = title.In(language_); }
  void Switch(const std::string& names, const Message& help,
              std::function<void(bool)> set) override;
  void Value(const std::string& names, const Message& help, OnValue set, Times times,
             std::vector<std::string> choices) override;

 private:
  CLI::App& app_;
  Language language_;
  std::string group_;
};

// Its headings and its --help.
void SetHelpLanguage(CLI::App& app, Language language);

Message UsageErrorOf(const CLI::ParseError& error);

}  // namespace bokgi::cli
