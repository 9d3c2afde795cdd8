// libFuzzer's way in. $BOKGI_TARGET names what is fuzzed; without it, the names are listed.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>

#include "tests/fuzz/targets.h"

namespace {

const char* Target() { return std::getenv("BOKGI_TARGET"); }  // NOLINT(concurrency-mt-unsafe)

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  if (Target() != nullptr) return 0;
  for (const std::string_view name : bokgi::fuzz::Targets()) std::cout << name << '\n';
  std::exit(0);  // NOLINT(concurrency-mt-unsafe)
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string broken =
      bokgi::fuzz::Check(Target(), {reinterpret_cast<const char*>(data), size});
  if (broken.empty()) return 0;
  std::cerr << broken << '\n';
  std::abort();
}
