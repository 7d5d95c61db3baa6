#include "tests/support/gif.hpp"

#include <gif_lib.h>

namespace mirrorlab {

Gif readGif(const fs::path& file) {
    const std::shared_ptr<GifFileType> source(DGifOpenFileName(file.c_str(), nullptr),
                                              [](GifFileType* open) { DGifCloseFile(open, nullptr); });
    if (!source || DGifSlurp(source.get()) != GIF_OK) throw std::runtime_error("not a GIF");
    Gif gif{.frames = {}, .loops = readFile(file, 1U << 30U).find("NETSCAPE2.0") != std::string::npos};
    Image shown(source->SWidth, source->SHeight);
    for (int frame = 0; frame < source->ImageCount; ++frame) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(source.get(), frame, &control);
        const SavedImage& saved = source->SavedImages[frame];
        for (std::size_t i = 0; i < shown.pixels.size(); ++i) {
            const GifColorType color = saved.ImageDesc.ColorMap->Colors[saved.RasterBits[i]];
            if (saved.RasterBits[i] != control.TransparentColor) shown.pixels[i] = {color.Red, color.Green, color.Blue};
        }
        gif.frames.push_back(shown);
        gif.hundredths += control.DelayTime;
    }
    return gif;
}

}  // namespace mirrorlab
