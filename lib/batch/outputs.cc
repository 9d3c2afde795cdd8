#include "bokgi/outputs.h"

#include <utility>

#include "batch/output_set.h"
#include "batch/record_file.h"
#include "core/io/record_sink.h"
#include "records/record/canonical.h"

namespace bokgi {
namespace {

// A caller's record may say things in ways that no reader would have.
void AddChecked(Record record, RecordFile& file, Losses& losses) {
  if (const MaybeProblem problem = MakeCanonical(record)) throw Error(problem->message);
  RequireUtf8(record);
  file.Add(record, losses);
}

Written WriteAllTo(RecordSink& sink, std::span<const Record> games, const WriteOptions& options) {
  RecordFile file(sink, options);
  Losses losses;
  for (const Record& game : games) AddChecked(game, file, losses);
  file.Finish(losses);
  return {file.games(), ProblemsOf(losses, file.format(), sink.name())};
}

}  // namespace

OutputFiles::OutputFiles(bool force) : set_(std::make_unique<OutputSet>(force)) {}
OutputFiles::~OutputFiles() = default;

OutputSet& OutputSet::Of(OutputFiles& files) { return *files.set_; }

void OutputFiles::Guard(Inputs& inputs) {
  if (!inputs.position_file.empty()) Protect(inputs.position_file);
  inputs.outputs = this;
  for (const std::filesystem::path& path : inputs.paths) Protect(path);
}

void OutputFiles::Protect(const std::filesystem::path& input) { set_->Protect(input); }
Sink& OutputFiles::Open(const std::filesystem::path& path) { return set_->Open(path); }
void OutputFiles::Commit() { set_->Commit(); }

struct RecordWriter::State {
  OutputSet& outputs;
  FileSink& sink;
  RecordFile file;
  Losses losses{};
};

RecordWriter::RecordWriter(OutputFiles& outputs, const std::filesystem::path& path,
                           const WriteOptions& options) {
  FileSink& sink = OutputSet::Of(outputs).Open(path);
  state_ = std::make_unique<State>(State{OutputSet::Of(outputs), sink, RecordFile(sink, options)});
}

RecordWriter::~RecordWriter() = default;

void RecordWriter::Add(Record game) { AddChecked(std::move(game), state_->file, state_->losses); }

Written RecordWriter::Finish() {
  auto& [outputs, sink, file, losses] = *state_;
  if (file.games() > 0) file.Finish(losses);
  Written written = {file.games(), ProblemsOf(losses, file.format(), sink.name())};
  if (written.games == 0) outputs.Discard(sink);
  return written;
}

std::vector<Problem> Save(const std::filesystem::path& path, std::span<const Record> games,
                          const WriteOptions& options) {
  OutputSet outputs(options.force);
  Written written = WriteAllTo(outputs.Open(path), games, options);
  outputs.Commit();
  return std::move(written.problems);
}

std::vector<Problem> Save(const std::filesystem::path& path, const Record& game,
                          const WriteOptions& options) {
  return Save(path, std::span(&game, 1), options);
}

Serialized Serialize(std::span<const Record> games, const WriteOptions& options) {
  MemorySink memory;
  Serialized serialized = {.written = WriteAllTo(memory, games, options)};
  for (Problem& problem : serialized.written.problems) problem.file.clear();
  serialized.bytes = memory.bytes();
  for (const auto& [extension, sink] : memory.companions())
    serialized.companions[extension] = sink.text();
  return serialized;
}

std::vector<std::string_view> WritableFormats() {
  std::vector<std::string_view> names;
  for (const Format* format : Formats()) {
    if (format->make_writer != nullptr) names.push_back(format->name);
  }
  return names;
}

}  // namespace bokgi
