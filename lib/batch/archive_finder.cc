// The Finder's way through an archive, whose files can be read only once, in the order stored.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "batch/finder.h"
#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/io/archive.h"
#include "core/io/input.h"
#include "formats/source.h"
#include "formats/wthor/wthor.h"

namespace bokgi {
namespace {

bool IsHidden(std::string_view path) {
  return std::ranges::any_of(Split(path, '/'), [](std::string_view part) {
    return part == "__MACOSX" || (part.starts_with('.') && part != "." && part != "..");
  });
}

// WTHOR's name files may be stored after its games, which therefore wait for the end.
class HeldFiles {
 public:
  struct File {
    std::string name;
    std::string bytes;
  };

  // Returns false if there is no room.
  bool Hold(const std::string& name, Input& input) {
    const std::string_view bytes = input.Peek(room_);
    if (bytes.size() == room_) return false;
    room_ -= bytes.size();
    if (!wthor::IsNameFile(name)) {
      games_.push_back({name, std::string(bytes)});
      return true;
    }
    names_[name] = bytes;
    NeighboursOf(name).names.push_back(name.substr(name.rfind('/') + 1));
    return true;
  }

  Neighbours& NeighboursOf(const std::string& name) {
    const std::string folder = name.substr(0, name.rfind('/') + 1);
    Neighbours& neighbours = folders_[folder];
    neighbours.read = [this, folder](const std::string& leaf) { return names_[folder + leaf]; };
    return neighbours;
  }

  std::vector<File> TakeGames() { return std::move(games_); }

 private:
  std::size_t room_ = limits::kHeldBytes;
  std::vector<File> games_;
  std::map<std::string, std::string> names_;
  std::map<std::string, Neighbours> folders_;
};

// Returns whether there was one.
bool ReportFailure(ArchiveReader& archive, Source& source) {
  const std::optional<std::string> cause = archive.TakeFailure();
  if (!cause || source.is_damaged()) return cause.has_value();
  const bool is_locked = Contains(Lower(*cause), "crypt") || Contains(Lower(*cause), "passphrase");
  source.Report(is_locked ? Code::kUnsupported : Code::kDamaged,
                Say("cannot unpack the rest: {}", "나머지의 압축을 풀 수 없습니다: {}", *cause));
  return true;
}

}  // namespace

void Finder::CountUnpacked(std::uint64_t bytes) {
  unpacked_ += bytes;
  const std::uint64_t packed = std::max(packed_size_, reading_ != nullptr ? reading_->offset() : 0);
  if (unpacked_ <= std::max(limits::kUnpackedBytes, limits::kExpansion * packed)) return;
  throw OverLimit(
      Say("it unpacks to over {} MiB and over {} times its size, so the rest is not read",
          "압축을 풀면 {} MiB와 원래 크기의 {}배를 모두 넘어서 나머지는 읽지 않습니다",
          limits::kUnpackedBytes / limits::kMebibyte, limits::kExpansion));
}

Input Finder::Metered(Input::Pump unpack) {
  return Input([this, unpack = std::move(unpack)](char* buffer, std::size_t size) {
    const std::optional<std::size_t> got = unpack(buffer, size);
    CountUnpacked(got.value_or(0));
    return got;
  });
}

// NOLINTNEXTLINE(misc-no-recursion): see ReadArchive.
void Finder::ReadGzip(Source& outer, const Origin& origin) {
  Input input = Metered(Gunzip(outer.bytes()));
  Source source = outer.Reread(input);
  const std::int64_t before = damage_;
  ReadSource(source, nullptr, {origin.met, origin.depth + 1});
  if (input.is_broken() && damage_ == before) source.ReportCutOff();
}

// NOLINTNEXTLINE(misc-no-recursion): limits::kArchiveDepth bounds it.
void Finder::ReadArchive(Source& outer, const Origin& origin) {
  if (origin.depth >= limits::kArchiveDepth) {
    return outer.Report(Code::kLimit,
                        Say("archives are nested more than {} deep",
                            "압축 파일이 {}겹을 넘게 겹쳐 있습니다", limits::kArchiveDepth));
  }
  if (IsGzip(outer.bytes())) return ReadGzip(outer, origin);
  ArchiveReader archive(outer.bytes(), origin.path);
  HeldFiles held;
  const auto report_failure = [&](Source& source) {
    damage_ += ReportFailure(archive, source) ? 1 : 0;
  };
  const Origin inside{Met::kInFolder, origin.depth + 1};
  for (std::optional<std::string> path; sink_.wants_more() && (path = archive.Next());) {
    if (IsHidden(*path)) {
      CountUnpacked(archive.cost_of_skipping());
      continue;
    }
    const std::string name = path->empty() ? outer.name() : outer.name() + "/" + *path;
    Input input = Metered(archive.Open());
    Source source(name, input, options_, sink_, [&]() -> Neighbours& {
      return path->empty() ? outer.neighbours() : held.NeighboursOf(name);
    });
    const bool waits =
        !path->empty() &&
        (wthor::IsNameFile(name) || EndsWithIgnoringCase(wthor::WithoutPacking(name), ".wtb"));
    if (!waits || !held.Hold(name, input))
      ReadSource(source, nullptr, path->empty() ? Origin{origin.met, inside.depth} : inside);
    CountUnpacked(archive.cost_of_skipping());
    report_failure(source);
  }
  for (HeldFiles::File& file : held.TakeGames()) {
    Input input = Input::OfBytes(std::move(file.bytes));
    Source source(file.name, input, options_, sink_,
                  [&]() -> Neighbours& { return held.NeighboursOf(file.name); });
    if (sink_.wants_more()) ReadSource(source, nullptr, inside);
  }
  CountUnpacked(0);  // libarchive swallows what an inner archive's input throws
  report_failure(outer);
}

}  // namespace bokgi
