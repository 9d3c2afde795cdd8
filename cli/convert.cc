#include "batch/record_file.h"
#include "cli/commands.h"
#include "cli/inputs.h"

namespace bokgi::cli {

void RunConvert(const InputOptions& input, const ConvertOptions& options, Console& console) {
  const Batch batch = MakeBatch(input, console);
  const std::string& path = options.output.path;
  RefuseToReplaceInput(path, batch);
  RecordFile file(path, FormatToWrite(options.output.to, path));
  const Totals totals = RunBatch<EncodedGames>(
      batch,
      [&](Entry& entry, const Verdict& /*verdict*/, EncodedGames& games) {
        file.Encode(entry.record, games);
      },
      [&](const EncodedGames& games) { file.Append(games); });
  Conclude(batch, totals, console);
  // An older file is worth more than an empty one.
  if (file.games() == 0) return console.Note(Say("no game to write", "쓸 대국이 없습니다"));
  for (const Problem& problem : file.Finish()) console.Report(problem);
  if (path != "-")
    console.Note(
        Say("wrote {0} to {1}", "{1}에 {0}을 썼습니다", Counted(file.games(), "game", "판"), path));
}

}  // namespace bokgi::cli
