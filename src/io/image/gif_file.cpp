#include "io/image/gif_file.hpp"

#include <gif_lib.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <new>
#include <utility>

namespace mirrorlab {
namespace {

/// The transparent colour index: such a pixel keeps its colour from the frame before.
constexpr GifPixelType unchanged = 255;
constexpr int bitsPerIndex = 8;

/// One frame of the GIF: a palette, and an index into it for each pixel.
struct Patch {
    std::array<GifColorType, 256> colors{};
    std::vector<GifPixelType> indices;
};

/// With so few colours, a gradient shows bands. Ordered dithering hides them by shifting pixels in a fixed 2x2 pattern.
/// Random noise would hide them too, but it flickers and compresses badly.
Pixel dithered(Pixel pixel, int x, int y) {
    constexpr std::array shifts{-3, 1, 3, -1};
    const int shift = shifts[static_cast<std::size_t>(y % 2 * 2 + x % 2)];
    const auto shifted = [shift](int level) { return static_cast<std::uint8_t>(std::clamp(level + shift, 0, 255)); };
    return {shifted(pixel.r), shifted(pixel.g), shifted(pixel.b)};
}

/// Encodes the pixels in which `picture` differs from `shown`, and brings `shown` and the palette up to date.
Patch patchOf(const Image& picture, Image& shown, Palette& palette) {
    // Both are squared distances between colours.
    constexpr int unnoticed = 3 * 3 * 3;        // 3 levels in each channel
    constexpr int oneStrayPixel = 3 * 80 * 80;  // 80 levels in each channel
    const auto changes = [&](std::size_t i) {
        const bool wasNeverWritten = shown.pixels[i].a == 0;
        return wasNeverWritten || squaredDistance(picture.pixels[i], shown.pixels[i]) > unnoticed;
    };
    std::vector<Pixel> changed;
    for (std::size_t i = 0; i < picture.pixels.size(); ++i)
        if (changes(i)) changed.push_back(picture.pixels[i]);

    // With a new palette in each frame, whatever moves would leave a trail in slightly different colours. So the old
    // palette stays until a new one is clearly better.
    Palette fresh(picture.pixels, unchanged);
    const double tolerableError = 1.3 * fresh.errorOver(changed) + oneStrayPixel;
    if (palette.errorOver(changed) > tolerableError) palette = std::move(fresh);

    Patch patch{{}, std::vector(picture.pixels.size(), unchanged)};
    for (std::size_t i = 0; i < palette.colors().size(); ++i) {
        const Pixel color = palette.colors()[i];
        patch.colors[i] = {color.r, color.g, color.b};
    }
    std::size_t i = 0;
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x, ++i) {
            if (!changes(i)) continue;
            shown.pixels[i] = picture.pixels[i];
            patch.indices[i] = palette.nearestTo(dithered(picture.pixels[i], x, y));
        }
    return patch;
}

}  // namespace

GifWriter::GifWriter(fs::path path, int width, int height) : GifWriter(width, height) {
    draft_.emplace(std::move(path));
}

GifWriter::GifWriter(int width, int height) : shown_(width, height) {
    for (Pixel& pixel : shown_.pixels) pixel.a = 0;
    const auto take = [](GifFileType* gif, const GifByteType* bytes, int count) {
        static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
        return count;
    };
    gif_ = EGifOpen(&bytes_, take, nullptr);
    if (gif_ == nullptr) throw std::bad_alloc();
    EGifSetGifVersion(gif_, true);
    EGifPutScreenDesc(gif_, width, height, bitsPerIndex, 0, nullptr);

    // A GIF plays only once, unless it has this extension with a loop count of 0.
    constexpr std::string_view loops = "NETSCAPE2.0";
    constexpr std::string_view forEver{"\1\0\0", 3};
    EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE);
    for (const std::string_view block : {loops, forEver})
        EGifPutExtensionBlock(gif_, static_cast<int>(block.size()), block.data());
    EGifPutExtensionTrailer(gif_);
}

GifWriter::~GifWriter() { EGifCloseFile(gif_, nullptr); }

void GifWriter::check(int status) {
    if (status != GIF_OK)
        throw std::runtime_error(std::string("cannot encode the GIF: ") + GifErrorString(gif_->Error));
}

void GifWriter::add(const Image& picture, double secondsShown) {
    if (picture.width != shown_.width || picture.height != shown_.height) {
        add(resized(picture, shown_.width, shown_.height), secondsShown);
        return;
    }
    Patch patch = patchOf(picture, shown_, palette_);

    // A delay is in whole hundredths of a second. It is taken from the total time, so that rounding does not add up.
    constexpr long shortestDelay = 2;
    constexpr long longestDelay = 65'535;
    seconds_ += secondsShown;
    const long delay = std::clamp(std::lround(seconds_ * 100) - hundredths_, shortestDelay, longestDelay);
    hundredths_ += delay;
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(delay), unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, static_cast<int>(extension.size()), extension.data()));

    const ColorMapObject colors{static_cast<int>(patch.colors.size()), bitsPerIndex, false, patch.colors.data()};
    check(EGifPutImageDesc(gif_, 0, 0, picture.width, picture.height, false, &colors));
    check(EGifPutLine(gif_, patch.indices.data(), static_cast<int>(patch.indices.size())));
    if (!draft_) return;
    draft_->write(bytes_);
    bytes_.clear();
}

void GifWriter::finish() {
    draft_->write(finishInMemory());
    draft_->finish();
}

std::string GifWriter::finishInMemory() {
    EGifCloseFile(gif_, nullptr);
    gif_ = nullptr;
    return std::move(bytes_);
}

}  // namespace mirrorlab
