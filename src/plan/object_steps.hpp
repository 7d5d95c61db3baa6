#pragma once

#include "cull/culler.hpp"
#include "plan/step.hpp"

namespace mirrorlab {

/// A mirror's surface as every one of its steps draws it, reflecting or plain.
struct MirrorSurface {
    PipelineState state;
    Draw draw;
};

/// Adds the steps that draw a view's ordinary objects to a list.
class ObjectSteps {
public:
    ObjectSteps(const Frame& frame, Culler& culler, Steps& steps) : frame_(frame), culler_(culler), steps_(steps) {}

    void addOpaque(const View& view);
    void addTransparent(const View& view);
    /// One surface, with the shadows that fall on it.
    void addSurface(const View& view, Step step, Draw draw);

    /// It is lifted just enough to win over whatever it lies on.
    MirrorSurface surfaceOf(const View& view, VisibleObject mirror);

private:
    void add(const View& view, const Step& step, const Instance& instance, const Viewpoint& viewpoint);
    Draw drawIn(const View& view, const Instance& instance, const Viewpoint& viewpoint, Faces wanted);

    const Frame& frame_;
    Culler& culler_;
    Steps& steps_;
};

}  // namespace mirrorlab
