#include <exception>
#include <iostream>
#include <new>

#include "cli/console.h"
#include "cli/grammar/command_line.h"
#include "cli/streams.h"

int main(int argc, char** argv) {
  bokgi::cli::ReserveStandardStreams();
  try {
    return bokgi::cli::RunCommandLine({argv + 1, argv + argc});
  } catch (const std::bad_alloc&) {
    std::cerr << "bokgi: out of memory (메모리가 부족합니다) [limit]\n";
    return bokgi::cli::kBadUsage;
  } catch (const std::exception& error) {
    std::cerr << "bokgi: " << error.what() << '\n';
    return bokgi::cli::kBadUsage;
  }
}
