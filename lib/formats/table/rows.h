// The one reader of tables: CSV and TSV in any dialect, and the first sheet of a workbook.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "formats/source.h"
#include "formats/table/columns.h"
#include "formats/tags.h"
#include "io/text_input.h"

namespace bokgi::table {

class RowReader {
 public:
  // In a workbook a row is one line, however many lines its cells have.
  RowReader(Source& source, char separator, bool counts_rows)
      : text_(source.text()), separator_(separator), counts_rows_(counts_rows) {}

  // The next row's text, with its cells in `cells`. Valid until the next call.
  std::optional<std::string_view> Next(Row& cells);
  // The same, but only if the row is plainly one of data: with no quote in it, two filled cells at
  // its front, and another first letter than `heading`'s. Else it takes nothing.
  std::optional<std::string_view> NextIfPlain(char heading);
  std::int64_t line() const { return line_; }
  // False if a quote in it is never closed.
  bool is_whole() const { return is_whole_; }
  char separator() const { return separator_; }

 private:
  std::optional<std::string_view> NextLine();
  void JoinQuotedLines(Row& cells);

  TextInput& text_;
  char separator_;
  bool counts_rows_;
  bool is_whole_ = true;
  std::int64_t line_ = 0;
  std::int64_t lines_read_ = 0;
  std::string row_;
  std::string held_line_;
  std::deque<std::string> put_back_;
};

struct Dialect {
  char separator = ',';
  Layout layout;
};

// From the first text of a file.
std::optional<Dialect> DialectOf(std::string_view head);

Message NoHeadings();
Message UnclosedQuote(std::string_view row);

void ReadGameRows(Source& source, RowReader& rows, const Layout& layout);
void ReadScoreSheet(Source& source, RowReader& rows, const Layout& layout);

bool RecognisesWorkbook(Source& source);
void ReadWorkbook(Source& source);
void ReadDelimited(Source& source);

}  // namespace bokgi::table
