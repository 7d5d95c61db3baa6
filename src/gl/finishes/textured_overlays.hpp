#pragma once

#include <map>
#include <tuple>

#include "gl/finishes/cube_maps.hpp"
#include "gl/textures.hpp"

namespace mirrorlab {

/// Sets the texture units up to draw a TexturedOverlay: the first gives its picture, the second Fresnel's share, and
/// the last the alpha of the shape's own texture.
class TexturedOverlays {
public:
    TexturedOverlays(Textures& textures, const CubeMaps& cubeMaps) : textures_(textures), cubeMaps_(cubeMaps) {}

    void copyPixels(const CopyPixels& work, const Rect& box, const Canvas& canvas);
    void enable(const TexturedOverlay& overlay, const FramePlan& plan, const View& view);
    void clear() { copies_.clear(); }

private:
    void enableCopy(const TexturedOverlay& overlay, int level, const FramePlan& plan, const View& view);
    void enableCube(const TexturedOverlay& overlay, ObjectId object, const FramePlan& plan, const View& view);
    void enableFresnel(const TexturedOverlay& overlay, const View& view);
    void enableClearTexels(const Material& material);

    Textures& textures_;
    const CubeMaps& cubeMaps_;
    std::map<std::tuple<int, int, int>, TextureTarget> copies_;  // by size and level
    std::optional<GlTexture> fresnel_;
};

}  // namespace mirrorlab
