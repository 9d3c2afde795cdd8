// What the command line says, as plain values. Only grammar/ knows CLI11.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace bokgi::cli {

struct CommonOptions {
  std::string language{};
  bool quiet = false;
  bool strict = false;
  bool json = false;
  int jobs = 0;
};

struct InputOptions {
  std::vector<std::string> paths{};
  std::optional<std::string> moves{};
  std::string from{};
  std::string game{};
  std::string rule{};
  std::optional<int> size{};
  std::string encoding{};
  std::string index{};
  std::string first_figure{};
  bool rows_from_top = false;
};

struct OutputOptions {
  std::string path{};
  std::string to{};
  std::string encoding{};
  bool rows_from_top = false;
  bool sgf_square_names = false;
};

struct SelectOptions {
  std::vector<std::string> players{};
  std::string black{};
  std::string white{};
  std::string event{};
  std::string date{};
  std::string since{};
  std::string until{};
  std::vector<std::string> results{};
  std::string length{};
  std::optional<bool> is_valid{};
  std::vector<std::string> calls{};
  std::string position{};
};

struct ConvertOptions {
  OutputOptions output{};
  SelectOptions select{};
  bool unique = false;
  bool normalize = false;
};

struct ReplayOptions {
  bool paths = false;
  bool brief = false;
  int variation = 0;
};

// One panel of a picture.
struct PanelOptions {
  std::string step{};
  int variation = 0;
  std::vector<std::string> captions{};
  bool coordinates = true;
  bool last_move = true;
  std::optional<bool> status{};
  bool legal = false;
  std::string preview{};
  bool numbers = false;
  std::string number_range{};
  std::optional<bool> forbidden{};
  bool forbidden_labels = false;
  bool threats = false;
  bool names = true;
  bool paths = true;
  bool pull = false;
  bool banner = true;
  bool inset = true;
  bool measures = false;
  std::vector<std::string> marks{};
  std::string crop{};
  int rotate = 0;
  bool mirror = false;
};

struct DrawingOptions {
  PanelOptions panel{};
  std::vector<std::string> panels{};  // each the options of one, on top of `panel`
  std::optional<int> width{};
  std::string theme{};
  int columns = 0;
};

struct RenderOptions {
  std::string output{};
  DrawingOptions drawing{};
};

struct TutorialOptions {
  std::string guide{};
  std::string output{};
  std::string format = "png";
  std::string encoding{};
  std::optional<int> width{};
  std::string theme{};
};

// The fence line of a block in a guide.
struct BlockOptions {
  InputOptions input{};
  DrawingOptions drawing{};
  std::string name{};
  bool continues = false;
  bool beside = false;
};

struct ScoreOptions {
  std::vector<std::string> outputs{};
  std::string to{};
  std::string games_csv{};
  std::string shots_csv{};
  std::string trust = "declared";
  std::string aliases{};
  std::string by{};
  bool unique = false;
  bool knockout = false;
  std::optional<std::string> tiebreak{};
  std::string brightwell = "6";
  std::string unplayed{};
  std::string rating{};
  std::string explain{};
};

struct AnalyzeOptions {
  std::vector<std::string> outputs{};
  std::string puzzles{};
  bool last = false;
  std::optional<int> empties{};
  std::int64_t work = 2000;
  double aim_error = 1.5;
  double power_error = 0.25;
};

struct SelfplayOptions {
  OutputOptions output{};
  std::string game{};
  std::int64_t games = 1;
  std::uint64_t seed = 1;
  int players = 2;
  std::vector<std::string> computers{};
  // Keys of the text notation, with their values.
  std::vector<std::pair<std::string, std::string>> settings{};
};

struct RecordOptions {
  std::string output{};
  bool resume = false;
  bool brief = false;
  bool paths = false;
};

struct PlayOptions {
  std::string output{};
  std::optional<int> port{};
};

struct RecoverOptions {
  std::string input{};
  OutputOptions output{};
};

// Reads more options, written as on a command line, on top of those given. Throws Error.
PanelOptions ParsePanelOptions(const std::string& text, PanelOptions options);
BlockOptions ParseBlockOptions(const std::string& text, BlockOptions options);

}  // namespace bokgi::cli
