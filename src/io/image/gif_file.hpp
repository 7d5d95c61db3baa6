#pragma once

#include "io/files.hpp"
#include "io/image/palette.hpp"

struct GifFileType;

namespace mirrorlab {

/// Writes a looping GIF as its frames come, so memory does not grow with its length.
/// Each frame holds only the pixels that have changed.
class GifWriter {
public:
    /// A GIF counts in hundredths of a second, and viewers slow down a frame of only one.
    static constexpr double mostFramesPerSecond = 50;

    GifWriter(fs::path path, int width, int height);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    /// A picture of another size is scaled.
    void add(const Image& picture, double secondsShown);
    /// Without this, no file is left.
    void finish();

private:
    void check(int status);

    Draft draft_;
    std::string bytes_;  // on their way to the draft
    GifFileType* gif_ = nullptr;
    Image shown_;  // what each pixel was to be when it was last written; transparent if it never was
    Palette palette_{{}, 1};
    double seconds_ = 0;
    long hundredths_ = 0;
};

}  // namespace mirrorlab
