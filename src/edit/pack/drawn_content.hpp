// What a scene draws, whichever files it came from.
#pragma once

#include <memory>
#include <set>

#include "scene/scene.hpp"

namespace mirrorlab {

/// The textures of its objects and its sky, and its environment if there is chrome to show it.
std::set<std::shared_ptr<const Image>> imagesDrawnIn(const Scene& scene);

/// Whether the two have the same objects, with the same triangles, materials and textures, under the same sky. This is
/// all that a scene takes from other files.
bool haveSameContent(const Scene& first, const Scene& second);

}  // namespace mirrorlab
