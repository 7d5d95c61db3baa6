#pragma once

#include <deque>
#include <span>

#include "scene/frame.hpp"

namespace mirrorlab {

/// One way to draw a moving picture.
struct Quality {
    bool antialiasing;
    bool finishes;          // blur, ripple and fresh cube maps
    std::size_t deepViews;  // reflections of reflections
    bool fineDetail;        // in meshes and shadow maps
    double scale;           // of the picture's width and height
    double cost;            // about how long a frame takes, as a share of the exact picture's time
    double limitMs;         // if frames take longer than this, the next lower quality is tried
};

/// From the exact picture down to the roughest. Each gives up all that the one before it did.
std::span<const Quality> qualities();

/// The frame in that quality. A quality without finishes keeps the cube maps of `objectsWithCubeMaps`.
Frame inQuality(Frame frame, const Quality& quality, const std::set<ObjectId>& objectsWithCubeMaps);

/// A software renderer compiles a program for each GL state that it meets, which can take seconds in a rich scene.
/// This frame shows the scene in few states, for the meantime. There is none for a scene without water or curved
/// mirrors.
std::optional<Frame> draftOf(Frame frame);

/// Chooses the best quality that is quick enough, from the times of moving frames. It steps down soon, and steps up
/// only when that has long seemed safe, so that the picture does not keep changing.
class Pace {
public:
    const Quality& quality() const { return qualities()[level_]; }
    bool isExact() const { return level_ == 0; }

    /// Of a moving frame that was drawn in the present quality.
    void record(double milliseconds);

private:
    /// The best level at which a frame should take no more than `share` of the limit, if it takes so long now.
    std::size_t levelThatFits(double milliseconds, double share) const;
    void goTo(std::size_t level);

    std::size_t level_ = 0;
    std::deque<double> times_;  // of the last few frames at this level
    double slowSpellMs_ = 0;    // grows with each slow frame, and shrinks with each quick one
    std::size_t framesWithRoom_ = 0;
    std::size_t patience_ = 30;  // how many of those it takes to step up
    std::optional<std::size_t> cameUpFrom_;
};

}  // namespace mirrorlab
