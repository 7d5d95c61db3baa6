#pragma once

#include <set>

#include "plan/light_passes.hpp"

namespace mirrorlab {

/// The cube maps of the curved mirrors that a frame sees, each from its mirror's centre.
class CurvedMirrors {
public:
    CurvedMirrors(const Frame& frame, std::span<const View> views);

    /// They draw the cube maps.
    const Steps& steps() const { return steps_; }

    /// Lays the reflection over a curved mirror that has just been drawn as an ordinary surface.
    void appendReflection(Steps& steps, const Surface& surface, const View& view) const;

private:
    const Frame& frame_;
    Steps steps_;
    std::set<ObjectId> mapped_;
};

}  // namespace mirrorlab
