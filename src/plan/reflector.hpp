#pragma once

#include <variant>

#include "cull/visibility.hpp"
#include "scene/hierarchy.hpp"

namespace mirrorlab {

/// A sharp, opaque mirror. It takes the five steps and no others.
struct PlainFinish {
    bool operator==(const PlainFinish&) const = default;
};

/// Satin or water: the reflection is blurred, or rippled, after it has been drawn.
struct SoftFinish {
    float blur = 0;
    float ripple = 0;

    bool operator==(const SoftFinish&) const = default;
};

/// Glass, or any mirror with `fresnel`. What lies behind it shows, or its reflectivity changes from pixel to pixel.
/// Either way, one blended draw of its surface cannot give the right mixture.
struct GlassFinish {
    bool isSeeThrough = false;
    SoftFinish softness;

    bool operator==(const GlassFinish&) const = default;
};

using Finish = std::variant<PlainFinish, SoftFinish, GlassFinish>;

/// Of a material that reflects.
Finish finishOf(const Material& material);

/// How a reflected view is reached: through one mirror, or through several that lie in one plane, as tiles do.
struct Reflector {
    Finish finish;
    std::vector<VisibleObject> members;  // from the smallest to the largest

    Reflector() = default;
    /// All of the mirrors have the same finish.
    Reflector(std::vector<VisibleObject> mirrors, const Hierarchy& objects);

    ObjectId largest() const { return members.back().object; }
    bool isSeeThrough() const;
};

}  // namespace mirrorlab
