// What an outside engine would have played.
#include <span>

#include "core/base/message.h"
#include "study/analysis/analysis.h"
#include "study/analysis/reviewers.h"
#include "study/analysis/words.h"
#include "study/engines/engine.h"

namespace bokgi {
namespace {

// One that fails so often running would only make the review wait.
constexpr int kMostFaultsRunning = 3;

EngineOpinion OpinionOf(const engines::Answer& answer, Side side, const std::string& engine) {
  EngineOpinion opinion{engine, answer.resigns ? "resign" : "pass"};
  if (answer.move) opinion.move = ToString(*answer.move);
  if (answer.score) opinion.lead = side == Side::kBlack ? *answer.score : 0 - *answer.score;
  return opinion;
}

bool IsGiven(const AnalysedMove& analysed) {
  const auto* othello = std::get_if<OthelloAnalysis>(&analysed.analysis);
  return othello != nullptr && othello->is_given;
}

}  // namespace

void AskEngine(const EngineOptions& options, std::span<const PositionInPlay> positions,
               GameAnalysis& review, const std::function<void(double)>& on_progress) {
  engines::Engine engine(options);
  int faults_running = 0;
  for (std::size_t i = 0; i < positions.size() && faults_running < kMostFaultsRunning; ++i) {
    if (on_progress) on_progress(static_cast<double>(i) / static_cast<double>(positions.size()));
    AnalysedMove& analysed = review.moves[i];
    if (!analysed.side || IsGiven(analysed)) continue;
    try {
      const engines::Answer answer = engine.Ask(positions[i].referee);
      analysed.opinion = OpinionOf(answer, *analysed.side, engine.name());
      faults_running = 0;
    } catch (const engines::Fault& fault) {
      Message message = engines::Blame(engine.name(), fault);
      if (++faults_running == kMostFaultsRunning)
        message = Say("{}; it is not asked about the rest of this game",
                      "{}. 이 대국의 나머지는 묻지 않습니다", message);
      review.engine_faults.push_back(
          {.code = Code::kEngineFault, .message = message, .step = analysed.step + 1});
    }
  }
  review.engine = engine.name();
}

}  // namespace bokgi
