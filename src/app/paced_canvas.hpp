#pragma once

#include <chrono>

#include "gl/enlarger.hpp"
#include "gl/renderer.hpp"
#include "optimise/pace.hpp"

namespace mirrorlab {

/// What has changed since the last picture.
enum class Change { None, Camera, Objects, WholeScene };

/// A canvas that times the frames drawn on it. While things move it lowers their quality, as far as its `Pace` asks.
class PacedCanvas {
public:
    PacedCanvas(Driver& driver, Canvas::Target target) : driver_(driver), target_(target) {}

    /// Gives it the size of the exact picture. Returns whether the last picture is lost. Throws if GL cannot hold it.
    bool resize(int width, int height, bool antialiasing);
    /// The canvas of the exact picture, after `resize`.
    const Canvas& full() const { return *full_; }

    /// Starts the clock. Returns the frame to draw in the place of the exact one.
    Frame beginFrame(const Frame& exact, Change change, const Renderer& renderer);
    /// The canvas to draw that frame on.
    const Canvas& current() const { return isRough_ ? *rough_ : *full_; }
    /// Waits until GL has drawn it. Returns how many milliseconds the frame took.
    double endFrame();
    /// Hands the last picture to the target, and leaves the target current.
    void show() const { full_->showAgain(); }

    /// Whether the last picture was less than exact.
    bool isRough() const { return isRough_; }
    const Pace& pace() const { return pace_; }
    void forgetTimes() { pace_ = {}; }

private:
    using Clock = std::chrono::steady_clock;

    /// Nothing, if the exact frame is to be drawn.
    std::optional<Frame> roughFrame(const Frame& exact, Change change, const Renderer& renderer);

    Driver& driver_;
    Canvas::Target target_;
    std::unique_ptr<Canvas> full_;
    std::unique_ptr<Canvas> rough_;
    std::optional<Enlarger> enlarger_;
    Pace pace_;
    Clock::time_point start_;
    bool isPaced_ = false;
    bool isRough_ = false;
    std::size_t cubeFaceTurn_ = 0;
};

}  // namespace mirrorlab
