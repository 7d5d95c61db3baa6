#pragma once

#include <chrono>
#include <deque>

#include "app/window/shot.hpp"
#include "io/image/gif_file.hpp"

namespace mirrorlab {

/// Makes a GIF of what happens in the window. It first only notes its frames down, so recording slows nothing.
class Recorder {
public:
    static constexpr unsigned periodMs = 60;

    Recorder(fs::path file, const Viewport& window, Driver& driver, Renderer& renderer);

    const fs::path& file() const { return file_; }

    /// To be called at the start, and whenever the window has a new picture.
    void see(const Workbench& bench, const FrameOutcome& outcome);
    /// To be called once in each period.
    void tick(Vec2 pointer);
    /// Shows the menu for long enough to read it.
    void insertMenu(MenuImitation menu);
    void stop();

    std::size_t framesToDraw() const { return frames_.size(); }
    /// Draws the oldest frame into the GIF. After the last one of a recording that has stopped, the file is complete.
    void drawNext();

private:
    using Clock = std::chrono::steady_clock;

    struct RecordedFrame {
        std::shared_ptr<const Shot> shot;
        Vec2 pointer;
        double seconds = 0;  // for how long it is shown, which is known once the next has begun
    };

    void begin(RecordedFrame frame);
    void endFrame();

    fs::path file_;
    GifWriter gif_;
    ShotPainter painter_;
    std::deque<RecordedFrame> frames_;
    RecordedFrame latest_;
    Clock::time_point frameStart_;
    Revision sceneRevision_;
    std::size_t bytesCopied_ = 0;
    bool hasStopped_ = false;
};

}  // namespace mirrorlab
