#include "gl/textures.hpp"

#include "gl/cutout_mipmaps.hpp"
#include "mirrorlab/matrix.hpp"

namespace mirrorlab {
namespace {

GlTexture newMipmappedTexture(GLenum target, GLint wrap) {
    GlTexture texture;
    glBindTexture(target, texture.name());
    glTexParameteri(target, GL_GENERATE_MIPMAP, GL_TRUE);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    setWrap(target, wrap);
    return texture;
}

void applySampler(const Sampler& sampler, Driver& driver) {
    const auto toGl = [](Wrap wrap) {
        if (wrap == Wrap::Clamp) return GL_CLAMP_TO_EDGE;
        return wrap == Wrap::Mirror ? GL_MIRRORED_REPEAT : GL_REPEAT;
    };
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, toGl(sampler.wrap[0]));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, toGl(sampler.wrap[1]));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, sampler.nearest ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    sampler.nearest ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    if (driver.offers(driver.anisotropy, "anisotropic filtering"))  // which would smooth square texels
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, sampler.nearest ? 1 : sampler.anisotropy);
}

void upload(GLenum target, const Image& image) {
    glTexImage2D(target, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
}

/// What is seen from the middle of a panorama through one face of a cube. Its middle lies towards -z.
Image cubeFace(const Image& panorama, Vec3 forward, Vec3 right, Vec3 down) {
    const int side = std::clamp(panorama.width / 4, 16, 512);
    Image face(side, side);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) {
            const Vec3 ray =
                normalized(forward + right * ((2.0 * x + 1) / side - 1) + down * ((2.0 * y + 1) / side - 1));
            const double across = 0.5 + std::atan2(ray.x, -ray.z) / (2 * pi), along = std::acos(ray.y) / pi;
            face.at(x, y) = panorama.at(std::min(static_cast<int>(across * panorama.width), panorama.width - 1),
                                        std::min(static_cast<int>(along * panorama.height), panorama.height - 1));
        }
    return face;
}

GlTexture cubeMapOf(const Image& panorama) {
    const Vec3 x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1};
    const std::array<std::array<Vec3, 3>, 6> faces{
        {{x, -z, -y}, {-x, z, -y}, {y, x, z}, {-y, x, -z}, {z, x, -y}, {-z, -x, -y}}};
    GlTexture texture = newMipmappedTexture(GL_TEXTURE_CUBE_MAP, GL_CLAMP_TO_EDGE);
    for (GLenum i = 0; i < faces.size(); ++i)
        upload(GL_TEXTURE_CUBE_MAP_POSITIVE_X + i, cubeFace(panorama, faces[i][0], faces[i][1], faces[i][2]));
    return texture;
}

}  // namespace

void setWrap(GLenum target, GLint wrap) {
    glTexParameteri(target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, wrap);
}

void loadTextureMatrix(const Matrix& matrix) {
    glMatrixMode(GL_TEXTURE);
    glLoadMatrixd(matrix.elements.data());
    glMatrixMode(GL_MODELVIEW);
}

void Textures::bind(const Image& image, const Material& material) {
    const bool isCutOut = material.isCutOut() && &image == material.texture.get();
    Flat& flat = (isCutOut ? cutOuts_ : flat_).get(image, [&] {
        Flat made{newMipmappedTexture(GL_TEXTURE_2D, GL_REPEAT)};
        const int most = driver_.maxTextureSize;
        std::optional<Image> smaller;
        if (std::max(image.width, image.height) > most)
            smaller = resized(image, std::min(image.width, most), std::min(image.height, most));
        const Image& fitting = smaller ? *smaller : image;
        upload(GL_TEXTURE_2D, fitting);
        if (isCutOut) keepCoverageInMipmaps(fitting, material.cutoff);
        return made;
    });
    glBindTexture(GL_TEXTURE_2D, flat.texture.name());
    if (flat.sampler != material.sampler) {
        flat.sampler = material.sampler;
        applySampler(flat.sampler, driver_);
    }

    // An image starts with its top row, while v runs upwards.
    loadTextureMatrix(scaling({material.tiling[0], -material.tiling[1], 1}) * translation({0, 1, 0}));
}

void Textures::bindEnvironment(const Image* panorama) {
    static const auto studio = std::make_shared<const Image>(studioPanorama());
    const Image& image = panorama != nullptr ? *panorama : *studio;
    glBindTexture(GL_TEXTURE_CUBE_MAP, cubes_.get(image, [&] { return cubeMapOf(image); }).name());
}

}  // namespace mirrorlab
