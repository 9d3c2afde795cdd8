#include "batch/read_options.h"

#include <string>

#include "bokgi/text.h"
#include "core/io/charset.h"

namespace bokgi {

void AddReadOptions(Options& options, ReadOptions& read) {
  AddGameOption(options,
                {"Only games of that kind, and what to assume",
                 "그 종목만 읽고, 종목이 적혀 있지 않으면 그 종목으로 봅니다"},
                read.game);
  options.Text("from",
               {"The format; by default detected", "읽을 형식. 적지 않으면 내용을 보고 알아냅니다"},
               read.format);
  AddAssumptions(options, read);
  options.Flag("rows-from-top",
               {"Bare Omok points count rows as Gomocup does",
                "오목 좌표의 줄을 Gomocup처럼 위에서부터 셉니다"},
               read.rows_from_top);
  options
      .Value("first-figure", Option::Type::kText,
             {"Whose figure comes first in a table's or a PGN file's 1-0",
              "표나 PGN의 1-0에서 먼저 적은 쪽: 흑, 백"},
             [&read](const std::string& side) { read.first_figure = SideNamed(side); })
      .Offering({"black", "white"});
}

Option& AddGameOption(Options& options, const Message& help, std::optional<Game>& game) {
  const auto set = [&game](const std::string& name) { game = GameNamed(name); };
  return options.Value("game", Option::Type::kText, help, set)
      .Offering({"othello", "omok", "alkkagi"});
}

void AddAssumptions(Options& options, ReadOptions& read) {
  options
      .Value("rule", Option::Type::kText,
             {"Omok's rule set", "오목의 규칙: 렌주룰, 자유룰, 표준룰, 일반룰"},
             [&read](const std::string& name) { read.rule = RuleNamed(name); })
      .Offering({"renju", "freestyle", "exact-five", "korean"});
  options.Integer("size", {"Omok's board, from 5 to 26", "오목판의 크기(5줄부터 26줄까지)"}, 5, 26,
                  [&read](int size) { read.size = size; });
  options.Value("encoding", Option::Type::kText,
                {"Of text that is not UTF-8: cp949, gbk, shift_jis, ...",
                 "UTF-8이 아닌 글의 인코딩: cp949, gbk, shift_jis 등"},
                [&read](const std::string& label) {
                  if (!label.empty()) RequireCharset(label);
                  read.encoding = label;
                });
}

}  // namespace bokgi
