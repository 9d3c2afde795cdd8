// One function a command. Each reports problems to the console, and throws Error if it cannot go
// on.
#pragma once

#include <string>

#include "cli/console.h"
#include "cli/options.h"

namespace bokgi::cli {

// "bokgi, text, ...", for the help.
std::string WritableFormats();

void RunConvert(const InputOptions& input, const ConvertOptions& options, Console& console);
void RunValidate(const InputOptions& input, Console& console);
void RunReplay(const InputOptions& input, const ReplayOptions& options, Console& console);
void RunRender(const InputOptions& input, const RenderOptions& options, Console& console);
void RunTutorial(const TutorialOptions& options, Console& console);
void RunScore(const InputOptions& input, const ScoreOptions& options, Console& console);
void RunAnalyze(const InputOptions& input, const AnalyzeOptions& options, Console& console);
void RunRecord(const InputOptions& input, const RecordOptions& options, Console& console);
void RunPlay(InputOptions input, const PlayOptions& options, Console& console);
void RunRecover(const RecoverOptions& options, Console& console);
void RunInfo(const InputOptions& input, Console& console);
void RunSelfplay(const SelfplayOptions& options, Console& console);

}  // namespace bokgi::cli
