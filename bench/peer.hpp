// The two renderers that the product is measured against. They read its scenes, and know one light, plain colours, and
// either one mirror or a facing pair.
#pragma once

#include <functional>

#include "io/scene/scene_file.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// Draws one frame in the current context.
using DrawFrame = std::function<void()>;

/// The classroom recipe: a display list for each mesh, and every object drawn in every view.
DrawFrame lecturePeer(const LoadedScene& loaded, const Viewport& viewport);

/// The same passes through OpenSceneGraph, with its culling, state sorting and buffer objects. As in OpenSceneGraph's
/// own example, it leaves the light unmirrored and clips one level only.
DrawFrame sceneGraphPeer(const LoadedScene& loaded, const Viewport& viewport);

struct PeerLevel {
    Matrix reflection;  // from the world to where this level's image stands
    Plane clip;
    ObjectId mirror = noObject;  // the one seen from this level
};

std::vector<PeerLevel> peerLevels(const LoadedScene& loaded);
Matrix peerProjection(const Scene& scene, const Viewport& viewport);

}  // namespace mirrorlab
