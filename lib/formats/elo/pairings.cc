#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "formats/elo/event.h"
#include "records/record/codes.h"

namespace bokgi::elo {
namespace {

using Tokens = std::span<const std::string_view>;

bool IsSign(std::string_view token) { return IsOneOf(token, "<|>|="); }

bool IsId(std::string_view token) {
  const std::string id = IdOf(token);
  return !id.empty() && id.find_first_not_of("0123456789?") == std::string::npos;
}

bool IsColour(std::string_view token) {
  return (token.size() == 1 && IsLetter(token[0])) || IsOneOf(token, "?|Black|White");
}

// Brackets only part the tokens, and a sign is one by itself.
std::vector<std::string_view> TokensOf(std::string_view text) {
  std::vector<std::string_view> tokens;
  while (!text.empty()) {
    const std::size_t end = text.find_first_of(" \t(),;<>=");
    if (end != 0 || IsSign(text.substr(0, 1)))
      tokens.push_back(text.substr(0, std::max<std::size_t>(end, 1)));
    text.remove_prefix(std::min(std::max<std::size_t>(end, 1), text.size()));
  }
  return tokens;
}

// "101 45 > 19 102 B" or "101 > 102". The letter is the colour of the first.
std::optional<Pairing> TakePairing(Tokens& tokens) {
  const std::size_t sign_at = tokens.size() > 1 && IsSign(tokens[1]) ? 1 : 2;
  std::size_t length = 2 * sign_at + 1;
  if (tokens.size() < length || !IsSign(tokens[sign_at]) || !IsId(tokens[0]) ||
      !IsId(tokens[length - 1]))
    return std::nullopt;
  Pairing pairing = {.ids = {IdOf(tokens[0]), IdOf(tokens[length - 1])}};
  if (sign_at == 2) {
    const auto first = ParseInteger<std::uint16_t>(tokens[1]);
    const auto second = ParseInteger<std::uint16_t>(tokens[3]);
    if (!first || !second) return std::nullopt;
    pairing.discs = {*first, *second};
  }
  int margin = (tokens[sign_at] == ">" ? 1 : 0) - (tokens[sign_at] == "<" ? 1 : 0);
  const bool has_colour = tokens.size() > length && IsColour(tokens[length]);
  if (has_colour && IsOneOf(tokens[length], "W|White")) {
    margin = -margin;
    std::swap(pairing.ids.black, pairing.ids.white);
    if (pairing.discs) std::swap(pairing.discs->black, pairing.discs->white);
  }
  pairing.winner = WinnerByMargin(margin);
  length += has_colour ? 1 : 0;
  tokens = tokens.subspan(length);
  return pairing;
}

}  // namespace

std::string IdOf(std::string_view text) {
  text = Trim(text);
  return std::string(text.substr(
      std::min(text.find_first_not_of("+0 "), std::max<std::size_t>(text.size(), 1) - 1)));
}

std::vector<Pairing> ReadPairings(std::string_view line) {
  std::string_view remark = line;
  const std::vector<std::string_view> all = TokensOf(TakeUntil(remark, '%'));
  Tokens tokens = all;
  std::vector<Pairing> pairings;
  while (std::optional<Pairing> pairing = TakePairing(tokens))
    pairings.push_back(std::move(*pairing));
  if (!tokens.empty())
    remark = line.substr(static_cast<std::size_t>(tokens[0].data() - line.data()));
  // Words may follow a game without a %, but a figure or a sign would be part of one.
  if (pairings.empty() || (!tokens.empty() && IsDigit(tokens[0][0])) ||
      std::ranges::any_of(tokens, IsSign)) {
    const bool begins_game = tokens.size() > 2 && std::ranges::any_of(tokens, IsSign);
    if (!pairings.empty() && !begins_game) pairings.pop_back();
    pairings.push_back({.unread = std::string(line)});
  } else {
    pairings.back().remark = Trim(remark);
  }
  return pairings;
}

}  // namespace bokgi::elo
