#pragma once

#include "plan/curved_mirrors.hpp"
#include "plan/light_passes.hpp"
#include "plan/see_through.hpp"
#include "plan/shadows/shadows.hpp"

namespace mirrorlab {

/// Adds the steps that draw a view's ordinary objects to a list.
class ObjectSteps {
public:
    ObjectSteps(const Frame& frame, const Shadows& shadows, const BeamLighting& beams, const CurvedMirrors& curved,
                Culler& culler, Steps& steps)
        : frame_(frame), shadows_(shadows), beams_(beams), curved_(curved), culler_(culler), steps_(steps) {}

    void addOpaque(const View& view);
    void addTransparent(const View& view, const SeeThrough& thing);
    /// One surface, with the shadows that fall on it.
    void addSurface(const View& view, const Surface& surface);

    /// A mirror's own surface, as each of its steps draws it.
    Surface mirrorSurface(const View& view, VisibleObject mirror, std::span<const Plane> cuts);

private:
    void addPortion(const View& view, const Step& step, const Instance& instance, const Portion& portion);
    Draw wholeDrawOf(const View& view, const Step& step, const Instance& instance, const Viewpoint& viewpoint);
    /// It is cut by `cuts`, and lifted over what it lies on.
    Surface surfaceOf(const View& view, Step step, const Instance& instance, Draw draw,
                      std::span<const Plane> cuts = {}) const;

    const Frame& frame_;
    const Shadows& shadows_;
    const BeamLighting& beams_;
    const CurvedMirrors& curved_;
    Culler& culler_;
    Steps& steps_;
};

}  // namespace mirrorlab
