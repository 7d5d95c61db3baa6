#include "gl/finishes/textured_overlays.hpp"

#include <cmath>

#include "gl/combiners.hpp"
#include "gl/textures.hpp"

namespace mirrorlab {
namespace {

/// Its alpha is 1 - (1 - cos)^5 (Schlick's curve), by a direction's angle from the y axis.
GlTexture fresnelCubeMap() {
    constexpr int side = 256;
    GlTexture texture;
    glBindTexture(GL_TEXTURE_CUBE_MAP, texture.name());
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    setWrap(GL_TEXTURE_CUBE_MAP, GL_CLAMP_TO_EDGE);
    Image face(side, side);
    for (GLenum index = 0; index < 6; ++index) {
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x) {
                const Vec3 ray = normalized({(2.0 * x + 1) / side - 1, (2.0 * y + 1) / side - 1, 1});
                const double cosine = index == 2 || index == 3 ? ray.z : std::abs(ray.y);
                face.at(x, y).a = static_cast<std::uint8_t>(std::lround(255 * (1 - std::pow(1 - cosine, 5))));
            }
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + index, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     face.pixels.data());
    }
    return texture;
}

/// For the active unit. Where its texture is solid, the alpha stays. Where it is clear, the alpha becomes `whereClear`.
void mixAlphaByTexture(float whereClear) {
    combine(GL_REPLACE, GL_PREVIOUS, GL_PREVIOUS, GL_PREVIOUS, rgba(black, whereClear));
    glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_ALPHA, GL_INTERPOLATE);
    glTexEnvi(GL_TEXTURE_ENV, GL_SOURCE1_ALPHA, GL_CONSTANT);
    glTexEnvi(GL_TEXTURE_ENV, GL_SOURCE2_ALPHA, GL_TEXTURE);
}

}  // namespace

void TexturedOverlays::copyPixels(const CopyPixels& work, const Rect& box, const Canvas& canvas) {
    const Viewport& viewport = canvas.viewport();
    const std::tuple key(viewport.width, viewport.height, work.level);
    // A new size means that the window has been resized, and the old textures can go. The faces of a cube map are the
    // exception: they are square, and are drawn between the window's frames.
    if (!copies_.contains(key) && viewport.width != viewport.height)
        std::erase_if(copies_, [&](const auto& entry) {
            return entry.second.width != viewport.width || entry.second.height != viewport.height;
        });
    canvas.copy(box, copies_.try_emplace(key, viewport, false).first->second);
}

void TexturedOverlays::enable(const TexturedOverlay& overlay, const FramePlan& plan, const View& view) {
    glActiveTexture(GL_TEXTURE0);
    if (const auto* kept = std::get_if<CopyPixels>(&overlay.picture))
        enableCopy(overlay, kept->level, plan, view);
    else
        enableCube(overlay, std::get<ObjectId>(overlay.picture), plan, view);
    combine(GL_REPLACE, GL_TEXTURE, GL_TEXTURE, GL_PREVIOUS);
    if (overlay.fresnel) enableFresnel(overlay, view);
    if (overlay.shape.material.texture) enableClearTexels(overlay.shape.material);
}

/// Each fragment gets the texel that is where it is on the screen.
void TexturedOverlays::enableCopy(const TexturedOverlay& overlay, int level, const FramePlan& plan, const View& view) {
    glEnable(GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_2D,
                  copies_.at({plan.frame.viewport.width, plan.frame.viewport.height, level}).color.name());
    generateCoordinates(GL_OBJECT_LINEAR);
    loadTextureMatrix(overlay.shape.meshToWorld * view.worldToView * view.projection * scaling({0.5, 0.5, 0.5}) *
                      translation({0.5, 0.5, 0.5}));
}

void TexturedOverlays::enableCube(const TexturedOverlay& overlay, ObjectId object, const FramePlan& plan,
                                  const View& view) {
    const std::optional<Sky>& sky = plan.frame.scene->sky;
    if (object == noObject && !sky) return;
    glEnable(GL_TEXTURE_CUBE_MAP);
    if (object == noObject && sky) {
        textures_.bindEnvironment(sky->panorama.get());
    } else {
        const double texels = 0.1 * overlay.shape.material.blur * cubeMaps_.bind(object);  // over which it is blurred
        glTexParameterf(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_LOD, static_cast<float>(std::log2(std::max(texels, 1.0))));
    }
    reflectIntoWorld(view);
}

/// A flat mirror looks up the eye's ray, about its normal. A curved one looks up its normal, about the ray to its
/// middle.
void TexturedOverlays::enableFresnel(const TexturedOverlay& overlay, const View& view) {
    glActiveTexture(GL_TEXTURE1);
    if (!fresnel_) fresnel_ = fresnelCubeMap();
    glEnable(GL_TEXTURE_CUBE_MAP);
    glBindTexture(GL_TEXTURE_CUBE_MAP, fresnel_->name());
    const Draw& shape = overlay.shape;
    if (shape.mesh->flat) {
        generateCoordinates(GL_OBJECT_LINEAR);
        loadTextureMatrix(shape.meshToWorld * translation(origin - view.eye) *
                          inverse(frameOf({(shape.mesh->flat->plane * shape.meshToWorld).normal, 0})));
    } else {
        generateCoordinates(GL_NORMAL_MAP);
        loadTextureMatrix(inverse(frameOf(
            Plane::through(origin, shape.mesh->bounds.center() * shape.meshToWorld * view.worldToView - origin))));
    }
    // The texture chooses between the shape's own alpha, head on, and the grazing one.
    mixAlphaByTexture(overlay.grazingAlpha);
}

void TexturedOverlays::enableClearTexels(const Material& material) {
    glActiveTexture(GL_TEXTURE0 + textureUnits - 1);
    glEnable(GL_TEXTURE_2D);
    textures_.bind(*material.texture, material);
    mixAlphaByTexture(1);
}

}  // namespace mirrorlab
