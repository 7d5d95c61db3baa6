#pragma once

#include <functional>

#include "gl/enlarger.hpp"
#include "gl/renderer.hpp"
#include "optimise/moving_parts.hpp"
#include "optimise/pace.hpp"

namespace mirrorlab {

enum class Change {
    None,   // the picture is exact
    Clock,  // the still parts of the last exact picture are kept, if the view has not changed since
    View
};

/// Draws the frames of one scene in the quality that its `Pace` asks for.
class PacedDrawing {
public:
    using Planner = std::function<FramePlan(const Frame&)>;

    PacedDrawing(Driver& driver, Renderer& renderer) : driver_(driver), renderer_(renderer) {}

    /// Onto the canvas's target, and waits until that is done. Returns how many milliseconds it took.
    double draw(const Frame& frame, const Planner& plan, const Canvas& canvas, Change change);
    /// The last picture once more, for a canvas in memory.
    void showAgain(const Canvas& canvas) const;

    /// Whether all of the picture is so rough that one exact frame would be worth a pause in the animation.
    bool lacksStillParts() const { return isCoarse(quality_) && !movingParts_; }
    bool isRough() const { return quality_ != nullptr; }
    bool keepsStillParts() const { return quality_ != nullptr && movingParts_; }
    void forgetScene() { pace_ = {}; }

private:
    static bool isCoarse(const Quality* quality) { return quality != nullptr && quality->scale < 0.8; }
    const Canvas& drawRough(const Frame& frame, const Planner& plan, const Quality& quality, bool keepsCubes);

    Driver& driver_;
    Renderer& renderer_;
    Pace pace_;
    const Quality* quality_ = nullptr;  // of the last picture
    std::optional<Canvas> rough_;
    std::optional<Enlarger> enlarger_;
    std::optional<MovingParts> movingParts_;
    GlTexture cutOut_;
    std::size_t turn_ = 0;
};

}  // namespace mirrorlab
