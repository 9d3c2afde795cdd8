#include "records/record/bounds.h"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/io/coded_stream.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "bokgi/record.h"
#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/numbers.h"

namespace bokgi {
namespace {

// Counts the strings and messages in protobuf's wire format. Malformed bytes end the count.
// NOLINTNEXTLINE(misc-no-recursion): no message of the schema contains itself.
std::size_t CountFields(std::string_view bytes, const google::protobuf::Descriptor* message) {
  google::protobuf::io::CodedInputStream input(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                               static_cast<int>(bytes.size()));
  std::size_t count = 0;
  for (std::uint32_t tag = 0; (tag = input.ReadTag()) != 0;) {
    const std::uint32_t wire_type = tag & 7U;
    const auto* field = message->FindFieldByNumber(static_cast<int>(tag >> 3U));
    count += wire_type >= 2 || field == nullptr ? 1 : 0;
    std::uint64_t value = 0;
    if ((wire_type == 0 || wire_type == 2) && !input.ReadVarint64(&value)) break;
    const std::string_view content =
        bytes.substr(input.CurrentPosition(), wire_type == 2 ? value : 0);
    if (field != nullptr && field->message_type() != nullptr)
      count += CountFields(content, field->message_type());
    constexpr std::array kFixedSizes = {0, 8, 0, 0, 0, 4, 0, 0};
    if (!input.Skip(kFixedSizes[wire_type] + static_cast<int>(content.size()))) break;
  }
  return count;
}

void RequireShallow(const Record& record) {
  std::vector<int> depths = {0};
  for (const v1::Variation& line : record.variations()) {
    depths.push_back(line.parent() < depths.size() ? depths[line.parent()] + 1 : 0);
    if (depths.back() <= limits::kVariationDepth) continue;
    throw OverLimit(Say("variations are nested more than {} deep",
                        "변화가 {}겹을 넘게 겹쳐 있습니다", WithCommas(limits::kVariationDepth)));
  }
}

}  // namespace

void RequireFewParts(std::size_t parts) {
  if (parts <= limits::kGameParts) return;
  throw OverLimit(Say("a game has at most {} moves, variations and marks in all",
                      "한 대국의 수와 변화, 표시는 모두 합해 {}개까지입니다",
                      WithCommas(limits::kGameParts)));
}

void RequireShort(List list, std::size_t items) {
  if (items <= limits::kListItems) return;
  const std::array names = {Say("keys or tags in one place", "한곳에 적은 항목이나 태그"),
                            Say("stones in the setup", "처음 배치의 돌"),
                            Say("unreadable words in one game", "한 대국 안의 읽을 수 없는 말"),
                            Say("values in one node", "한 노드의 값"),
                            Say("cells in one row", "한 행의 칸"),
                            Say("rows for one match", "한 경기의 행")};
  throw OverLimit(Say("there are more than {0} {1}", "{0}개를 넘습니다: {1}",
                      WithCommas(limits::kListItems), names.at(static_cast<std::size_t>(list))));
}

void RequireWithinLimits(const Record& record) {
  std::size_t parts = record.moves_size();
  for (const v1::Variation& line : record.variations()) parts += 1 + line.moves_size();
  RequireFewParts(parts);
  if (record.variations_size() > limits::kVariationDepth) RequireShallow(record);
}

bool ParseRecord(std::string_view bytes, Record& record) {
  // A part takes up to three fields, as a mark does with its place and its text.
  if (bytes.size() > limits::kGameParts)
    RequireFewParts(CountFields(bytes, Record::descriptor()) / 3);
  return record.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
}

}  // namespace bokgi
