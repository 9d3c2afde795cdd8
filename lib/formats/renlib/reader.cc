#include <algorithm>

#include "core/base/limits.h"
#include "core/base/little_endian.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/charset.h"
#include "core/io/text_input.h"
#include "formats/assumptions.h"
#include "formats/renlib/renlib.h"
#include "formats/source.h"
#include "records/record/builder.h"
#include "records/record/codes.h"
#include "records/record/entry.h"
#include "records/record/walk.h"

namespace bokgi::renlib {
namespace {

struct Node {
  unsigned point = 0;
  unsigned flags = 0;
  std::string_view comment{};
  std::string_view label{};
};

// Each ends with a zero, and is padded to an even length.
bool TakeString(std::string_view& bytes, std::string_view& text) {
  const std::size_t end = bytes.find('\0');
  if (end == std::string_view::npos) return false;
  text = bytes.substr(0, end);
  bytes.remove_prefix(std::min(bytes.size(), end + 2 - end % 2));
  return true;
}

std::optional<Node> TakeNode(std::string_view& bytes) {
  if (bytes.size() < 2) return std::nullopt;
  Node node{LoadLittleEndian(bytes, 0, 1), LoadLittleEndian(bytes, 1, 1)};
  std::string_view rest = bytes.substr(2);
  bool has_label = false;
  if ((node.flags & kExtended) != 0) {
    if (rest.size() < 2) return std::nullopt;
    has_label = (LoadLittleEndian(rest, 1, 1) & kLabel) != 0;
    rest.remove_prefix(2);
  }
  if ((node.flags & (kComment | kOldComment)) != 0 && !TakeString(rest, node.comment))
    return std::nullopt;
  if (has_label && !TakeString(rest, node.label)) return std::nullopt;
  bytes = rest;
  return node;
}

class TreeReader {
 public:
  TreeReader(const std::string& encoding, Entry& entry)
      : entry_(entry),
        builder_(entry),
        decoder_(encoding.empty() ? "" : RequireCharset(encoding)) {}

  void Read(std::string_view bytes) {
    AssumeStudyFile(kSize, entry_.record);
    StudyTexts(bytes);
    std::vector<Spot> forks;
    bool is_first = true;
    for (std::optional<Node> node; (node = TakeNode(bytes)); is_first = false) {
      if ((node->flags & kHasSibling) != 0) forks.push_back(builder_.here());
      // A sibling branches by itself if the line goes on, which after a mere label it does not.
      Add(*node, is_first && node->point == 0);
      if ((node->flags & kIsLeaf) == 0) continue;
      // Files that were edited have further first moves after the tree seems to have ended.
      builder_.GoTo(forks.empty() ? Spot{} : forks.back());
      if (!forks.empty()) forks.pop_back();
    }
    builder_.Finish();
    if (!bytes.empty() && bytes != "\n") {
      entry_.Report(Code::kDamaged,
                    Say("the file is cut off inside a node; the moves before it are kept",
                        "노드 도중에 파일이 끊겼습니다. 그 앞의 수는 읽었습니다"));
    }
    if (std::optional<Message> warning = decoder_.TakeWarning()) {
      entry_.Report(Code::kAssumed, std::move(*warning));
      entry_.Suggest(Remedy::kEncoding);
    }
  }

 private:
  // The encoding is not named, and one label is too short to tell it from.
  void StudyTexts(std::string_view bytes) {
    std::string texts;
    for (std::optional<Node> node; texts.size() < limits::kMebibyte && (node = TakeNode(bytes));) {
      for (const std::string_view text : {node->comment, node->label}) {
        if (!IsAscii(text)) texts.append(text).append(" ");
      }
    }
    decoder_.Study(texts);
  }

  std::string Decoded(std::string_view bytes) {
    return IsAscii(bytes) ? std::string(bytes) : Composed(decoder_.Decode(bytes));
  }

  void Add(const Node& node, bool is_root) {
    const Point point{static_cast<int>(node.point % 16), kSize - static_cast<int>(node.point / 16)};
    const bool is_move = !is_root && (node.flags & kNoMove) == 0;
    if (is_move) {
      if (node.point == 0) {
        builder_.Add(v1::ACTION_PASS);
      } else {
        builder_.Add(point);
      }
    }
    std::string comment = Decoded(node.comment);
    std::erase(comment, '\r');
    std::ranges::replace(comment, kEndOfTitle, '\n');
    builder_.AddComment(Trim(comment));
    if (!node.label.empty()) {
      if (HasName(point)) {
        builder_.AddMark({Shape::kLabel, ToString(point), "", Decoded(node.label)});
      } else {
        builder_.AddComment(Decoded(node.label));
      }
    }
    if ((node.flags & kMarked) != 0) AddTag(*builder_.note().mutable_tags(), kFlagTag, "marked");
    if ((node.flags & kStart) != 0) AddTag(*builder_.note().mutable_tags(), kFlagTag, "start");
  }

  Entry& entry_;
  Builder builder_;
  CharsetDecoder decoder_;
};

}  // namespace

// The oldest files have no header, and begin with the centre.
bool Recognises(Source& source) {
  const std::string_view head = source.bytes().Peek(64);
  return head.starts_with(kMagic) ||
         (head.starts_with('\x78') && EndsWithIgnoringCase(source.name(), ".lib") &&
          Contains(head, std::string_view("\0", 1)));
}

void Read(Source& source) {
  std::string_view bytes = source.bytes().Peek(limits::kGameBytes + 1);
  if (bytes.size() > limits::kGameBytes) return source.Report(Code::kLimit, GameTooLong());
  if (bytes.starts_with(kMagic) && bytes.size() < kHeaderSize) return source.ReportCutOff();
  if (bytes.starts_with(kMagic)) bytes.remove_prefix(kHeaderSize);
  source.AddGame([nodes = std::string(bytes), encoding = source.options().encoding](Entry& entry) {
    TreeReader(encoding, entry).Read(nodes);
  });
}

}  // namespace bokgi::renlib
