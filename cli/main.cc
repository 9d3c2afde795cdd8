#include <cstdlib>
#include <exception>
#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/console.h"
#include "cli/grammar/command_line.h"
#include "io/descriptor.h"

int main(int argc, char** argv) {
  bokgi::ReserveStandardDescriptors();
#ifdef __GLIBC__
  // Blocks and pictures are a few megabytes each, and would be mapped and zeroed anew every time.
  mallopt(M_MMAP_THRESHOLD, 16 << 20);  // NOLINT(concurrency-mt-unsafe)
  mallopt(M_TRIM_THRESHOLD, 32 << 20);  // NOLINT(concurrency-mt-unsafe)
#endif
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
