#include "cli/inputs.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <system_error>

#include "record/notation/words.h"
#include "text/charset.h"
#include "text/numbers.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bokgi::cli {
namespace {

namespace fs = std::filesystem;

bool IsWithin(const fs::path& file, const fs::path& input) {
  std::error_code error;
  for (fs::path at = fs::canonical(file, error); at.has_relative_path(); at = at.parent_path()) {
    if (fs::equivalent(at, input == "-" ? "/dev/stdin" : input, error)) return true;
  }
  return false;
}

}  // namespace

ReadOptions ReadOptionsOf(const InputOptions& input) {
  ReadOptions options{.format = input.from,
                      .encoding = input.encoding,
                      .size = input.size,
                      .rows_from_top = input.rows_from_top};
  if (!input.encoding.empty()) RequireCharset(input.encoding);
  if (!input.game.empty()) options.game = ParseGameOption(input.game);
  if (!input.rule.empty()) {
    options.rule = notation::ParseRule(input.rule);
    if (!options.rule) {
      throw Error(Say("--rule is renju, freestyle, exact-five or korean, not {}",
                      "--rule에는 renju, freestyle, exact-five, korean을 쓸 수 있습니다: {}",
                      Quoted(input.rule)));
    }
  }
  return options;
}

WriteOptions WriteOptionsOf(const OutputOptions& output, const Console& console) {
  return {output.to, output.encoding, output.rows_from_top, console.language()};
}

void Commit(OutputFile& file, Console& console) {
  file.Commit();
  if (file.path() != "-")
    console.Note(Say("wrote {}", "{} 파일을 만들었습니다", file.path().string()));
}

void NoteWritten(std::int64_t games, const std::string& path, Console& console) {
  if (games == 0) return console.Note(Say("no game to write", "쓸 대국이 없습니다"));
  if (path != "-")
    console.Note(
        Say("wrote {0} to {1}", "{1}에 {0}을 썼습니다", Counted(games, "game", "판"), path));
}

Batch MakeBatch(const InputOptions& input, Console& console) {
  if (input.paths.empty() && !input.moves) {
    throw Error(Say("name a file, a folder or - to read, or give --moves",
                    "읽을 파일이나 폴더, 또는 -를 적거나 --moves를 써 주세요"));
  }
  Batch batch{.paths = {input.paths.begin(), input.paths.end()},
              .read = ReadOptionsOf(input),
              .jobs = console.options().jobs};
  if (input.moves) batch.inline_inputs.push_back({"--moves", *input.moves, &kTextFormat});
  if (!input.index.empty()) batch.index = ParseRange(input.index, "--index", 1);
  batch.on_problem = [&console](const Problem& problem) { console.Report(problem); };
  if (console.shows_progress()) {
    double total = 0;
    for (const fs::path& path : batch.paths) total += static_cast<double>(BytesUnder(path));
    batch.on_progress = [&console, total](std::int64_t games, std::uint64_t bytes) {
      console.Progress(games, total > 0 ? static_cast<double>(bytes) / total : -1);
    };
  }
  return batch;
}

void Conclude(const Batch& batch, const Totals& totals, Console& console) {
  const Survey& survey = totals.survey;
  if (!survey.skipped_text.empty()) {
    const Message files = Counted(survey.skipped, "file", "개");
    console.Note(Say("note: skipped {} with no game record, such as {}",
                     "참고: 기보가 아닌 파일 {}를 건너뛰었습니다: {}", files, survey.skipped_text));
  }
  if (totals.games > 0 || totals.games_met == 0) return;
  if (totals.games_met < batch.index.first) {
    throw Error(Say("there is no game {}; the input has {}",
                    "{}번 대국은 없습니다. 입력은 모두 {}입니다", batch.index.first,
                    Counted(totals.games_met, "game", "판")));
  }
  throw Error(Say("none of those games is {}", "그중에 {} 대국은 없습니다",
                  batch.read.game.value_or(Game::kOthello)));
}

void RefuseToReplaceInput(const fs::path& output, const Batch& batch) {
  std::error_code error;
  if (!fs::is_regular_file(output, error)) return;
  for (const fs::path& input : batch.paths) {
    if (!IsWithin(output, input) || (fs::is_directory(input, error) && !IsRecordFile(output)))
      continue;
    throw Error(Say("will not replace {}, which is an input",
                    "{} 파일은 입력이라 덮어쓰지 않습니다", output.string()));
  }
}

void RequireLogName(const fs::path& path) {
  const std::string extension = path.extension().string();
  const auto is_named = [&](const Format* format) {
    return format != &kLogFormat && IsOneOf(extension.substr(1), format->extensions);
  };
  if (extension.empty() || std::ranges::none_of(Formats(), is_named)) return;
  throw Error(
      Say("a live game is kept in a .bokgi log, not in {}; \"bokgi convert\" turns that into any "
          "format",
          "진행 중인 대국은 {} 파일이 아니라 .bokgi 로그에 기록합니다. 다른 형식으로는 \"bokgi "
          "convert\"로 바꿀 수 있습니다",
          path.string()));
}

void NoteIfTorn(const LiveLog& log, Console& console) {
  if (!log.was_torn()) return;
  console.Note(Say("note: the log ended in a write that was never finished, which is now cut off",
                   "참고: 로그 끝에 쓰다 만 부분이 있어 잘라 냈습니다"));
}

IndexRange ParseRange(std::string_view text, std::string_view option, std::int64_t least) {
  const std::size_t dots = text.find("..");
  const auto bound = [](std::string_view digits, std::int64_t otherwise) {
    return digits.empty() ? otherwise : ParseInteger<std::int64_t>(digits).value_or(-1);
  };
  IndexRange range{bound(text.substr(0, dots), least)};
  range.last =
      dots == std::string_view::npos ? range.first : bound(text.substr(dots + 2), range.last);
  if (range.first < least || range.last < range.first) {
    throw Error(Say("{0} takes a number from {1}, or a range such as 3..10, not {2}",
                    "{0}에는 {1} 이상의 번호나 3..10 같은 범위를 적습니다: {2}", option, least,
                    Quoted(text)));
  }
  return range;
}

Game ParseGameOption(std::string_view text) {
  if (const auto game = notation::ParseGame(text)) return *game;
  throw Error(Say("--game is othello, omok or alkkagi, not {}",
                  "--game에는 othello, omok, alkkagi를 쓸 수 있습니다: {}", Quoted(text)));
}

std::string FillIn(std::string pattern, std::string_view field, std::int64_t value) {
  for (std::size_t at = 0; (at = pattern.find(field, at)) != std::string::npos;) {
    pattern.replace(at, field.size(), std::to_string(value));
  }
  return pattern;
}

}  // namespace bokgi::cli
