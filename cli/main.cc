// The command line's grammar. CLI11 is slow to compile, so no other file includes it.
#include <CLI/CLI.hpp>

#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/commands.h"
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

void AddInputs(CLI::App& command, InputOptions& input) {
  command.add_option("IN", input.paths, "Files, folders, archives, or - for standard input");
  command.option_defaults()->group("Reading");
  command.add_option("--moves", input.moves, "Moves in place of a file: f5d6c3");
  command.add_option("--index", input.index, "Only game 3, or games 3..10");
  command.add_option("--game", input.game,
                     "othello, omok or alkkagi: only those, and what to assume");
  command.add_option("--from", input.from, "The format; by default told from the content");
  command.add_option("--rule", input.rule, "Omok's: renju, freestyle, exact-five or korean");
  command.add_option("--size", input.size, "Omok's board")->check(CLI::Range(5, 26));
  command.add_option("--encoding", input.encoding,
                     "Of text that is not UTF-8: cp949, gbk, shift_jis, ...");
  command.add_flag("--rows-from-top", input.rows_from_top,
                   "Bare Omok points count rows as Gomocup does");
  command.option_defaults()->group("Options");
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

void ParseText(CLI::App& app, const std::string& text) {
  app.set_help_flag();
  try {
    app.parse(Prepared(SplitArguments(text)));
  } catch (const CLI::ParseError& error) {
    throw Error(Say("{}", "옵션이 잘못되었습니다: {}", std::string(error.what())));
  }
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "bokgi " BOKGI_VERSION);
    app_.require_subcommand(0, 1);
    app_.fallthrough();
    app_.footer("Run \"bokgi COMMAND --help\" for a command's options and examples.");
    AddCommonOptions(app_);
    AddConvert();
    AddValidate();
    AddReplay();
    AddRender();
    AddTutorial();
    AddScore();
    AddAnalyze();
    AddInfo();
    AddSelfplay();
  }

  int Run(std::vector<std::string> arguments) {
    try {
      app_.parse(Prepared(std::move(arguments)));
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? kDone : kBadUsage;
    }
    if (!run_) {
      std::cerr << app_.help();
      return kBadUsage;
    }
    Console console(common_);
    try {
      run_(console);
    } catch (const Error& error) {
      console.Fail(error.message());
      return kBadUsage;
    }
    return console.ExitStatus();
  }

 private:
  void AddCommonOptions(CLI::App& app) {
    app.add_option("--lang", common_.language, "The language of messages; by default the locale's")
        ->check(CLI::IsMember({"en", "ko"}));
    app.add_flag("-q,--quiet", common_.quiet, "No notes, warnings or progress");
    app.add_flag("--strict", common_.strict, "Exit with 1 on a warning too");
    app.add_option("-j,--jobs", common_.jobs, "Threads; by default one for each core")
        ->check(CLI::Range(0, 256));
  }

  CLI::App& AddCommand(const char* name, const char* job, const char* examples,
                       std::function<void(Console&)> run) {
    CLI::App& command = *app_.add_subcommand(name, job);
    command.footer(fmt::format("Examples:\n{}", examples));
    command.callback([this, run = std::move(run)] { run_ = run; });
    AddCommonOptions(command);
    return command;
  }

  void AddJson(CLI::App& command) { command.add_flag("--json", common_.json, "Print JSON"); }

  static void AddOutput(CLI::App& command, OutputOptions& output) {
    command.add_option("-o,--output", output.path, "The file to write, or - for standard output")
        ->required();
    command.add_option("--to", output.to,
                       "The format; by default told from the extension: " + WritableFormats());
    command.add_option("--output-encoding", output.encoding,
                       "For old programs: cp949, gbk, shift_jis, ...");
    command.add_flag("--output-rows-from-top", output.rows_from_top,
                     "Write pos strings as Gomocup counts rows");
  }

  void AddConvert() {
    CLI::App& command =
        AddCommand("convert", "Convert, select and merge records",
                   "  bokgi convert wthor/ -o all.bokgi\n"
                   "  bokgi convert all.bokgi --player Tamenori --date 1990..1999 -o some.pgn\n"
                   "  bokgi convert league.zip --unique --normalize -o \"games/{index}.sgf\"",
                   [this](Console& console) { RunConvert(input_, convert_, console); });
    AddOutput(command, convert_.output);
    AddSelection(command, convert_);
    AddInputs(command, input_);
  }

  void AddValidate() {
    CLI::App& command = AddCommand("validate", "Referee every game and report each problem",
                                   "  bokgi validate games/\n"
                                   "  bokgi validate --moves f5d6c3 --json",
                                   [this](Console& console) { RunValidate(input_, console); });
    AddJson(command);
    AddInputs(command, input_);
  }

  void AddReplay() {
    CLI::App& command =
        AddCommand("replay", "Step through games, with a board and commentary",
                   "  bokgi replay samples/records/alkkagi.txt --lang ko\n"
                   "  bokgi replay games.bokgi --index 7 --json",
                   [this](Console& console) { RunReplay(input_, replay_, console); });
    AddJson(command);
    command.add_flag("--paths", replay_.paths, "With --json, each Alkkagi stone's motion");
    command.add_flag("--brief", replay_.brief, "Show the board only at the end");
    command
        .add_option("--variation", replay_.variation, "Follow variation N instead of the main line")
        ->check(CLI::Range(0, 2'000'000'000));
    AddInputs(command, input_);
  }

  void AddRender() {
    CLI::App& command =
        AddCommand("render", "Draw a diagram",
                   "  bokgi render --moves f5d6c3 --legal -o opening.png\n"
                   "  bokgi render samples/records/omok.txt --numbers --crop auto -o game.svg\n"
                   "  bokgi render samples/records/alkkagi.txt --step 3 -o shot.gif\n"
                   "  bokgi render samples/records/othello.txt -o \"step-{step}.png\"",
                   [this](Console& console) { RunRender(input_, render_, console); });
    command
        .add_option("-o,--output", render_.output,
                    ".png, .svg, .pdf or .gif; {index} and {step} make a file each")
        ->required();
    AddDrawingOptions(command, render_.drawing);
    AddInputs(command, input_);
  }

  void AddTutorial() {
    CLI::App& command = AddCommand(
        "tutorial", "Turn a Markdown page's bokgi blocks into numbered figures",
        "  bokgi tutorial samples/tutorials/omok.ko.md -o guide/\n\n"
        "A block holds the text notation or names a file. Its fence line takes render's options, "
        "and\n"
        "--continue (the game before), --beside (the figure before) and --name N (for [@N] in "
        "prose):\n"
        "  ```bokgi --legal --name opening --caption \"White has three replies\"\n  c4\n  ```",
        [this](Console& console) { RunTutorial(tutorial_, console); });
    command.add_option("GUIDE", tutorial_.guide, "A Markdown file")->required();
    command.add_option("-o,--output", tutorial_.output, "The folder to write to")->required();
    command.add_option("--format", tutorial_.format, "Of the figures' files; png by default")
        ->check(CLI::IsMember({"png", "svg", "pdf"}));
    command.add_option("--encoding", tutorial_.encoding, "Of a guide that is not UTF-8");
    AddLook(command, tutorial_.width, tutorial_.theme);
  }

  void AddScore() {
    CLI::App& command = AddCommand(
        "score", "Standings, tie-breaks and ratings from records and results",
        "  bokgi score samples/records/tournament.txt -o report.html\n"
        "  bokgi score samples/results/school.csv --knockout --lang ko\n"
        "  bokgi score results.csv --tiebreak buchholz-cut1,berger --explain \"Sample A\"",
        [this](Console& console) { RunScore(input_, score_, console); });
    AddJson(command);
    const auto choice = [&](const char* name, std::string& value,
                            const std::vector<std::string>& among, const char* help) {
      command.add_option(name, value, help)->check(CLI::IsMember(among));
    };
    command
        .add_option("-o,--output", score_.outputs,
                    "A report: .html, .md, .csv, .json or .txt; may be repeated")
        ->allow_extra_args(false);
    command.add_option("--to", score_.to,
                       "The report's format; by default told from the extension");
    command.add_option("--games-csv", score_.games_csv,
                       "Write a row for each game, which score reads back");
    command.add_option("--shots-csv", score_.shots_csv, "Write a row for each Alkkagi shot");
    choice("--trust", score_.trust, {"declared", "replay"},
           "Which result counts where the two differ");
    command.add_option("--aliases", score_.aliases,
                       "A file with a line for each player: the name, then other spellings");
    choice("--by", score_.by, {"event"}, "A table for each event");
    command.add_flag("--unique", score_.unique, "Count a game once if it was supplied twice");
    command.add_flag("--knockout", score_.knockout,
                     "Rank by the round reached, and show the bracket");
    command.add_option(
        "--tiebreak", score_.tiebreak,
        "A list of direct, wins, buchholz, buchholz-cut1, berger, brightwell, discs, stones");
    command.add_option("--brightwell", score_.brightwell,
                       "Its constant: 6 by default, or auto for 64 / rounds");
    choice("--unplayed", score_.unplayed, {"fide-2023", "fide-2026"},
           "The rule for byes, forfeits and absences; the first by default");
    choice("--rating", score_.rating, {"ml", "gomocup"}, "The first by default");
    command.add_option("--explain", score_.explain, "Show each term of this player's tie-breaks");
    AddInputs(command, input_);
  }

  void AddAnalyze() {
    CLI::App& command =
        AddCommand("analyze", "Show the best moves and shots, and where a game was lost",
                   "  bokgi analyze samples/records/othello.txt\n"
                   "  bokgi analyze samples/records/alkkagi.txt -o review.html -o annotated.txt\n"
                   "  bokgi analyze league/ --puzzles puzzles.md",
                   [this](Console& console) { RunAnalyze(input_, analyze_, console); });
    AddJson(command);
    command
        .add_option("-o,--output", analyze_.outputs,
                    "A page (.html), or the records with comments and variations")
        ->allow_extra_args(false);
    command.add_option("--puzzles", analyze_.puzzles,
                       "Write the missed wins as a Markdown guide for tutorial");
    command.add_flag("--last", analyze_.last, "Only each game's last position");
    command
        .add_option("--empties", analyze_.empties,
                    "Solve Othello exactly from this many: 20, or 28 with --last")
        ->check(CLI::Range(0, 60));
    command
        .add_option("--work", analyze_.work,
                    "Bounds a search: millions of Othello positions, or thousands of fours; 2000")
        ->check(CLI::Range(1, 1'000'000));
    command.add_option("--aim-error", analyze_.aim_error, "A hand's deviation in degrees; 1.5")
        ->check(CLI::Range(0.0, 30.0));
    command
        .add_option("--power-error", analyze_.power_error, "A hand's deviation in the pull; 0.25")
        ->check(CLI::Range(0.0, 2.0));
    AddInputs(command, input_);
  }

  void AddInfo() {
    CLI::App& command = AddCommand("info", "Say what files hold", "  bokgi info games.bokgi",
                                   [this](Console& console) { RunInfo(input_, console); });
    AddJson(command);
    AddInputs(command, input_);
  }

  void AddSelfplay() {
    CLI::App& command =
        AddCommand("selfplay", "Make games, the same ones for the same seed",
                   "  bokgi selfplay --game alkkagi --games 100 --seed 7 -o games.bokgi\n"
                   "  bokgi selfplay --game omok --size 15 --players 6 --games 15 -o league.txt",
                   [this](Console& console) { RunSelfplay(selfplay_, console); });
    AddOutput(command, selfplay_.output);
    command.add_option("--game", selfplay_.game, "othello, omok or alkkagi")->required();
    command.add_option("--games", selfplay_.games, "How many")->check(CLI::Range(1, 2'000'000'000));
    command.add_option("--seed", selfplay_.seed, "1 by default");
    command.add_option("--players", selfplay_.players, "Sample players, who meet in a round robin")
        ->check(CLI::Range(2, 100'000));
    const auto setting = [&](const std::string& key, const char* help) {
      command.add_option_function<std::string>(
          "--" + key,
          [this, key](const std::string& value) { selfplay_.settings.emplace_back(key, value); },
          help);
    };
    setting("event", "The event's name");
    setting("size", "Omok: 5 to 26");
    setting("rule", "Omok: renju, freestyle, exact-five or korean");
    setting("stones", "Alkkagi: 5, 7 or 10");
    setting("mode", "Alkkagi: alternate, streak or until-kkwaek");
    setting("best-of", "Alkkagi: 1 or 3");
  }

  CLI::App app_{"Records, replays, draws and scores Othello, Omok and Alkkagi.", "bokgi"};
  std::function<void(Console&)> run_;
  CommonOptions common_;
  InputOptions input_;
  ConvertOptions convert_;
  ReplayOptions replay_;
  RenderOptions render_;
  TutorialOptions tutorial_;
  ScoreOptions score_;
  AnalyzeOptions analyze_;
  SelfplayOptions selfplay_;
};

}  // namespace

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

int main(int argc, char** argv) {
#ifdef __GLIBC__
  // Blocks and pictures are a few megabytes each, and would be mapped and zeroed anew every time.
  mallopt(M_MMAP_THRESHOLD, 16 << 20);  // NOLINT(concurrency-mt-unsafe)
  mallopt(M_TRIM_THRESHOLD, 32 << 20);  // NOLINT(concurrency-mt-unsafe)
#endif
  try {
    return bokgi::cli::CommandLine().Run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "bokgi: " << error.what() << '\n';
    return bokgi::cli::kBadUsage;
  }
}
