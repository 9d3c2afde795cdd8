#include <string_view>

#include "bokgi/sink.h"
#include "core/system/descriptor.h"

namespace bokgi {
namespace {

class StandardSink final : public Sink {
 public:
  explicit StandardSink(int descriptor) : descriptor_(descriptor) {}

  void Write(std::string_view bytes) override {
    if (!WriteAll(descriptor_, bytes)) throw CannotWrite("-");
  }

 private:
  int descriptor_;
};

}  // namespace

Sink& StandardOutput() {
  static StandardSink sink(kStandardOutput);
  return sink;
}

Sink& StandardError() {
  static StandardSink sink(kStandardError);
  return sink;
}

}  // namespace bokgi
