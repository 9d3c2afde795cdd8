// One game at a time.
#include <filesystem>
#include <map>
#include <tuple>
#include <variant>

#include "app/operations/shared_options.h"
#include "app/python/core.h"
#include "bokgi/bokgi.h"

namespace bokgi::python {
namespace {

// Its JSON, its author's comment, the referee's commentary, and the side on each point.
using StepWords =
    std::tuple<std::string, std::string, std::string, std::map<std::string, std::string>>;

StepWords InWords(const Step& step, bool with_paths) {
  std::map<std::string, std::string> sides;
  std::visit(
      [&](const auto& board) {
        if constexpr (requires { board.pieces; }) {
          for (const Piece& piece : board.pieces) sides[ToString(piece.at)] = ToString(piece.side);
        }
      },
      step.board);
  return {StepAsJson(step, with_paths), step.comment, Commentary(step, CurrentLanguage()), sides};
}

Record RecordFrom(const py::bytes& bytes) {
  Collection found = Parse(std::string_view(bytes), {.format = "bokgi"});
  if (found.games.size() != 1)
    throw Error(found.problems.empty() ? Message{} : found.problems[0].message);
  return std::move(found.games.front());
}

py::bytes LogOf(const std::vector<Record>& records) { return {operations::AsLog(records)}; }

void BindRecord(py::module_& module) {
  py::class_<Record>(module, "Record")
      .def(py::init([](const std::string& game) { return NewRecord(GameNamed(game)); }))
      .def(py::pickle([](const Record& it) { return LogOf({it}); }, &RecordFrom))
      .def("copy", [](const Record& it) { return it; })
      .def("set_key", &SetKey)
      .def("text", [](const Record& it) { return ToText(it); })
      .def("heading",
           [](const Record& it) {
             return std::vector{it.black(), it.white(), it.event(), it.round(), it.date()};
           })
      .def("kind", [](const Record& it) { return v1::Game_Name(it.game()); })
      .def("winner", [](const Record& it) { return v1::Winner_Name(WinnerOfGame(it)); })
      .def("tags", [](const Record& it) {
        std::vector<std::pair<std::string, std::string>> tags;
        for (const v1::Tag& tag : it.tags()) tags.emplace_back(tag.key(), tag.value());
        return tags;
      });
}

void BindRecorder(py::module_& module) {
  py::class_<Recorder>(module, "Recorder")
      .def(py::init<Record>())
      .def_static("resume", &Recorder::Resume)
      .def("keep_live_log", &Recorder::KeepLiveLog)
      .def("play", &Recorder::Play)
      .def("step", [](const Recorder& it) { return InWords(it.step(), /*with_paths=*/false); })
      .def("record", [](const Recorder& it) { return it.record(); });
}

// The file appears when it is finished, or else never.
class RecordFile {
 public:
  RecordFile(const std::filesystem::path& path, const std::string& format,
             const std::string& encoding, bool force)
      : outputs_(force),
        writer_(outputs_, path,
                {.format = format, .encoding = encoding, .language = CurrentLanguage()}) {}

  void Add(const Record& record) { writer_.Add(record); }

  std::pair<std::int64_t, std::vector<Problem>> Finish() {
    Written written = writer_.Finish();
    outputs_.Commit();
    return {written.games, std::move(written.problems)};
  }

 private:
  OutputFiles outputs_;
  RecordWriter writer_;
};

}  // namespace

void BindRecords(py::module_& module) {
  BindRecord(module);
  BindRecorder(module);
  py::class_<RecordFile>(module, "RecordFile")
      .def(py::init<const std::filesystem::path&, const std::string&, const std::string&, bool>())
      .def("add", &RecordFile::Add)
      .def("finish", &RecordFile::Finish);
  module.def("log_of", LogOf);
  module.def("problems_of", [](const Record& record) { return Validate(record); });
  module.def("steps_of", [](const Record& record, int variation, bool with_paths) {
    if (variation < 0 || variation > record.variations_size())
      throw Error({"the game has no such variation", "이 대국에는 그 번호의 변화가 없습니다"});
    std::vector<StepWords> steps;
    std::vector<Step> replayed = Replay(record, variation);
    if (with_paths) AddReconstructions(record, replayed);
    steps.reserve(replayed.size());
    for (const Step& step : replayed) steps.push_back(InWords(step, with_paths));
    return steps;
  });
}

}  // namespace bokgi::python
