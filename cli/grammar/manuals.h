// The man page and the shell's completion, made from the grammar so that they cannot go stale.
#pragma once

#include <CLI/CLI.hpp>

#include <string>

namespace bokgi::cli {

std::string ManPageOf(const CLI::App& program);
std::string BashCompletionOf(const CLI::App& program);

}  // namespace bokgi::cli
