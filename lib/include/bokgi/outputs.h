// Writing files and records. Everything here throws Error on failure, and each object is for one
// thread at a time.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/files.h"
#include "bokgi/inputs.h"
#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/sink.h"

namespace bokgi {

class OutputSet;

// The files that one job writes. None replaces an input or another of them, and they appear
// together on Commit, or else never.
class OutputFiles {
 public:
  // Nor does one replace work that cannot be made again, unless `force` is set: a log of recorded
  // games, a guide, or a tournament's table with results that the new file lacks.
  explicit OutputFiles(bool force);
  OutputFiles() : OutputFiles(false) {}
  OutputFiles(const OutputFiles&) = delete;
  OutputFiles& operator=(const OutputFiles&) = delete;
  ~OutputFiles();

  // Keeps these files off the inputs, and the reading off these files. This must outlive the
  // reading.
  void Guard(Inputs& inputs);
  // The same for any other file that the job reads.
  void Protect(const std::filesystem::path& input);

  // "-" is standard output. The sink lasts until Commit.
  Sink& Open(const std::filesystem::path& path);
  void Commit();

 private:
  friend OutputSet;
  std::unique_ptr<OutputSet> set_;
};

struct Written {
  std::int64_t games = 0;
  std::vector<Problem> problems{};  // what the format could not hold
};

// A file of records, written a game at a time.
class RecordWriter {
 public:
  // `outputs` must outlive it.
  RecordWriter(OutputFiles& outputs, const std::filesystem::path& path,
               const WriteOptions& options = {});
  RecordWriter(const RecordWriter&) = delete;
  RecordWriter& operator=(const RecordWriter&) = delete;
  ~RecordWriter();

  void Add(Record game);
  // Must be called last, before `outputs` are committed. A file without a game does not appear.
  Written Finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct Serialized {
  std::string bytes{};
  // By extension: ".JOU" and ".TRN" for WTHOR's names.
  std::map<std::string, std::string> companions{};
  Written written{};
};

// The same as Save, into memory. The format is the text notation unless `options` names another.
Serialized Serialize(std::span<const Record> games, const WriteOptions& options = {});

// For WriteOptions::format.
std::vector<std::string_view> WritableFormats();

}  // namespace bokgi
