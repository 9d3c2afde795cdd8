#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "core/base/message.h"
#include "render/output/encoders.h"

namespace bokgi::output {
namespace {

constexpr int kTransparent = 255;
constexpr std::uint32_t kRgbMask = 0xffffff;

int Channel(std::uint32_t rgb, unsigned channel) {
  return static_cast<int>(rgb >> (8 * channel) & 0xffU);
}

int SquaredDifference(std::uint32_t a, std::uint32_t b) {
  int sum = 0;
  for (unsigned c = 0; c < 3; ++c)
    sum += (Channel(a, c) - Channel(b, c)) * (Channel(a, c) - Channel(b, c));
  return sum;
}

// Takes, again and again, the colour that is worst served by those taken so far. Large flat areas
// thus get their exact colour, and so need no dithering.
std::vector<std::uint32_t> ChooseColours(std::span<const Raster> samples) {
  struct Candidate {
    std::uint32_t rgb;
    double weight;
    int miss = 1 << 20;
  };
  std::unordered_map<std::uint32_t, int> counts;
  for (const Raster& sample : samples) {
    for (const std::uint32_t pixel : sample.pixels) ++counts[pixel & kRgbMask];
  }
  std::vector<Candidate> candidates;
  candidates.reserve(counts.size());
  for (const auto& [rgb, count] : counts) candidates.push_back({rgb, std::pow(count, 0.7)});
  std::ranges::sort(candidates, {}, &Candidate::rgb);
  std::vector<std::uint32_t> colours;
  while (colours.size() < kTransparent) {
    colours.push_back(std::ranges::max(candidates, {}, [](const Candidate& it) {
                        return it.weight * it.miss;
                      }).rgb);
    for (Candidate& it : candidates)
      it.miss = std::min(it.miss, SquaredDifference(it.rgb, colours.back()));
  }
  return colours;
}

class GifWriter {
 public:
  GifWriter(std::span<const Raster> samples, std::string& out)
      : colours_(ChooseColours(samples)),
        width_(samples.front().width),
        height_(samples.front().height) {
    int error = 0;
    file_.reset(EGifOpen(&out, Append, &error));
    Check(file_ ? GIF_OK : GIF_ERROR);
    std::array<GifColorType, 256> table{};
    for (std::size_t i = 0; i < colours_.size(); ++i) {
      const auto byte = [&](unsigned channel) {
        return static_cast<GifByteType>(Channel(colours_[i], channel));
      };
      table[i] = {byte(2), byte(1), byte(0)};
    }
    const ColorMapObject map{static_cast<int>(table.size()), 8, false, table.data()};
    EGifSetGifVersion(file_.get(), true);
    Check(EGifPutScreenDesc(file_.get(), width_, height_, 8, 0, &map));
    constexpr std::array<GifByteType, 3> kLoopForever = {1, 0, 0};
    Check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    Check(EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0"));
    Check(EGifPutExtensionBlock(file_.get(), kLoopForever.size(), kLoopForever.data()));
    Check(EGifPutExtensionTrailer(file_.get()));
  }

  // Writes only the rectangle that changed, and within it only the pixels that did.
  void Add(Frame frame) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, frame.centiseconds, kTransparent};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    Check(
        EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    const auto [left, top, right, bottom] = Changed(frame.raster);
    Check(EGifPutImageDesc(file_.get(), left, top, right - left + 1, bottom - top + 1, false,
                           nullptr));
    std::vector<GifPixelType> row;
    for (int y = top; y <= bottom; ++y) {
      row.clear();
      for (int x = left; x <= right; ++x) {
        row.push_back(Differs(frame.raster, x, y) ? IndexOf(At(frame.raster, x, y)) : kTransparent);
      }
      Check(EGifPutLine(file_.get(), row.data(), static_cast<int>(row.size())));
    }
    shown_ = std::move(frame.raster);
  }

 private:
  struct Closer {
    void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
  };

  static int Append(GifFileType* file, const GifByteType* bytes, int length) {
    static_cast<std::string*>(file->UserData)->append(bytes, bytes + length);
    return length;
  }

  static void Check(int status) {
    if (status != GIF_OK) throw Error(Say("cannot make the GIF", "GIF를 만들 수 없습니다"));
  }

  static std::uint32_t At(const Raster& raster, int x, int y) {
    const int index = std::min(y, raster.height - 1) * raster.width + x;
    return raster.pixels[static_cast<std::size_t>(index)] & kRgbMask;
  }

  bool Differs(const Raster& raster, int x, int y) const {
    return shown_.pixels.empty() || At(raster, x, y) != At(shown_, x, y);
  }

  // Left, top, right and bottom. At least one pixel, as GIF requires.
  std::array<int, 4> Changed(const Raster& raster) const {
    std::array<int, 4> box = {width_, height_, 0, 0};
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
        if (Differs(raster, x, y))
          box = {std::min(box[0], x), std::min(box[1], y), std::max(box[2], x), y};
      }
    }
    return box[0] == width_ ? std::array<int, 4>{} : box;
  }

  GifPixelType IndexOf(std::uint32_t rgb) {
    const auto [entry, is_new] = indexes_.try_emplace(rgb);
    if (is_new) {
      const auto miss = [rgb](std::uint32_t colour) { return SquaredDifference(colour, rgb); };
      entry->second = static_cast<GifPixelType>(std::ranges::min_element(colours_, {}, miss) -
                                                colours_.begin());
    }
    return entry->second;
  }

  std::vector<std::uint32_t> colours_;
  std::unordered_map<std::uint32_t, GifPixelType> indexes_;
  int width_;
  int height_;
  Raster shown_;
  std::unique_ptr<GifFileType, Closer> file_;
};

}  // namespace

std::string EncodeGif(std::span<const Raster> samples, std::size_t frames,
                      const std::function<Frame(std::size_t)>& frame_at) {
  std::string bytes;
  {
    GifWriter writer(samples, bytes);
    for (std::size_t i = 0; i < frames; ++i) writer.Add(frame_at(i));
  }
  return bytes;
}

}  // namespace bokgi::output
