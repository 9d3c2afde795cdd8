#include "cli/grammar/option_groups.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/commands.h"
#include "cli/options.h"
#include "text/message.h"
#include "text/strings.h"

namespace bokgi::cli {
namespace {

void AddPanelOptions(CLI::App& app, PanelOptions& panel) {
  const auto flag = [&](const char* names, bool& value, const char* help) {
    app.add_flag(names, value, help);
  };
  const auto choice = [&](const char* names, std::optional<bool>& value, const char* help) {
    app.add_flag_function(names, [&value](std::int64_t count) { value = count > 0; }, help);
  };
  app.option_defaults()->group("Any game");
  app.add_option("--step", panel.step,
                 "The position after step N; 0 is the start. 1,5,9 or 3..6 makes panels");
  app.add_option("--variation", panel.variation, "Follow variation N instead of the main line");
  app.add_option("--caption", panel.captions, "Text under the figure; one for each panel")
      ->allow_extra_args(false);
  flag("--numbers", panel.numbers, "Number the moves; --numbers 51..100 only those");
  app.add_option("--number-range", panel.number_range, "The same as --numbers with a range");
  flag("--legal", panel.legal,
       "Dots on Othello's legal moves; rings on the stones that may be shot");
  app.add_option("--preview", panel.preview, "A move about to be played: g5, or \"b3 pull 0,-4\"");
  app.add_option("--mark", panel.marks,
                 "circle, triangle, square, cross or highlight and places; \"label h8 A\"; \"arrow "
                 "h8 k11\"; \"line h8 k11\"")
      ->allow_extra_args(false);
  app.add_option("--crop", panel.crop, "auto, or two corners: c3:h8, 2,2:10,12");
  app.add_option("--rotate", panel.rotate, "90, 180 or 270 degrees clockwise");
  flag("--mirror", panel.mirror, "Left to right");
  flag("--coordinates,!--no-coordinates", panel.coordinates, "On by default");
  flag("--last-move,!--no-last-move", panel.last_move, "On by default");
  choice("--status,!--no-status", panel.status,
         "Counts and the side to move; on by default in Othello");
  app.option_defaults()->group("Omok");
  choice("--forbidden,!--no-forbidden", panel.forbidden,
         "Black's forbidden points; by default when Black is to move");
  flag("--forbidden-labels", panel.forbidden_labels, "With the kind of each");
  flag("--threats", panel.threats,
       "The lines that make each forbidden point, or else the last move's threats");
  app.option_defaults()->group("Alkkagi");
  flag("--names,!--no-names", panel.names, "Stone names; on by default");
  flag("--paths,!--no-paths", panel.paths, "Paths, ghosts and contacts; on by default");
  flag("--pull", panel.pull, "The pull and the aim of the shot");
  flag("--banner,!--no-banner", panel.banner, "The headline call; on by default");
  flag("--inset,!--no-inset", panel.inset, "A magnified tteok; on by default");
  flag("--measures", panel.measures, "The board's measures");
  app.option_defaults()->group("Options");
}

void ParseText(CLI::App& app, const std::string& text) {
  app.set_help_flag();
  try {
    app.parse(Prepared(SplitArguments(text)));
  } catch (const CLI::ParseError& error) {
    throw Error(Say("{}", "옵션이 잘못되었습니다: {}", std::string(error.what())));
  }
}

}  // namespace

void AddLook(CLI::App& app, std::optional<int>& width, std::string& theme) {
  app.add_option("--width", width, "In pixels");
  app.add_option("--theme", theme, "For a screen, a dark page, or black-and-white print")
      ->check(CLI::IsMember({"screen", "dark", "print"}));
}

void AddDrawingOptions(CLI::App& app, DrawingOptions& drawing) {
  AddLook(app, drawing.width, drawing.theme);
  app.add_option("--panel", drawing.panels,
                 "A panel with options of its own, as --panel=\"--step 1 --legal\"")
      ->allow_extra_args(false);
  app.add_option("--columns", drawing.columns, "Panels to a row")->check(CLI::Range(1, 100));
  AddPanelOptions(app, drawing.panel);
}

void AddAssumptions(CLI::App& command, InputOptions& input) {
  command.add_option("--rule", input.rule, "Omok's: renju, freestyle, exact-five or korean");
  command.add_option("--size", input.size, "Omok's board")->check(CLI::Range(5, 26));
  command.add_option("--encoding", input.encoding,
                     "Of text that is not UTF-8: cp949, gbk, shift_jis, ...");
}

void AddInputs(CLI::App& command, InputOptions& input) {
  command.add_option("IN", input.paths, "Files, folders, archives, or - for standard input");
  command.option_defaults()->group("Reading");
  command.add_option("--moves", input.moves, "Moves in place of a file: f5d6c3");
  command.add_option("--index", input.index, "Only game 3, or games 3..10");
  command.add_option("--game", input.game,
                     "othello, omok or alkkagi: only those, and what to assume");
  command.add_option("--from", input.from, "The format; by default told from the content");
  AddAssumptions(command, input);
  command.add_flag("--rows-from-top", input.rows_from_top,
                   "Bare Omok points count rows as Gomocup does");
  command
      .add_option("--first-figure", input.first_figure,
                  "Whose figure comes first in a table's or a PGN file's 1-0")
      ->check(CLI::IsMember({"black", "white", "흑", "백"}));
  command.option_defaults()->group("Options");
}

void AddOutput(CLI::App& command, OutputOptions& output) {
  command.add_option("-o,--output", output.path, "The file to write, or - for standard output")
      ->required();
  command.add_option("--to", output.to,
                     "The format; by default told from the extension: " + WritableFormats());
  command.add_option("--output-encoding", output.encoding,
                     "For old programs: cp949, gbk, shift_jis, ...");
  command.add_flag("--output-rows-from-top", output.rows_from_top,
                   "Write pos strings as Gomocup counts rows");
  command.add_flag("--sgf-square-names", output.sgf_square_names,
                   "Write Othello's squares in SGF as [f5], which Edax needs, instead of [fe]");
}

void AddSelection(CLI::App& command, ConvertOptions& convert) {
  SelectOptions& select = convert.select;
  const auto list = [&](const char* name, std::vector<std::string>& values, const char* help) {
    command.add_option(name, values, help)->allow_extra_args(false);
  };
  command.option_defaults()->group("Selecting");
  list("--player", select.players, "Part of either name, or an id; may be repeated");
  command.add_option("--black", select.black, "Part of Black's name");
  command.add_option("--white", select.white, "Part of White's name");
  command.add_option("--event", select.event, "Part of the event's name");
  command.add_option("--date", select.date, "2024, or a range: 2020..2024-06");
  command.add_option("--since", select.since, "From this date on");
  command.add_option("--until", select.until, "Up to and including this date");
  list("--result", select.results, "black, white, draw or none");
  command.add_option("--length", select.length, "Moves or shots played: 60, 20..40, ..15");
  command.add_flag_function(
      "--valid,!--invalid", [&select](std::int64_t count) { select.is_valid = count > 0; },
      "Only games without an error, or with one");
  list("--call", select.calls, "With this Alkkagi call: nongae, tteok, ilta-dapi, ...");
  command.add_option("--position", select.position,
                     "Reaching, under any symmetry, the position of these moves or this file");
  command.add_flag("--unique", convert.unique,
                   "Drop games whose moves came before, mirrored ones too");
  command.add_flag("--normalize", convert.normalize, "Turn games to the standard orientation");
  command.option_defaults()->group("Options");
}

// CLI11 cannot tell a flag's optional value from a file, so "--numbers 51..100" is respelt. It
// also takes its arguments in reverse.
std::vector<std::string> Prepared(std::vector<std::string> arguments) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string next = i + 1 < arguments.size() ? arguments[i + 1] : "";
    const bool range_follows = Contains(next, "..") && next != ".." &&
                               next.find_first_not_of("0123456789.") == std::string::npos;
    if (arguments[i] == "--numbers" && range_follows) arguments[i] = "--number-range";
    if (arguments[i].starts_with("--numbers=")) arguments[i].replace(0, 9, "--number-range");
  }
  std::ranges::reverse(arguments);
  return arguments;
}

PanelOptions ParsePanelOptions(const std::string& text, PanelOptions options) {
  CLI::App app;
  AddPanelOptions(app, options);
  ParseText(app, text);
  return options;
}

BlockOptions ParseBlockOptions(const std::string& text, BlockOptions options) {
  CLI::App app;
  app.add_option("--name", options.name);
  app.add_flag("--continue", options.continues);
  app.add_flag("--beside", options.beside);
  AddDrawingOptions(app, options.drawing);
  AddInputs(app, options.input);
  ParseText(app, text);
  return options;
}

}  // namespace bokgi::cli
