// The commands that the manual and the help show are run as they stand.

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/strings.h"
#include "tests/support/program.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

// Those that go on until they are stopped have the browser's tests.
std::string WithoutServers(std::string_view script) {
  std::string kept;
  while (!script.empty()) {
    const std::string_view line = TakeUntil(script, '\n');
    if (!Trim(line).starts_with("bokgi play")) kept.append(line).append("\n");
  }
  return kept;
}

// Blocks marked `sh` use the program. Those that build or install it are marked `bash`.
std::string CommandsIn(const fs::path& page) {
  const std::string text = ReadFile(page);
  std::string script;
  bool is_inside = false;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = TakeUntil(rest, '\n');
    is_inside &= line != "```";
    if (is_inside) script.append(line).append("\n");
    is_inside |= line == "```sh";
  }
  return script;
}

TEST_F(Program, TheManualsCommandsWork) {
  std::vector<fs::path> pages = {SourcePath("README.md"), SourcePath("README.ko.md")};
  for (const fs::directory_entry& page : fs::directory_iterator(SourcePath("docs"))) {
    // The gallery has a test of its own, which also compares the pictures.
    if (page.path().extension() == ".md" && page.path().stem() != "gallery")
      pages.push_back(page.path());
  }
  std::size_t length = 0;
  for (const fs::path& page : pages) {
    const std::string script = WithoutServers(CommandsIn(page));
    Output("set -e; rm -f *.bokgi;\n" + script);
    length += script.size();
  }
  EXPECT_GT(length, 1000U);
}

TEST_F(Program, EveryCommandHasExamplesThatWork) {
  const std::string commands =
      Output("bokgi --help | sed -n '/^Commands/,$s/^  \\([a-z][a-z]*\\)  .*/\\1/p'");
  EXPECT_EQ(Words(commands).size(), 17U);
  Output("bokgi selfplay --game othello --games 10 -o games.bokgi");
  for (const std::string_view command : Words(commands)) {
    const std::string examples = Output(fmt::format(
        "bokgi {0} --help | grep '^ *\\(echo .*\\)\\?bokgi {0}' | grep -v OPTIONS", command));
    Output("set -e\n" + WithoutServers(examples));
  }
}

}  // namespace

}  // namespace bokgi::test
