// RenLib's .pos: a count, then a byte for each move on 15 lines, with rows from the top.
#include "core/base/little_endian.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/charset.h"
#include "formats/assumptions.h"
#include "formats/features.h"
#include "formats/format.h"
#include "formats/move_tree.h"
#include "formats/source.h"
#include "formats/transcript/move_text.h"
#include "records/record/builder.h"
#include "records/record/entry.h"
#include "records/referee/verdict.h"

namespace bokgi {
namespace pos {
namespace {

constexpr int kSize = 15;
constexpr char kPass = '\xf0';

// There is no magic number, so the length has to fit, and text that happens to is left alone.
bool Recognises(Source& source) {
  const std::string_view bytes = source.bytes().Peek(257);
  if (EndsWithIgnoringCase(source.name(), ".pos") && !bytes.empty() && !IsUtf8(bytes))
    return bytes.size() <= 256;
  if (bytes.size() < 2 || bytes.size() != LoadLittleEndian(bytes, 0, 1) + std::size_t{1})
    return false;
  const auto is_plain = [](char c) { return c >= ' ' || IsSpace(c); };
  return EndsWithIgnoringCase(source.name(), ".pos")
             ? CountBarePoints(bytes) == 0
             : !is_plain(bytes[0]) && (IsAscii(bytes[0]) || !IsUtf8(bytes));
}

void Read(Source& source) {
  const std::string bytes(source.bytes().Peek(257));
  if (bytes.empty()) return;
  const std::size_t count = LoadLittleEndian(bytes, 0, 1);
  if (bytes.size() <= count) return source.ReportCutOff();
  if (bytes.size() > count + 1) {
    source.Report(Code::kDropped,
                  Say("the file goes on after its {} moves, and the rest is left out",
                      "{}수 뒤에도 파일이 이어지는데 그 부분은 읽지 않았습니다", count));
  }
  source.AddGame([moves = bytes.substr(1, count)](Entry& entry) {
    AssumeStudyFile(kSize, entry.record);
    Builder builder(entry);
    for (const char byte : moves) {
      const int index = static_cast<unsigned char>(byte);
      if (byte == kPass) {
        builder.Add(v1::ACTION_PASS);
      } else {
        builder.Add(Point{index % kSize + 1, kSize - index / kSize});
      }
    }
  });
}

class PosWriter final : public Writer {
 public:
  using Writer::Writer;

  Features Encode(const Record& record, const Verdict& verdict, std::string& out) const override {
    const std::vector<MoveNode> line = MainLineOf(record);
    if (HasPointBeyond(record, kSize) || line.size() > 255) return {Feature::kWholeGame};
    out += static_cast<char>(line.size());
    for (const MoveNode& node : line)
      out += node.kind == MoveNode::Kind::kPass
                 ? kPass
                 : static_cast<char>((kSize - node.point.row) * kSize + node.point.column - 1);
    return LostOnFifteenLines(record, verdict);
  }

  Features Append(std::string_view game) override {
    if (std::exchange(has_game_, true)) return {Feature::kWholeGame};
    file().Write(game);
    return {};
  }

 private:
  bool has_game_ = false;
};

}  // namespace

}  // namespace pos

const Format kPosFormat = {
    .name = "pos",
    .extensions = "pos",
    .is_text = false,
    .recognise = pos::Recognises,
    .read = pos::Read,
    .make_writer = MakeWriter<pos::PosWriter>,
    .only_game = Game::kOmok,
    .keeps = {Feature::kPasses},
};

}  // namespace bokgi
