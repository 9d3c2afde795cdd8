#include "live/service/unfold.h"

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/csv.h"
#include "base/limits.h"
#include "base/message.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "io/archive.h"
#include "io/text_input.h"
#include "live/service/parcel.h"
#include "live/service/scene.h"

namespace bokgi::board {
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

std::vector<Content> MembersOf(const Content& file) {
  ArchiveReader archive(file.bytes);
  std::vector<Content> members;
  std::size_t room = kMostRequestBytes;
  while (const std::optional<std::string> path = archive.Next()) {
    Input input(archive.Open());
    const std::string_view bytes = input.Peek(room + 1);
    if (bytes.size() > room || members.size() == limits::kOpenedFiles) throw TooLarge(file);
    room -= bytes.size();
    const std::string name =
        path->empty() ? std::filesystem::path(file.name).stem().string() : file.name + "/" + *path;
    members.push_back({Printable(name), std::string(bytes)});
  }
  if (const auto failure = archive.TakeFailure()) throw WouldLose(file, {*failure, *failure});
  return members;
}

// The mark outranks any encoding that the text itself names.
Content AsUtf8(const Content& file, Input& input, const std::string& encoding) {
  TextInput text(input, encoding);
  Content decoded = {file.name, std::string(kByteOrderMark)};
  while (const auto line = text.NextLine()) decoded.bytes.append(*line) += '\n';
  if (text.overflowed()) throw TooLarge(file);
  return decoded;
}

Content AsNotation(const Inputs& part) {
  const Content& file = part.contents.front();
  const Collection found = Parse(file.bytes, part.read);
  if (found.games.empty()) throw Error(Say("there is no game", "대국이 없습니다"));
  for (const Problem& problem : found.problems) {
    if (IsError(problem.code) && problem.step == 0) throw WouldLose(file, InBothLanguages(problem));
  }
  Content text = {file.name + ".txt"};
  for (const Record& game : found.games) text.bytes += ToText(game) + '\n';
  return text;
}

}  // namespace

BoardReply Unfold(const Inputs& part) {
  if (part.contents.size() != 1) throw Error(Say("give one file", "파일을 하나만 보내 주세요"));
  const Content& file = part.contents.front();
  Input input = Input::OfBytes(file.bytes);
  if (IsArchive(input) && !EndsWithIgnoringCase(file.name, ".xlsx") &&
      !EndsWithIgnoringCase(file.name, ".bokgi"))
    return FileReply(Packed(MembersOf(file)));
  const Content text =
      TextInput::IsText(input) ? AsUtf8(file, input, part.read.encoding) : AsNotation(part);
  return FileReply(Packed({&text, 1}));
}

}  // namespace bokgi::board
