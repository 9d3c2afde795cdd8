#include "cli/grammar/manuals.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <string_view>
#include <vector>

namespace bokgi::cli {
namespace {

std::vector<const CLI::App*> CommandsOf(const CLI::App& program) {
  return program.get_subcommands([](const CLI::App* /*command*/) { return true; });
}

std::vector<const CLI::Option*> OptionsOf(const CLI::App& app) {
  return app.get_options([](const CLI::Option* option) { return !option->get_group().empty(); });
}

std::vector<std::string> SpellingsOf(const CLI::Option& option) {
  std::vector<std::string> names;
  for (const std::string& name : option.get_snames()) names.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) names.push_back("--" + name);
  return names;
}

// The values of a fixed set, which the help shows as "{en,ko}".
std::vector<std::string> ChoicesOf(const CLI::Option& option) {
  const std::string type = option.get_type_name();
  if (!type.starts_with('{')) return {};
  return CLI::detail::split(type.substr(1, type.size() - 2), ',');
}

std::string Roff(std::string_view text) {
  std::string out = "\\&";
  for (const char c : text) {
    if (c == '\\' || c == '-') out += '\\';
    out += c == '\\' ? 'e' : c;
    if (c == '\n') out += "\\&";
  }
  return out;
}

std::string ManEntry(const CLI::Option& option) {
  std::string name = fmt::format("{}", fmt::join(SpellingsOf(option), ", "));
  const std::vector<std::string> choices = ChoicesOf(option);
  if (name.empty()) {
    name = option.get_name();
  } else if (option.get_expected_max() > 0) {
    name += choices.empty() ? " VALUE" : fmt::format(" {}", fmt::join(choices, "|"));
  }
  return fmt::format(".TP\n\\fB{}\\fR\n{}\n", Roff(name), Roff(option.get_description()));
}

std::string CompletionCases(const CLI::App& command) {
  std::string cases;
  std::vector<std::string> all;
  for (const CLI::Option* option : OptionsOf(command)) {
    for (const std::string& name : SpellingsOf(*option)) {
      all.push_back(name);
      if (const std::vector<std::string> choices = ChoicesOf(*option); !choices.empty())
        cases += fmt::format("    {}\\ {}\\ *) words='{}' ;;\n", command.get_name(), name,
                             fmt::join(choices, " "));
    }
  }
  return cases +
         fmt::format("    {}\\ *\\ -*) words='{}' ;;\n", command.get_name(), fmt::join(all, " "));
}

}  // namespace

std::string ManPageOf(const CLI::App& program) {
  std::string page = fmt::format(
      ".TH BOKGI 1 \"\" \"{}\"\n.SH NAME\nbokgi \\- {}\n.SH SYNOPSIS\n.B bokgi\n.I "
      "COMMAND\n[\\fIOPTIONS\\fR] [\\fIIN\\fR...]\n.SH OPTIONS\n",
      program.version(), program.get_description());
  for (const CLI::Option* option : OptionsOf(program)) page += ManEntry(*option);
  page += ".SH COMMANDS\n";
  for (const CLI::App* command : CommandsOf(program)) {
    page +=
        fmt::format(".SS bokgi {}\n{}.\n", command->get_name(), Roff(command->get_description()));
    for (const CLI::Option* option : OptionsOf(*command)) {
      if (program.get_option_no_throw(option->get_name()) == nullptr) page += ManEntry(*option);
    }
    page += fmt::format(".PP\n.nf\n{}\n.fi\n", Roff(command->get_footer()));
  }
  return page +
         ".SH EXIT STATUS\n0 when done, 1 if a record has an error, and 2 for wrong usage or a "
         "file that cannot be opened or written.\n"
         ".SH SEE ALSO\nThe manual, in the folder share/doc/bokgi.\n";
}

std::string BashCompletionOf(const CLI::App& program) {
  std::vector<std::string> names;
  std::string cases;
  for (const CLI::App* command : CommandsOf(program)) {
    names.push_back(command->get_name());
    cases += CompletionCases(*command);
  }
  return fmt::format(R"(_bokgi() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} words=
  ((COMP_CWORD == 1)) && words='{} --help --version'
  case "${{COMP_WORDS[1]}} ${{COMP_WORDS[COMP_CWORD - 1]}} $word" in
{}  esac
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}}
complete -o default -F _bokgi bokgi
)",
                     fmt::join(names, " "), cases);
}

}  // namespace bokgi::cli
