#pragma once

#include <deque>

#include "scene/frame.hpp"

namespace mirrorlab {

/// One way to draw a moving picture.
struct Quality {
    double scale;  // of the picture's sides
    bool antialiasing;
    std::size_t mostViews;
    double cost;  // about how long it takes, as a share of the exact picture's time
};

/// Chooses the best quality that keeps 30 frames a second. It steps down at once, and up only when that has long seemed
/// safe, so that the picture does not pump.
class Pace {
public:
    /// Leaves time for the text and the swap.
    static constexpr double budgetMs = 25;

    /// Null for the exact picture.
    const Quality* quality() const;
    /// Of a moving picture, drawn in that quality.
    void tookWhileMoving(double milliseconds);
    /// Of a still one, which tells where to start in a new scene.
    void tookExactly(double milliseconds);

private:
    void goTo(std::size_t level);

    std::size_t level_ = 0;
    std::deque<double> times_;
    std::size_t framesWithRoom_ = 0, patience_ = 30;
    bool hasMoved_ = false, cameUp_ = false;
};

/// The frame in that quality.
Frame hastened(Frame frame, const Quality& quality, std::optional<std::size_t> turn);

}  // namespace mirrorlab
