#pragma once

#include "cull/face_culling.hpp"
#include "plan/view.hpp"

namespace mirrorlab {

/// Some of an object. As it stands here, it is all of it.
struct Portion {
    Faces faces = Faces::Both;
    std::vector<Index> indices{};  // if there are any: only these triangles, which lie in one plane
    std::vector<Plane> cuts{};     // in the world; it is the part in front of them all
};

/// A see-through object, or a see-through mirror with the view in it. It may be only a portion of either.
struct SeeThrough {
    VisibleObject visible;
    const View* reflection = nullptr;
    Portion portion{};
};

}  // namespace mirrorlab
