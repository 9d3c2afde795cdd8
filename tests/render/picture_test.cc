#include <gif_lib.h>
#include <png.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <regex>
#include <set>

#include "bokgi/render.h"
#include "core/base/strings.h"
#include "render/figure/figure.h"
#include "render/output/encoders.h"
#include "render/paint/typesetter.h"
#include "tests/support/program.h"

namespace bokgi::test {
namespace {

struct Pixels {
  unsigned width = 0;
  unsigned height = 0;
  std::vector<unsigned char> rgb{};
};

Pixels DecodePng(const std::string& bytes) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0) return {};
  image.format = PNG_FORMAT_RGB;
  Pixels pixels{image.width, image.height};
  pixels.rgb.resize(std::size_t{3} * image.width * image.height);
  png_image_finish_read(&image, nullptr, pixels.rgb.data(), 0, nullptr);
  return pixels;
}

// Whether a value of `a` is far from all those that `b` has within a pixel of it.
bool StandsOut(const Pixels& a, const Pixels& b, std::size_t at) {
  constexpr int kSmoothing = 48;
  const std::ptrdiff_t row = std::ptrdiff_t{3} * a.width;
  int least = 255;
  int most = 0;
  for (const std::ptrdiff_t down : {-row, std::ptrdiff_t{0}, row}) {
    for (const int across : {-3, 0, 3}) {
      const std::size_t near = at + down + across;
      if (near >= b.rgb.size()) continue;
      least = std::min<int>(least, b.rgb[near]);
      most = std::max<int>(most, b.rgb[near]);
    }
  }
  return a.rgb[at] < least - kSmoothing || a.rgb[at] > most + kSmoothing;
}

// Cairo 1.16 sets letters on whole pixels and 1.18 between them, which is not to count.
double ShareThatDiffers(const Pixels& a, const Pixels& b) {
  if (a.rgb.empty() || a.width != b.width || a.height != b.height) return 1;
  double differing = 0;
  for (std::size_t i = 0; i < a.rgb.size(); ++i)
    differing += StandsOut(a, b, i) || StandsOut(b, a, i) ? 1 : 0;
  return differing / static_cast<double>(a.rgb.size());
}

Picture DrawGame(std::string_view game, PictureFormat format, const FigureOptions& figure = {},
                 const PictureOptions& options = {}) {
  return Draw(std::vector{MakeFigure(GameIn(game), figure)}, format, options);
}

constexpr std::string_view kOpening = "game: othello\nf5 d6";
constexpr double kTolerance = 0.001;

TEST_F(Program, AWatchedShotMovesByItsLogOrSaysThatItCannot) {
  scratch.Write("log.jsonl", ReadFile(SourcePath("samples/shot-logs/league.jsonl")));
  EXPECT_THAT(Output("bokgi replay log.jsonl --index 5 --json --paths"),
              HasSubstr(R"("paths":{},"contacts":[],"reconstruction":{)"));
  EXPECT_THAT(Output("bokgi replay log.jsonl --index 5 --json"), Not(HasSubstr("reconstruction")));
  Output("bokgi render log.jsonl --index 5 --step 3 -o a.svg");
  EXPECT_THAT(ReadFile(scratch / "a.svg"), HasSubstr("Motion reconstructed"));
  // That shot is forged.
  EXPECT_THAT(Shell("bokgi render log.jsonl --index 3 --step 3 --width 200 -o a.gif").err,
              HasSubstr("nothing moves in 1 shot"));
}

// The gallery's pictures are pinned from this program's own output, and were looked at.
TEST_F(Program, EachCommandOfTheGalleryDrawsItsPicture) {
  const std::string gallery = ReadFile(SourcePath("docs/gallery.md"));
  const std::regex command(R"(```sh\n(bokgi render [^`]* -o ([\w-]+\.png))\n```)");
  int pictures = 0;
  for (std::sregex_iterator it(gallery.begin(), gallery.end(), command), end; it != end; ++it) {
    Output(it->str(1));
    const Pixels pinned = DecodePng(ReadFile(SourcePath("docs/pictures") / it->str(2)));
    EXPECT_LT(ShareThatDiffers(DecodePng(ReadFile(scratch / it->str(2))), pinned), kTolerance)
        << it->str(1);
    ++pictures;
  }
  EXPECT_GE(pictures, 10);
}

TEST(Picture, OneStoneMoreIsBeyondTheTolerance) {
  EXPECT_GT(ShareThatDiffers(DecodePng(DrawGame("game: omok\nh8 i9", PictureFormat::kPng).bytes),
                             DecodePng(DrawGame("game: omok\nh8 j9", PictureFormat::kPng).bytes)),
            kTolerance);
}

TEST(Picture, HasTheSameBytesWhateverWasDrawnBefore) {
  for (const auto format : {PictureFormat::kPng, PictureFormat::kSvg, PictureFormat::kPdf}) {
    const std::string first = DrawGame(kOpening, format, {.caption = "첫 수"}).bytes;
    DrawGame("game: omok\nh8", format, {.numbers = true});
    EXPECT_TRUE(first == DrawGame(kOpening, format, {.caption = "첫 수"}).bytes)
        << "format " << static_cast<int>(format);
  }
}

TEST(SlowPicture, APngHasTheSameBytesWhereverItsMemoryLies) {
  // A row whose first pixels come again and again, each time in other company.
  output::Raster raster{.width = 128, .height = 1};
  for (std::uint32_t x = 0; std::cmp_less(x, raster.width); ++x)
    raster.pixels.push_back(x % 8 < 4 ? 0x102030 + x % 8 : x * 0x010305);
  // Memory that is held moves what comes after it.
  using Gap = std::array<char, 1U << 16U>;
  std::vector<std::unique_ptr<Gap>> gaps;
  std::set<std::string> files;
  while (gaps.size() < 8192) {
    gaps.push_back(std::make_unique_for_overwrite<Gap>());
    files.insert(output::EncodePng(raster));
  }
  EXPECT_EQ(files.size(), 1U);
}

TEST(Picture, APngOfAFewPixelsIsWhole) {
  for (int width = 1; width < 12; ++width) {
    const auto count = static_cast<std::size_t>(width);
    const output::Raster raster{width, 1, std::vector<std::uint32_t>(count, 0x404040)};
    EXPECT_EQ(DecodePng(output::EncodePng(raster)).rgb,
              std::vector<unsigned char>(3 * count, 0x40));
  }
}

TEST(Picture, TwoSvgsShareNoId) {
  const std::string one = DrawGame(kOpening, PictureFormat::kSvg).bytes;
  const std::string other = DrawGame("game: othello\nc4", PictureFormat::kSvg).bytes;
  const std::regex id(" id=\"[^\"]+\"");
  ASSERT_TRUE(std::regex_search(one, id));
  for (std::sregex_iterator it(one.begin(), one.end(), id), end; it != end; ++it)
    EXPECT_FALSE(Contains(other, it->str())) << it->str();
}

TEST(Picture, AnSvgSaysWhatItShowsAndKeepsMarkupAsText) {
  const std::string svg = DrawGame(kOpening, PictureFormat::kSvg, {.caption = "<b>&</b>"}).bytes;
  EXPECT_THAT(svg, HasSubstr("<title>&lt;b&gt;&amp;&lt;/b&gt;</title>"));
  EXPECT_THAT(svg, HasSubstr("<desc>Othello, after move 2."));
}

TEST(Picture, ALongKoreanCaptionWraps) {
  std::string caption = "흑이 둔다";
  const int short_height = DrawGame(kOpening, PictureFormat::kPng, {.caption = caption}).height;
  for (int i = 0; i < 60; ++i) caption += "가";
  EXPECT_GT(DrawGame(kOpening, PictureFormat::kPng, {.caption = caption}).height, short_height);
}

TEST(Picture, ALongKoreanNameMovesToTheNextLineWhole) {
  const paint::Span text = {"우승자 가나다라마바사아자차카타"};
  const std::vector<paint::TextLine> lines =
      paint::Typesetter().SetParagraph({&text, 1}, {.size = 10, .wrap_width = 130});
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_LT(lines[0].width, 40);
}

TEST(Picture, AMissingGlyphIsNamed) {
  EXPECT_THAT(DrawGame(kOpening, PictureFormat::kPng, {.caption = "떡"}).warnings, IsEmpty());
  const Picture picture = DrawGame(kOpening, PictureFormat::kPng, {.caption = "\U0010FF00"});
  ASSERT_EQ(picture.warnings.size(), 1U);
  EXPECT_THAT(picture.warnings[0].english, HasSubstr("U+10FF00"));
  EXPECT_THAT(picture.warnings[0].english, HasSubstr("fonts-"));
}

TEST(Picture, ThePrintThemeHasNoColour) {
  const Pixels pixels = DecodePng(DrawGame("game: alkkagi\nb6 pull 0,-5", PictureFormat::kPng,
                                           {.legal = true}, {.theme = Theme::kPrint})
                                      .bytes);
  ASSERT_FALSE(pixels.rgb.empty());
  for (std::size_t i = 0; i < pixels.rgb.size(); i += 3)
    ASSERT_TRUE(pixels.rgb[i] == pixels.rgb[i + 1] && pixels.rgb[i] == pixels.rgb[i + 2]);
}

TEST(Picture, AbsurdSizesAreRefused) {
  for (const int width : {-1, 5, 1'000'000})
    EXPECT_THROW(DrawGame(kOpening, PictureFormat::kPng, {}, {.width = width}), Error);
}

int FramesIn(const fs::path& path) {
  GifFileType* gif = DGifOpenFileName(path.c_str(), nullptr);
  const int frames = gif != nullptr && DGifSlurp(gif) == GIF_OK ? gif->ImageCount : 0;
  DGifCloseFile(gif, nullptr);
  return frames;
}

TEST(Picture, DiscsFlipInAGifEvenWhereMovesAreNumbered) {
  const FigureOptions no_move_numbered = {.step = 2, .numbers = true, .numbers_to = 0};
  EXPECT_EQ(Animate(GameIn("f5 d6"), no_move_numbered, {.width = 200}).bytes,
            Animate(GameIn("f5 d6"), {}, {.width = 200}).bytes);
}

TEST(Picture, AGifHasAFrameForEachMoveAndManyForAShot) {
  const Scratch scratch;
  Render(GameIn(kOpening), scratch / "game.gif", {}, {.width = 200});
  EXPECT_EQ(FramesIn(scratch / "game.gif"), 3);
  Render(GameIn("game: alkkagi\nb6 pull 0,-2"), scratch / "shot.gif", {.step = 1}, {.width = 200});
  EXPECT_GT(FramesIn(scratch / "shot.gif"), 20);
}

TEST_F(Program, AGifIsOfARangeOrOfAWholeMatchAtAChosenSpeed) {
  Output("bokgi render samples/records/othello.txt --step 10..14 --width 200 -o range.gif");
  EXPECT_EQ(FramesIn(scratch / "range.gif"), 5);
  scratch.Write("match.txt", "game: alkkagi\nb6 pull 0,-2\nw1 pull 0,2");
  Output(
      "bokgi render match.txt --width 200 -o all.gif; bokgi render match.txt --width 200 --step 1 "
      "-o one.gif; bokgi render match.txt --width 200 --speed 2 -o fast.gif");
  EXPECT_GT(FramesIn(scratch / "all.gif"), 1.5 * FramesIn(scratch / "one.gif"));
  EXPECT_LT(FramesIn(scratch / "fast.gif"), 0.7 * FramesIn(scratch / "all.gif"));
}

TEST(Picture, EachColourOfAMarkIsDistinctInPrint) {
  std::set<std::string> pictures;
  for (const char* colour : {"", "red", "blue", "green", "yellow"}) {
    for (const char* mark : {"highlight a1", "circle a1", "arrow a1 c1", "label a1 A"}) {
      const Record game = GameIn(fmt::format("game: othello\nc4 [{} {}]", colour, mark));
      const std::array panels = {Panel{game}};
      EXPECT_TRUE(
          pictures.insert(Draw(panels, PictureFormat::kPng, {.theme = Theme::kPrint}).bytes).second)
          << colour << ' ' << mark;
    }
  }
}

}  // namespace
}  // namespace bokgi::test
