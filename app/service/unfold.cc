#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/service/parcel.h"
#include "app/service/routes.h"
#include "app/service/scene.h"
#include "batch/batch.h"
#include "core/base/csv.h"
#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/archive.h"
#include "core/io/text_input.h"
#include "core/io/zip.h"
#include "formats/wthor/wthor.h"

namespace bokgi::service {
namespace {

Error TooLarge(const Content& file) {
  return Error(Say("{} is too large to correct here [limit]",
                   "너무 커서 여기서는 고칠 수 없습니다: {} [limit]", Quoted(file.name)));
}

Error WouldLose(const Content& file, const Message& why) {
  return Error(Say("{} cannot be corrected here, since some of it would be lost: {}",
                   "일부가 사라지게 되어 여기서는 고칠 수 없습니다: {}. {}", Quoted(file.name),
                   why));
}

std::string AllOf(Input::Pump pump, const Content& file, std::size_t room) {
  Input input(std::move(pump));
  const std::string_view bytes = input.Peek(room + 1);
  if (bytes.size() > room) throw TooLarge(file);
  if (input.is_broken()) throw WouldLose(file, Say("it is damaged", "파일이 손상되었습니다"));
  return std::string(bytes);
}

Content Gunzipped(const Content& file) {
  Input packed = Input::OfBytes(file.bytes);
  return IsGzip(packed) ? Content{file.name, AllOf(Gunzip(packed), file, kMostRequestBytes)} : file;
}

// A file that is only compressed is its own one member.
std::vector<Content> MembersOf(const Content& file) {
  ArchiveReader archive(file.bytes);
  std::vector<Content> members;
  std::size_t room = kMostRequestBytes;
  while (const std::optional<std::string> path = archive.Next()) {
    if (members.size() == limits::kOpenedFiles) throw TooLarge(file);
    const std::string name = path->empty() ? file.name : Printable(file.name + "/" + *path);
    members.push_back({name, AllOf(archive.Open(), file, room)});
    room -= members.back().bytes.size();
  }
  if (const auto failure = archive.TakeFailure()) throw WouldLose(file, {*failure, *failure});
  return members;
}

// Workbooks and logs are packed too, but are read as they are.
bool HasMembers(const Content& file) {
  Input input = Input::OfBytes(file.bytes);
  return IsArchive(input) && !EndsWithIgnoringCase(file.name, ".xlsx") &&
         !EndsWithIgnoringCase(file.name, ".bokgi");
}

// The mark outranks any encoding that the text itself names.
Content AsUtf8(const Content& file, Input& input, const std::string& encoding) {
  TextInput text(input, encoding);
  Content decoded = {file.name, std::string(kByteOrderMark)};
  while (const auto line = text.NextLine()) decoded.bytes.append(*line) += '\n';
  if (text.overflowed()) throw TooLarge(file);
  return decoded;
}

// WTHOR's games take their names from the files beside them.
Inputs WithNameFiles(const Content& file, const Inputs& part) {
  Inputs inputs = {.contents = {{file.name, file.bytes}}, .read = part.read, .jobs = 1};
  for (const Content& other : part.contents) {
    if (other.name != file.name && wthor::IsNameFile(other.name)) inputs.contents.push_back(other);
  }
  return inputs;
}

// An illegal move and an unreadable score are kept in the text, and can be corrected there.
Content AsNotation(const Content& file, const Inputs& part) {
  Batch batch = BatchOf(WithNameFiles(file, part));
  batch.referees = false;
  batch.on_lost = [&](const Problem& problem) { throw WouldLose(file, InBothLanguages(problem)); };
  batch.on_problem = [&](const Problem& problem) {
    if (problem.code == Code::kDropped && problem.game == 0) batch.on_lost(problem);
  };
  Content text = {file.name + ".txt"};
  ForEachEntry(batch, [&](const Entry& entry, const Verdict& /*verdict*/) {
    text.bytes += ToText(entry.record) + '\n';
  });
  if (text.bytes.empty()) throw Error(Say("there is no game", "대국이 없습니다"));
  return text;
}

BoardReply UnfoldFile(const Content& packed, const Inputs& part) {
  Content file = Gunzipped(packed);
  if (HasMembers(file)) {
    std::vector<Content> members = MembersOf(file);
    if (members.size() != 1 || members.front().name != file.name) return FileReply(Packed(members));
    file = std::move(members.front());
  }
  // The text is not compressed, and is not to be named so.
  const std::filesystem::path name = file.name;
  if (IsOneOf(name.extension().string(), ".gz|.bz2|.xz|.zst"))
    file.name = name.parent_path() / name.stem();
  Input input = Input::OfBytes(file.bytes);
  const Content text =
      TextInput::IsText(input) ? AsUtf8(file, input, part.read.encoding) : AsNotation(file, part);
  return FileReply(Packed({&text, 1}));
}

}  // namespace

BoardReply Unfold(std::span<const Inputs> parts, const std::string& name) {
  for (const Inputs& part : parts) {
    for (const Content& file : part.contents) {
      if (Composed(Trim(file.name)) == name) return UnfoldFile(file, part);
    }
  }
  throw Error(Say("{} is not among the open files", "열린 파일 가운데 없습니다: {}", Quoted(name)));
}

BoardReply ZipFiles(const Request& request) {
  const Parcel parcel(request.body());
  std::map<std::string, std::string> files;
  for (const Content& file : parcel.files()) files[file.name] = file.bytes;
  return FileReply(Zipped(files));
}

}  // namespace bokgi::service
