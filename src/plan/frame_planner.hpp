#pragma once

#include <map>

#include "plan/object_steps.hpp"

namespace mirrorlab {

/// Turns a tree of views into the list of a frame's steps. planner.cpp has the technique itself.
class FramePlanner {
public:
    FramePlanner(const Frame& frame, std::span<const View> views, const Shadows& shadows, const BeamLighting& beams,
                 const CurvedMirrors& curved, Culler& culler);

    Steps planSteps() &&;

private:
    /// A mirror, ready to be planned.
    struct Mirror {
        const View& reflection;         // what is seen in it
        std::vector<Surface> surfaces;  // usually one; several if it is made of tiles
    };

    Mirror mirrorOf(const View& reflection, std::span<const Plane> cuts = {});
    std::vector<SeeThrough> seeThroughThingsIn(const View& view);

    // planner.cpp
    void planView(const View& view);
    void planReflection(const Mirror& mirror);
    void planMirror(const Mirror& mirror);
    void planSoftMirror(const Mirror& mirror, const SoftFinish& finish);
    void planGlassMirror(const Mirror& mirror, const GlassFinish& finish);
    void mark(const Mirror& mirror, int stepsNearer = 0);
    void reset(const Mirror& mirror);
    void blend(const Surface& surface, const View& reflection);
    void seal(const Surface& surface, const View& reflection);
    Step stepOn(const Surface& surface, const View& reflection, StepKind kind) const;

    // finishes.cpp
    void soften(const View& reflection, const SoftFinish& finish);
    void copyPixels(const View& reflection);
    void composite(const Surface& surface, const View& reflection);

    // without_stencil.cpp
    void planWithoutStencil(const View& view);

    const Frame& frame_;
    std::span<const View> views_;
    Steps steps_;
    ObjectSteps objects_;
    std::map<int, std::size_t> repeatedViewsLeft_;  // for each level
};

}  // namespace mirrorlab
