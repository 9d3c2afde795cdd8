// Running the built program as a user would.
#pragma once

#include <sys/wait.h>

#include <cstdlib>

#include "tests/support/support.h"

namespace bokgi::test {

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};

class Program : public ::testing::Test {
 protected:
  // A shell command in the scratch folder, where `bokgi` is the program and `samples` is at hand.
  Ran Shell(std::string_view command) const {
    const Scratch streams;
    const std::string script = fmt::format(
        "cd '{0}'; ln -sfn '{1}' samples; export LC_ALL=C.UTF-8 PATH='{2}':\"$PATH\"\n({3}\n) "
        "</dev/null >'{4}/out' 2>'{4}/err'",
        scratch.path().string(), SourcePath("samples").string(),
        fs::path(BOKGI_PROGRAM).parent_path().string(), command, streams.path().string());
    const int status = std::system(script.c_str());  // NOLINT(cert-env33-c,concurrency-mt-unsafe)
    return {WEXITSTATUS(status), ReadFile(streams / "out"), ReadFile(streams / "err")};
  }

  // The standard output of a command that has to succeed.
  std::string Output(std::string_view command) const {
    const Ran ran = Shell(command);
    EXPECT_EQ(ran.status, 0) << command << '\n' << ran.out << ran.err;
    return ran.out;
  }

  Scratch scratch;
};

}  // namespace bokgi::test
