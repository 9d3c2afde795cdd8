#include "formats/json_objects.h"

#include "core/base/limits.h"
#include "core/base/strings.h"

namespace bokgi {

void ObjectCutter::TakeLine(std::string_view line) {
  // A line that a crash cut short must not swallow the next.
  if (depth_ > 0 && line.starts_with("{\"")) EndObject();
  while (!line.empty()) {
    if (depth_ == 0) line = SkipToObject(line);
    const std::size_t length = Follow(line);
    json_ += line.substr(0, length);
    line.remove_prefix(length);
    if (depth_ == 0 && !json_.empty()) EndObject();
  }
  if (depth_ > 0) json_ += '\n';
  if (json_.size() > limits::kGameBytes) EndObject();
}

void ObjectCutter::Finish() {
  if (depth_ > 0 || is_in_array_) source_.ReportCutOff(source_.text().line());
}

std::string_view ObjectCutter::SkipToObject(std::string_view line) {
  for (line = Trim(line); !line.empty() && Contains("[],", line.substr(0, 1));
       line = Trim(line.substr(1)))
    is_in_array_ = line[0] == '[' || (is_in_array_ && line[0] == ',');
  line_ = source_.text().line();
  if (line.empty() || line.starts_with('{')) return line;
  source_.Report(Code::kSyntax, CannotRead(line, expected_), line_);
  return "";
}

// How much of the line belongs to the object. No string of JSON's goes on over a line end.
std::size_t ObjectCutter::Follow(std::string_view line) {
  bool is_in_string = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (is_in_string && line[at] == '\\') {
      ++at;
    } else if (line[at] == '"') {
      is_in_string = !is_in_string;
    } else if (!is_in_string && line[at] == '{') {
      ++depth_;
    } else if (!is_in_string && line[at] == '}' && --depth_ == 0) {
      return at + 1;
    }
  }
  return line.size();
}

void ObjectCutter::EndObject() {
  on_object_(std::exchange(json_, {}), line_);
  depth_ = 0;
}

}  // namespace bokgi
