#include "cli/grammar/command_line.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <cstddef>
#include <functional>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/grammar/manuals.h"
#include "cli/grammar/option_groups.h"
#include "cli/options.h"
#include "text/unicode.h"

namespace bokgi::cli {
namespace {

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "bokgi " BOKGI_VERSION);
    app_.require_subcommand(0, 1);
    app_.fallthrough();
    app_.failure_message([](const CLI::App* app, const CLI::Error& error) {
      return PrintableLines(CLI::FailureMessage::simple(app, error));
    });
    app_.footer("Run \"bokgi COMMAND --help\" for a command's options and examples.");
    AddCommonOptions(app_);
    AddManuals();
    AddConvert();
    AddValidate();
    AddReplay();
    AddRender();
    AddTutorial();
    AddScore();
    AddAnalyze();
    AddRecord();
    AddPlay();
    AddInfo();
    AddRecover();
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
  using OptionAdder = void (CommandLine::*)(CLI::App&);

  void AddCommonOptions(CLI::App& app) {
    app.add_option("--lang", common_.language, "The language of messages; by default the locale's")
        ->check(CLI::IsMember({"en", "ko"}));
    app.add_flag("-q,--quiet", common_.quiet, "No notes, warnings or progress");
    app.add_flag("--strict", common_.strict, "Exit with 1 on a warning too");
    app.add_option("-j,--jobs", common_.jobs, "Threads; by default one for each core")
        ->check(CLI::Range(0, 256));
  }

  // Setting up every command's options would be a tenth of the start-up time, so they wait until
  // the command is named.
  void AddCommand(const char* name, const char* job, const char* examples,
                  std::function<void(Console&)> run, OptionAdder add_options) {
    CLI::App& command = *app_.add_subcommand(name, job);
    command.footer(fmt::format("Examples:\n{}", examples));
    command.callback([this, run = std::move(run)] { run_ = run; });
    waiting_options_[&command] = add_options;
    command.preparse_callback([this, &command](size_t /*arguments*/) { AddOptionsOf(command); });
  }

  void AddOptionsOf(CLI::App& command) {
    const auto waiting = waiting_options_.extract(&command);
    if (waiting.empty()) return;
    AddCommonOptions(command);
    (this->*waiting.mapped())(command);
  }

  const CLI::App& WithAllOptions() {
    while (!waiting_options_.empty()) AddOptionsOf(*waiting_options_.begin()->first);
    return app_;
  }

  // For packagers, so the help leaves them out.
  void AddManuals() {
    const auto add = [&](const char* name, std::string (*write)(const CLI::App&)) {
      app_.add_flag_callback(name,
                             [this, write] {
                               run_ = [this, write](Console& console) {
                                 console.Print(write(WithAllOptions()));
                               };
                             })
          ->group("");
    };
    add("--man-page", ManPageOf);
    add("--bash-completion", BashCompletionOf);
  }

  void AddJson(CLI::App& command) { command.add_flag("--json", common_.json, "Print JSON"); }

  void AddConvert() {
    AddCommand(
        "convert", "Convert, select and merge records",
        "  bokgi convert samples/records -o all.bokgi\n"
        "  bokgi convert all.bokgi --game othello --player Sample -o some.pgn\n"
        "  bokgi convert all.bokgi --game omok --unique --normalize -o \"games/{index}.sgf\"",
        [this](Console& console) { RunConvert(input_, convert_, console); },
        &CommandLine::AddConvertOptions);
  }

  void AddConvertOptions(CLI::App& command) {
    AddOutput(command, convert_.output);
    AddSelection(command, convert_);
    AddInputs(command, input_);
  }

  void AddValidate() {
    AddCommand(
        "validate", "Referee every game and report each problem",
        "  bokgi validate samples/records\n"
        "  bokgi validate --moves f5d6c3 --json",
        [this](Console& console) { RunValidate(input_, console); },
        &CommandLine::AddValidateOptions);
  }

  void AddValidateOptions(CLI::App& command) {
    AddJson(command);
    AddInputs(command, input_);
  }

  void AddReplay() {
    AddCommand(
        "replay", "Step through games, with a board and commentary",
        "  bokgi replay samples/records/alkkagi.txt --lang ko\n"
        "  bokgi replay games.bokgi --index 7 --json",
        [this](Console& console) { RunReplay(input_, replay_, console); },
        &CommandLine::AddReplayOptions);
  }

  void AddReplayOptions(CLI::App& command) {
    AddJson(command);
    command.add_flag("--paths", replay_.paths, "With --json, each Alkkagi stone's motion");
    command.add_flag("--brief", replay_.brief, "Show the board only at the end");
    command
        .add_option("--variation", replay_.variation, "Follow variation N instead of the main line")
        ->check(CLI::Range(0, 2'000'000'000));
    AddInputs(command, input_);
  }

  void AddRender() {
    AddCommand(
        "render", "Draw a diagram",
        "  bokgi render --moves f5d6c3 --legal -o opening.png\n"
        "  bokgi render samples/records/omok.txt --numbers --crop auto -o game.svg\n"
        "  bokgi render samples/records/alkkagi.txt --step 3 -o shot.gif\n"
        "  bokgi render samples/records/othello.txt -o \"step-{step}.png\"",
        [this](Console& console) { RunRender(input_, render_, console); },
        &CommandLine::AddRenderOptions);
  }

  void AddRenderOptions(CLI::App& command) {
    command
        .add_option("-o,--output", render_.output,
                    ".png, .svg, .pdf or .gif; {index} and {step} make a file each")
        ->required();
    AddDrawingOptions(command, render_.drawing);
    AddInputs(command, input_);
  }

  void AddTutorial() {
    AddCommand(
        "tutorial", "Turn a Markdown page's bokgi blocks into numbered figures",
        "  bokgi tutorial samples/tutorials/omok.ko.md -o guide/\n\n"
        "A block holds the text notation or names a file. Its fence line takes render's options, "
        "and\n"
        "--continue (the game before), --beside (the figure before) and --name N (for [@N] in "
        "prose):\n"
        "  ```bokgi --legal --name opening --caption \"White has three replies\"\n  c4\n  ```",
        [this](Console& console) { RunTutorial(tutorial_, console); },
        &CommandLine::AddTutorialOptions);
  }

  void AddTutorialOptions(CLI::App& command) {
    command.add_option("GUIDE", tutorial_.guide, "A Markdown file")->required();
    command.add_option("-o,--output", tutorial_.output, "The folder to write to")->required();
    command.add_option("--format", tutorial_.format, "Of the figures' files; png by default")
        ->check(CLI::IsMember({"png", "svg", "pdf"}));
    command.add_option("--encoding", tutorial_.encoding, "Of a guide that is not UTF-8");
    AddLook(command, tutorial_.width, tutorial_.theme);
  }

  void AddScore() {
    AddCommand(
        "score", "Standings, tie-breaks and ratings from records and results",
        "  bokgi score samples/records/tournament.txt -o report.html\n"
        "  bokgi score samples/results/school.csv --knockout --lang ko\n"
        "  bokgi score games.bokgi --tiebreak buchholz-cut1,berger --explain \"Sample A\"",
        [this](Console& console) { RunScore(input_, score_, console); },
        &CommandLine::AddScoreOptions);
  }

  void AddScoreOptions(CLI::App& command) {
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
    AddCommand(
        "analyze", "Show the best moves and shots, and where a game was lost",
        "  bokgi analyze samples/records/othello.txt\n"
        "  bokgi analyze samples/records/alkkagi.txt -o review.html -o annotated.txt\n"
        "  bokgi analyze samples/records/omok.txt --puzzles puzzles.md",
        [this](Console& console) { RunAnalyze(input_, analyze_, console); },
        &CommandLine::AddAnalyzeOptions);
  }

  void AddAnalyzeOptions(CLI::App& command) {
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

  void AddRecord() {
    AddCommand(
        "record", "Referee a live game from standard input, saving each event",
        "  bokgi record -o live.bokgi\n"
        "  echo h8 i9 | bokgi record -o live.bokgi --game omok --size 15\n"
        "  echo j8 | bokgi record -o live.bokgi --resume --json",
        [this](Console& console) { RunRecord(input_, record_, console); },
        &CommandLine::AddRecordOptions);
  }

  void AddRecordOptions(CLI::App& command) {
    command
        .add_option("-o,--output", record_.output, "The log; games are added to any that it has")
        ->required();
    command.add_flag("--resume", record_.resume, "Carry on its last game");
    AddJson(command);
    command.add_flag("--paths", record_.paths, "With --json, each Alkkagi stone's motion");
    command.add_flag("--brief", record_.brief, "Commentary without boards");
    command.add_option("--game", input_.game, "othello, omok or alkkagi, in place of a game: line");
    AddAssumptions(command, input_);
  }

  void AddPlay() {
    AddCommand(
        "play", "Serve a board for the browser, to play, record and review",
        "  bokgi play\n"
        "  bokgi play club.bokgi --port 8000\n"
        "  bokgi play samples/records",
        [this](Console& console) { RunPlay(input_, play_, console); },
        &CommandLine::AddPlayOptions);
  }

  void AddPlayOptions(CLI::App& command) {
    command.add_option(
        "-o,--output", play_.output,
        "The log to record in; by default IN if that is one, else bokgi-games.bokgi");
    command.add_option("--port", play_.port, "By default 8419 if it is free; 0 takes any")
        ->check(CLI::Range(0, 65535));
    AddInputs(command, input_);
  }

  void AddRecover() {
    AddCommand(
        "recover", "Save all that is intact in a damaged log",
        "  bokgi recover games.bokgi -o saved.bokgi",
        [this](Console& console) { RunRecover(recover_, console); },
        &CommandLine::AddRecoverOptions);
  }

  void AddRecoverOptions(CLI::App& command) {
    command.add_option("IN", recover_.input, "The log, or - for standard input")->required();
    AddOutput(command, recover_.output);
  }

  void AddInfo() {
    AddCommand(
        "info", "Say what files hold", "  bokgi info games.bokgi",
        [this](Console& console) { RunInfo(input_, console); }, &CommandLine::AddInfoOptions);
  }

  void AddInfoOptions(CLI::App& command) {
    AddJson(command);
    AddInputs(command, input_);
  }

  void AddSelfplay() {
    AddCommand(
        "selfplay", "Make games, the same ones for the same seed",
        "  bokgi selfplay --game alkkagi --games 100 --seed 7 -o flicks.bokgi\n"
        "  bokgi selfplay --game omok --size 15 --players 6 --games 15 -o league.txt\n"
        "  bokgi selfplay --game othello --computer 1 --computer 2 --games 10 -o duel.pgn",
        [this](Console& console) { RunSelfplay(selfplay_, console); },
        &CommandLine::AddSelfplayOptions);
  }

  void AddSelfplayOptions(CLI::App& command) {
    AddOutput(command, selfplay_.output);
    command.add_option("--game", selfplay_.game, "othello, omok or alkkagi")->required();
    command.add_option("--games", selfplay_.games, "How many")->check(CLI::Range(1, 2'000'000'000));
    command.add_option("--seed", selfplay_.seed, "1 by default");
    command.add_option("--players", selfplay_.players, "Sample players, who meet in a round robin")
        ->check(CLI::Range(2, 100'000));
    command
        .add_option("--computer", selfplay_.computers,
                    "In place of a sample player: a level from 1 to 3, and for Omok a style, as "
                    "2:defend,spread; may be repeated")
        ->allow_extra_args(false);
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
  std::map<CLI::App*, OptionAdder> waiting_options_;
  std::function<void(Console&)> run_;
  CommonOptions common_;
  InputOptions input_;
  ConvertOptions convert_;
  ReplayOptions replay_;
  RenderOptions render_;
  TutorialOptions tutorial_;
  ScoreOptions score_;
  AnalyzeOptions analyze_;
  RecordOptions record_;
  PlayOptions play_;
  RecoverOptions recover_;
  SelfplayOptions selfplay_;
};

}  // namespace

int RunCommandLine(std::vector<std::string> arguments) {
  return CommandLine().Run(std::move(arguments));
}

}  // namespace bokgi::cli
