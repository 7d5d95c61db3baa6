#pragma once

#include <map>
#include <tuple>

#include "gl/finishes/cube_maps.hpp"
#include "gl/textures.hpp"

namespace mirrorlab {

/// Sets two texture units up to draw a Coat: the first gives its picture, and the second Fresnel's share.
class Coats {
public:
    static constexpr GLenum units = 2;

    Coats(Textures& textures, const CubeMaps& cubeMaps) : textures_(textures), cubeMaps_(cubeMaps) {}

    void keep(const Keep& work, const Rect& box, const Canvas& canvas);
    void enable(const Coat& coat, const FramePlan& plan, const View& view);
    void clear() { kept_.clear(); }

private:
    void enableKept(const Coat& coat, int level, const FramePlan& plan, const View& view);
    void enableCube(const Coat& coat, ObjectId object, const FramePlan& plan, const View& view);
    void enableFresnel(const Coat& coat, const View& view);

    Textures& textures_;
    const CubeMaps& cubeMaps_;
    std::map<std::tuple<int, int, int>, TextureTarget> kept_;  // by size and level
    std::optional<GlTexture> fresnel_;
};

}  // namespace mirrorlab
