#pragma once

#include <optional>

#include "io/files.hpp"
#include "io/image/palette.hpp"

struct GifFileType;

namespace mirrorlab {

/// Writes a looping GIF as its frames come, so memory does not grow with its length.
/// Each frame holds only the pixels that have changed.
class GifWriter {
public:
    /// A GIF counts time in hundredths of a second. Viewers slow down a frame that lasts only one, so two is the least.
    static constexpr double mostFramesPerSecond = 50;

    GifWriter(fs::path path, int width, int height);
    /// For a GIF that goes into no file of its own.
    GifWriter(int width, int height);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    /// Adds a frame. A picture of another size is scaled to fit.
    void add(const Image& picture, double secondsShown);
    /// Completes the file. If this is never called, no file is left behind.
    void finish();
    /// Gives the bytes that have gone into no file.
    std::string finishInMemory();

private:
    void check(int status);

    std::optional<Draft> draft_;
    std::string bytes_;  // encoded, but not yet written to the draft
    GifFileType* gif_ = nullptr;
    Image shown_;  // each pixel's true colour when it was last written; transparent if it never was
    Palette palette_{{}, 1};
    double seconds_ = 0;
    long hundredths_ = 0;
};

}  // namespace mirrorlab
