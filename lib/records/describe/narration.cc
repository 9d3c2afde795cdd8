#include "records/describe/narration.h"

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/describe.h"
#include "bokgi/record.h"
#include "bokgi/step.h"
#include "bokgi/types.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "records/record/codes.h"

namespace bokgi {
namespace {

Message Heading(const Record& record, std::int64_t number) {
  std::vector<Message> parts;
  if (const auto game = GameOf(record)) parts.push_back(Say("{}", "{}", *game));
  if (!record.black().empty() || !record.white().empty()) {
    const auto shown = [](const std::string& name) { return name.empty() ? "?" : name; };
    parts.push_back(Say("{} (Black) against {} (White)", "{}(흑) 대 {}(백)", shown(record.black()),
                        shown(record.white())));
  }
  if (!record.event().empty()) parts.push_back({record.event(), record.event()});
  if (!record.round().empty()) parts.push_back(Say("round {}", "{}라운드", record.round()));
  if (!record.date().empty()) parts.push_back({record.date(), record.date()});
  return Say("Game {}: {}", "{}번 대국: {}", number, parts);
}

}  // namespace

std::string NarrateHeading(const Record& record, std::int64_t number,
                           const NarrationOptions& options) {
  const std::string text = Printable(Heading(record, number).In(options.language));
  return (options.has_colour ? "\x1b[1m" + text + "\x1b[0m" : text) + "\n\n";
}

std::string NarrateStep(const Step& step, Language language) {
  std::string out = fmt::format("{:3}. {}\n", step.number, Commentary(step, language));
  for (std::string_view rest = step.comment; !rest.empty();)
    out += "     > " + Printable(TakeUntil(rest, '\n')) + '\n';
  return out;
}

}  // namespace bokgi
