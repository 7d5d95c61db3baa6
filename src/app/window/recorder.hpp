#pragma once

#include <chrono>
#include <future>

#include "io/image/gif_file.hpp"
#include "math/vector.hpp"

namespace mirrorlab {

/// Makes a GIF of what the window shows, with the pointer drawn in. It encodes on another thread, and drops the frames
/// that it has no time for.
class Recorder {
public:
    static constexpr unsigned periodMs = 60;

    Recorder(fs::path file, Image picture, Vec2 pointer);

    const fs::path& file() const { return file_; }
    void see(Image picture);
    void see(Vec2 pointer);
    /// To be called once in each period.
    void tick();
    /// Shows a picture for long enough to read it.
    void insertStill(Image picture, Vec2 pointer);
    void finish();

private:
    using Clock = std::chrono::steady_clock;

    /// A GIF stores how long each frame lasts. So the frame before is written only now, when that is known.
    void begin(Image frame);

    fs::path file_;
    GifWriter gif_;
    Image picture_;  // the newest of the window
    Image frame_;    // waits to be written
    Vec2 pointer_;
    bool hasChanged_ = false;
    Clock::time_point frameStart_ = Clock::now();
    std::future<void> encoding_;
};

}  // namespace mirrorlab
