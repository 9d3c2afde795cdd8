#include "app/service/downloads.h"

#include <map>
#include <utility>
#include <vector>

#include "bokgi/outputs.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/io/zip.h"
#include "records/record/codes.h"

namespace bokgi::service {
namespace {

std::string_view ExtensionOf(const Format& format) {
  return format.extensions.substr(0, format.extensions.find('|'));
}

std::vector<Game> GamesHeldBy(const Format& format) {
  static const Collection kSamples =
      Parse("game: othello\nf5\ngame: omok\nsize: 15\nh8\ngame: alkkagi\nb1 pull 0,-1\n");
  std::vector<Game> games;
  for (const Record& sample : kSamples.games) {
    if (Serialize({&sample, 1}, {.format = std::string(format.name)}).written.games > 0)
      games.push_back(KnownGameOf(sample));
  }
  return games;
}

bool HasMainLineOf(const Record& study, const Record& game) {
  const auto is_same = [](const v1::Shot& a, const v1::Shot& b) {
    return a.SerializeAsString() == b.SerializeAsString();
  };
  return std::ranges::equal(study.moves(), game.moves()) &&
         std::ranges::equal(study.shots(), game.shots(), is_same);
}

}  // namespace

RecordDownload::RecordDownload(const Request& request)
    : request_(request),
      file_(memory_, {.format = request.Has("format") ? request.Text("format") : "text",
                      .language = request.language()}) {}

void RecordDownload::Add(const Batch& batch, const std::function<bool(std::int64_t)>& is_wanted,
                         StudiedGames& studies) {
  LogConstants logs(batch);
  Batch counting = batch;
  counting.on_lost = [&](const Problem& /*problem*/) { ++unreadable_; };
  RunBatch<EncodedGames>(
      counting,
      [&](const Entry& entry, const Verdict& verdict, EncodedGames& games) {
        const Record* study = studies.Find(entry, logs);
        if (!is_wanted(entry.number)) return;
        ++offered_;
        if (study == nullptr) return file_.Encode(entry.record, verdict, games);
        ++studied_;
        if (!HasMainLineOf(*study, entry.record)) ++rerouted_;
        file_.Encode(*study, Judge(*study), games);
      },
      [&](const EncodedGames& games) { file_.Append(games, losses_); });
}

BoardReply RecordDownload::Finish() && {
  if (file_.games() > 0) file_.Finish(losses_);
  std::vector<Message> notes;
  for (const Problem& problem : ProblemsOf(losses_, file_.format(), "-"))
    notes.push_back(problem.message);
  if (file_.games() == 0)
    throw Error(notes.empty() ? Say("there is no game", "대국이 없습니다") : notes.front());
  if (file_.games() < offered_) {
    notes.insert(notes.begin(), Say("this file has only {} of the {} games",
                                    "{1}판 가운데 {0}판만 이 파일에 들어갑니다",
                                    WithCommas(file_.games()), WithCommas(offered_.load())));
  }
  if (unreadable_ > 0) {
    notes.push_back(Say("what could not be read at all is left out: {}",
                        "전혀 읽을 수 없던 부분({})은 빠집니다",
                        Counted(unreadable_, "place", "곳")));
  }
  if (rerouted_ > 0) {
    notes.insert(notes.begin(),
                 Say("with a main line that you changed in Review, and so not as it is listed: {}",
                     "복기에서 본 수순을 바꾸어 목록과 수순이나 결과가 다른 대국: {}",
                     Counted(rerouted_.load(), "game", "판")));
  }
  if (studied_ > 0) {
    notes.insert(notes.begin(),
                 Say("with what you added in Review: {}", "복기에서 적은 내용을 넣은 대국: {}",
                     Counted(studied_.load(), "game", "판")));
  }
  notes.insert(notes.end(), notes_.begin(), notes_.end());
  if (memory_.companions().empty()) return FileReply(memory_.bytes(), notes);
  if (!request_.Has("zip")) {
    notes.push_back(Say("the names are in files of their own, which this download leaves out",
                        "이름은 별도의 파일에 들어가므로 이 파일에는 없습니다"));
    return FileReply(memory_.bytes(), notes);
  }
  const std::string name = "games";
  std::map<std::string, std::string> files = {
      {name + "." + std::string(ExtensionOf(file_.format())), memory_.bytes()}};
  for (const auto& [extension, sink] : memory_.companions()) files[name + extension] = sink.text();
  BoardReply reply = FileReply(Zipped(files), notes);
  reply.type = "application/zip";
  return reply;
}

void WriteFormats(JsonWriter& json) {
  json.Key("formats").Array([&] {
    for (const Format* format : Formats()) {
      if (format->make_writer == nullptr) continue;
      json.Object([&] {
        json.Field("name", format->name);
        json.Field("extension", ExtensionOf(*format));
        json.Field("kinds", GamesHeldBy(*format));
      });
    }
  });
}

}  // namespace bokgi::service
