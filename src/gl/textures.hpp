#pragma once

#include "gl/driver.hpp"
#include "gl/gl.hpp"
#include "gl/resource_cache.hpp"
#include "mirrorlab/matrix.hpp"
#include "scene/material.hpp"

namespace mirrorlab {

/// Of the active unit.
void loadTextureMatrix(const Matrix& matrix);

/// Of the texture that is bound there, both ways.
void setWrap(GLenum target, GLint wrap);

/// Keeps images in mipmapped textures. Both functions bind to the active texture unit.
class Textures {
public:
    explicit Textures(Driver& driver) : driver_(driver) {}

    /// Also loads the unit's texture matrix, with the material's tiling.
    void bind(const Image& image, const Material& material);
    /// A cube map made from a panorama of 360 by 180 degrees; null for the built-in one.
    void bindEnvironment(const Image* panorama);

    void dropUnused() {
        flat_.dropUnused();
        cutOuts_.dropUnused();
        cubes_.dropUnused();
    }
    void clear() {
        flat_.clear();
        cutOuts_.clear();
        cubes_.clear();
    }

private:
    struct Flat {
        GlTexture texture;
        Sampler sampler{.anisotropy = 1};
    };

    Driver& driver_;
    ResourceCache<Image, Flat> flat_;
    ResourceCache<Image, Flat> cutOuts_;  // their mipmaps differ
    ResourceCache<Image, GlTexture> cubes_;
};

}  // namespace mirrorlab
