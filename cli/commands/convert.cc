#include "bokgi/convert.h"

#include "cli/command.h"
#include "cli/shared_options.h"

namespace bokgi::cli {
namespace {

class Converting final : public Command {
 public:
  void AddOptions(Options& options) override {
    output_.AddTo(options);
    options.Flag("--normalize",
                 {"Turn games to the standard orientation", "대국을 표준 방향으로 돌립니다"},
                 normalize_);
    input_.AddTo(options);
  }

  void Run(Console& console) override {
    OutputFiles outputs(output_.force());
    const Converted converted =
        Convert(input_.For(console), output_.path(), {output_.For(console), normalize_}, outputs);
    outputs.Commit();
    console.NoteSkipped(converted.read);
    console.NoteWritten(converted.written, output_.path());
  }

 private:
  InputOptions input_;
  OutputOptions output_;
  bool normalize_ = false;
};

}  // namespace

CommandInfo ConvertCommand() {
  return {"convert",
          {"Convert, select and merge records", "기보의 형식을 바꾸고, 고르고, 합칩니다"},
          "  bokgi convert samples/records -o all.bokgi\n"
          "  bokgi convert all.bokgi --game othello --player Sample -o some.pgn\n"
          "  bokgi convert all.bokgi --game omok --unique --normalize -o \"games/{index}.sgf\"",
          std::make_unique<Converting>()};
}

}  // namespace bokgi::cli
