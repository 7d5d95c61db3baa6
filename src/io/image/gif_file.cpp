#include "io/image/gif_file.hpp"

#include <gif_lib.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace mirrorlab {
namespace {

constexpr GifPixelType unchanged = 255;

struct Patch {
    std::array<GifColorType, 256> colors{};
    std::vector<GifPixelType> indices;
};

/// By a fixed pattern, which hides the steps of a gradient, and neither crawls nor spoils the compression as noise
/// would.
Pixel dithered(Pixel pixel, int x, int y) {
    constexpr std::array shifts{-3, 1, 3, -1};
    const int shift = shifts[static_cast<std::size_t>(y % 2 * 2 + x % 2)];
    const auto shifted = [shift](int level) { return static_cast<std::uint8_t>(std::clamp(level + shift, 0, 255)); };
    return {shifted(pixel.r), shifted(pixel.g), shifted(pixel.b)};
}

Patch patchOf(const Image& picture, Image& meant, Palette& palette) {
    constexpr int unnoticed = 3 * 3 * 3, oneStrayPixel = 3 * 80 * 80;
    const auto changes = [&](std::size_t i) {
        return meant.pixels[i].a == 0 || squaredDistance(picture.pixels[i], meant.pixels[i]) > unnoticed;
    };
    std::vector<Pixel> changed;
    for (std::size_t i = 0; i < picture.pixels.size(); ++i)
        if (changes(i)) changed.push_back(picture.pixels[i]);
    // The last palette stays while it will do, or whatever moves would leave a trail in slightly other colours.
    if (Palette fresh(picture.pixels, unchanged);
        palette.errorOver(changed) > 1.3 * fresh.errorOver(changed) + oneStrayPixel)
        palette = std::move(fresh);

    Patch patch{{}, std::vector(picture.pixels.size(), unchanged)};
    std::transform(palette.colors().begin(), palette.colors().end(), patch.colors.begin(), [](Pixel color) {
        return GifColorType{color.r, color.g, color.b};
    });
    std::size_t i = 0;
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x, ++i) {
            if (!changes(i)) continue;
            meant.pixels[i] = picture.pixels[i];
            patch.indices[i] = palette.nearestTo(dithered(picture.pixels[i], x, y));
        }
    return patch;
}

}  // namespace

GifWriter::GifWriter(fs::path path, int width, int height) : draft_(std::move(path)), shown_(width, height) {
    for (Pixel& pixel : shown_.pixels) pixel.a = 0;
    const auto take = [](GifFileType* gif, const GifByteType* bytes, int count) {
        static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
        return count;
    };
    gif_ = EGifOpen(&bytes_, take, nullptr);
    if (gif_ == nullptr) throw std::bad_alloc();
    constexpr std::string_view loops = "NETSCAPE2.0", forEver{"\1\0\0", 3};
    EGifSetGifVersion(gif_, true);
    EGifPutScreenDesc(gif_, width, height, 8, 0, nullptr);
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
    if (picture.width != shown_.width || picture.height != shown_.height)
        return add(resized(picture, shown_.width, shown_.height), secondsShown);
    Patch patch = patchOf(picture, shown_, palette_);

    seconds_ += secondsShown;
    const long delay = std::clamp(std::lround(seconds_ * 100) - hundredths_, 2L, 65'535L);
    hundredths_ += delay;
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(delay), unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, static_cast<int>(extension.size()), extension.data()));

    const ColorMapObject colors{static_cast<int>(patch.colors.size()), 8, false, patch.colors.data()};
    check(EGifPutImageDesc(gif_, 0, 0, picture.width, picture.height, false, &colors));
    check(EGifPutLine(gif_, patch.indices.data(), static_cast<int>(patch.indices.size())));
    draft_.write(std::exchange(bytes_, {}));
}

void GifWriter::finish() {
    EGifCloseFile(std::exchange(gif_, nullptr), nullptr);
    draft_.write(bytes_);
    draft_.finish();
}

}  // namespace mirrorlab
