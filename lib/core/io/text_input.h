// Text as it is really saved, as lines of UTF-8: any encoding, any line ends.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "bokgi/problem.h"
#include "core/io/input.h"

namespace bokgi {

// Settles the encoding of one file's text, a stretch at a time. It goes by the user's word, then
// the file's own label if the bytes fit it, then valid UTF-8, then a guess.
class CharsetDecoder {
 public:
  // `chosen` is the user's, or empty.
  explicit CharsetDecoder(std::string chosen)
      : charset_(std::move(chosen)), is_certain_(!charset_.empty()) {}

  // Settles the encoding from a sample, where the stretches will be too short to tell.
  void Study(std::string_view bytes);
  std::string Decode(std::string_view bytes);

  // A warning, once, if something was guessed or could not be decoded.
  std::optional<Message> TakeWarning() { return std::exchange(warning_, std::nullopt); }

 private:
  void Warn(Message message);

  std::string charset_;
  bool is_certain_;
  bool seen_utf8_ = false;
  bool has_warned_ = false;
  std::optional<Message> warning_;
};

class TextInput {
 public:
  // `encoding` is the user's, or empty. A byte order mark outranks the file's own label.
  TextInput(Input& input, const std::string& encoding);

  // Whether the input begins like text rather than like binary data.
  static bool IsText(Input& input);

  // The text that comes next, at least a line and usually many: for telling formats apart.
  std::string_view Ahead();

  // Without its line end. Valid until the next call.
  std::optional<std::string_view> NextLine();
  // Of the line last returned.
  std::int64_t line() const { return line_; }

  std::optional<Message> TakeWarning() { return decoder_.TakeWarning(); }
  bool ended_with_newline() const { return ended_with_newline_; }
  // Whether reading stopped at a line longer than limits::kGameBytes.
  bool overflowed() const { return overflowed_; }

 private:
  void Refill();
  std::size_t WholeLines(std::string_view bytes) const;

  Input& input_;
  std::string wide_;  // the UTF-16 that it is in, if any
  CharsetDecoder decoder_;
  std::string text_;
  std::string_view rest_;
  std::int64_t line_ = 0;
  bool overflowed_ = false;
  bool ended_with_newline_ = false;
};

}  // namespace bokgi
