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

namespace fs = std::filesystem;

ReadOptions ReadOptionsOf(const InputOptions& input) {
  ReadOptions options{.format = input.from,
                      .encoding = input.encoding,
                      .size = input.size,
                      .rows_from_top = input.rows_from_top};
  if (!input.encoding.empty()) RequireCharset(input.encoding);
  if (!input.game.empty()) options.game = ParseGameOption(input.game);
  options.first_figure = notation::ParseSide(input.first_figure);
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

}  // namespace bokgi::cli
