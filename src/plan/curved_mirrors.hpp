#pragma once

#include <set>

#include "plan/light_passes.hpp"

namespace mirrorlab {

/// A curved mirror has no plane to flip the scene through. Instead the scene is drawn from the mirror's centre into a
/// cube map, and looked up there in the direction of the reflected ray. This is called environment mapping.
class CurvedMirrors {
public:
    CurvedMirrors(const Frame& frame, std::span<const View> views);

    /// The steps that draw the cube maps.
    const Steps& steps() const { return steps_; }
    /// How many curved mirrors in sight were past the limit, and got none.
    std::size_t leftOut() const { return leftOut_; }

    /// Lays the reflection over a curved mirror that has just been drawn as an ordinary surface.
    void appendReflection(Steps& steps, const Surface& surface, const View& view) const;

private:
    const Frame& frame_;
    Steps steps_;
    std::set<ObjectId> mapped_;
    std::size_t leftOut_ = 0;
};

}  // namespace mirrorlab
