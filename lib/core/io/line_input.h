// Lines of text from a person or a program that waits for an answer to each. Unlike TextInput, it
// never reads ahead.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "bokgi/types.h"
#include "core/io/input.h"
#include "core/io/text_input.h"

namespace bokgi {

class LineInput {
 public:
  // `encoding` is the user's, or empty.
  LineInput(Input& input, const std::string& encoding);

  // As composed UTF-8, without its line end. Throws Error at a line that is too long.
  std::optional<std::string> Next();
  // Of the line last returned.
  std::int64_t line() const { return line_; }
  std::optional<Message> TakeWarning() { return decoder_.TakeWarning(); }

 private:
  Input& input_;
  CharsetDecoder decoder_;
  std::optional<TextInput> utf16_;  // only files come in it, so reading ahead does no harm
  std::int64_t line_ = 0;
  bool follows_return_ = false;
};

}  // namespace bokgi
