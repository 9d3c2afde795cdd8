#include <string>

#include "batch/batch.h"
#include "batch/record_file.h"
#include "bokgi/problem.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/options.h"
#include "cli/outputs.h"
#include "formats/features.h"
#include "record/entry.h"
#include "record/verdict.h"
#include "text/message.h"

namespace bokgi::cli {

void RunRecover(const RecoverOptions& options, Console& console) {
  const std::string& path = options.output.path;
  // By name, since the damage may be just what would tell the format.
  Batch batch = MakeBatch({.paths = {options.input}, .from = "bokgi"}, console);
  OutputSet outputs;
  WriteTo(outputs, batch);
  RecordFile file(outputs.Open(path), WriteOptionsOf(options.output, console));
  Losses losses;
  batch.referees = false;
  const Totals totals = RunBatch<EncodedGames>(
      batch,
      [&](Entry& entry, const Verdict& /*verdict*/, EncodedGames& games) {
        file.Encode(entry.record, games);
      },
      [&](const EncodedGames& games) { file.Append(games, losses); });
  if (file.games() > 0) {
    file.Finish(losses);
    outputs.Commit();
  }
  for (const Problem& problem : ProblemsOf(losses, file.format(), path)) console.Report(problem);
  if (totals.errors == 0) console.Note(Say("found no damage", "손상된 곳이 없습니다"));
  NoteWritten(file.games(), path, console);
}

}  // namespace bokgi::cli
