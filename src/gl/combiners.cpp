#include "gl/combiners.hpp"

namespace mirrorlab {
namespace {

constexpr std::array<GLenum, 3> generatedCoordinates{GL_S, GL_T, GL_R};
constexpr std::array<GLenum, 3> generationSwitches{GL_TEXTURE_GEN_S, GL_TEXTURE_GEN_T, GL_TEXTURE_GEN_R};

/// A unit works only while it has a texture, even if it does not look at it.
void enableUnit(GLenum unit, Textures& textures, const Image& image, const Material& material) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glEnable(GL_TEXTURE_2D);
    textures.bind(image, material);
}

void modulateByTexture(GLenum unit, Textures& textures, const Material& material) {
    enableUnit(unit, textures, *material.texture, material);
    if (material.alpha == Alpha::Ignore)
        combine(GL_MODULATE, GL_PREVIOUS, GL_TEXTURE, GL_PREVIOUS);
    else
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_MODULATE);
}

}  // namespace

void combine(GLint operation, GLint first, GLint second, GLint alphaSource, const Rgba& constant) {
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
    glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, operation);
    glTexEnvi(GL_TEXTURE_ENV, GL_SOURCE0_RGB, first);
    glTexEnvi(GL_TEXTURE_ENV, GL_SOURCE1_RGB, second);
    glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_ALPHA, GL_REPLACE);
    glTexEnvi(GL_TEXTURE_ENV, GL_SOURCE0_ALPHA, alphaSource);
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, constant.data());
}

void modulateAlpha() {
    combine(GL_REPLACE, GL_PREVIOUS, GL_PREVIOUS, GL_PREVIOUS);
    glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_ALPHA, GL_MODULATE);
    glTexEnvi(GL_TEXTURE_ENV, GL_SOURCE1_ALPHA, GL_TEXTURE);
}

void generateCoordinates(GLint mode) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        Rgba plane{};
        plane[axis] = 1;
        glTexGeni(generatedCoordinates[axis], GL_TEXTURE_GEN_MODE, mode);
        glTexGenfv(generatedCoordinates[axis], GL_OBJECT_PLANE, plane.data());
        glEnable(generationSwitches[axis]);
    }
}

void reflectIntoWorld(const View& view) {
    generateCoordinates(GL_REFLECTION_MAP);
    // GL reflects the ray in eye space. Undoing the view, mirrors and all, takes it back to the world.
    const Matrix viewToWorld = inverse(view.worldToView);
    loadTextureMatrix(fromAxes(viewToWorld.axis(0), viewToWorld.axis(1), viewToWorld.axis(2), origin));
}

void enableTexture(Textures& textures, const Material& material) { modulateByTexture(0, textures, material); }

void enableChrome(Textures& textures, const FramePlan& plan, const Step& step, const Material& material) {
    glActiveTexture(GL_TEXTURE1);
    glEnable(GL_TEXTURE_CUBE_MAP);
    textures.bindEnvironment(plan.frame.scene->environment.get());
    reflectIntoWorld(plan.views[step.view]);
    // Each channel has a share of its own. A step that only adds one light must not add the environment again.
    const Color share = material.chromeTint * material.chrome;
    if (!step.lighting.ambient) {
        combine(GL_MODULATE, GL_PREVIOUS, GL_CONSTANT, GL_PREVIOUS, rgba(white + share * -1));
        return;
    }
    combine(GL_INTERPOLATE, GL_TEXTURE, GL_PREVIOUS, GL_PREVIOUS, rgba(share));
    glTexEnvi(GL_TEXTURE_ENV, GL_SOURCE2_RGB, GL_CONSTANT);
    glTexEnvi(GL_TEXTURE_ENV, GL_OPERAND2_RGB, GL_SRC_COLOR);
}

void enableEmission(Textures& textures, const Material& material) {
    static const auto blank = std::make_shared<const Image>(1, 1);
    enableUnit(textureUnits - 1, textures, material.emissionMap ? *material.emissionMap : *blank, material);
    combine(GL_ADD, GL_PREVIOUS, material.emissionMap ? GL_TEXTURE : GL_CONSTANT, GL_PREVIOUS, rgba(material.emission));
}

void enableBump(Textures& textures, const Material& material, Color light, float alpha) {
    enableUnit(0, textures, *material.normalMap, material);
    combine(GL_DOT3_RGB, GL_TEXTURE, GL_PRIMARY_COLOR, GL_PREVIOUS);
    enableUnit(1, textures, *material.normalMap, material);
    const Color notChrome = white + material.chromeTint * -material.chrome;  // the first pass drew the chrome's share
    const Color diffuse = light * material.color * notChrome;
    combine(GL_MODULATE, GL_PREVIOUS, GL_CONSTANT, GL_CONSTANT, rgba(diffuse, alpha));
    if (material.texture) modulateByTexture(3, textures, material);
}

void bindNormalMap(Textures& textures, const Material& material) {
    glActiveTexture(GL_TEXTURE0 + normalMapUnit);
    textures.bind(*material.normalMap, material);
}

void enableShadow(const ShadowTextures& maps, std::size_t tile, const Material& material) {
    glActiveTexture(GL_TEXTURE0 + shadowUnit);
    glEnable(GL_TEXTURE_2D);
    maps.bind(tile);
    generateCoordinates(GL_OBJECT_LINEAR);  // a point is looked up by its own position, the same in every mirror
    if (material.isCutOut())
        combine(GL_MODULATE, GL_PREVIOUS, GL_TEXTURE, GL_PREVIOUS);
    else
        modulateAlpha();
}

void loadShadowLookup(const Matrix& meshToMap) {
    glActiveTexture(GL_TEXTURE0 + shadowUnit);
    loadTextureMatrix(meshToMap);
}

void enableShadowMix(const ShadowTextures& maps, std::span<const std::size_t> tiles) {
    for (GLenum unit = 0; unit < tiles.size(); ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glEnable(GL_TEXTURE_2D);
        maps.bind(tiles[unit]);
        generateCoordinates(GL_OBJECT_LINEAR);
        combine(GL_INTERPOLATE, GL_PREVIOUS, GL_CONSTANT, GL_PREVIOUS);
        glTexEnvi(GL_TEXTURE_ENV, GL_SOURCE2_RGB, GL_TEXTURE);
    }
}

void loadShadowMix(GLenum unit, const Matrix& meshToMap, Color inShadow) {
    glActiveTexture(GL_TEXTURE0 + unit);
    loadTextureMatrix(meshToMap);
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, rgba(inShadow).data());
}

std::vector<Rgba> lightVectors(const Draw& draw, std::span<const Tangents> tangents, const Light& light, Point3 eye) {
    const Matrix& meshToWorld = draw.meshToWorld;
    const Matrix worldToMesh = inverse(meshToWorld);
    const Source localLight = light.source * worldToMesh;
    const Point3 localEye = eye * worldToMesh;
    const bool doubleSided = isDoubleSided(*draw.mesh, draw.material);

    std::vector<Rgba> vectors(tangents.size());
    for (Index i = 0; i < vectors.size(); ++i) {
        const auto [u, v] = tangents[i];
        Vec3 normal = toVector(draw.mesh->vertices[i].normal);
        if (doubleSided && dot(normal, localEye - draw.mesh->position(i)) < 0) normal = -normal;

        // An uneven scale stretches the three axes differently, and lighting must see their true lengths.
        const Vec3 toLight = localLight.seenFrom(draw.mesh->position(i));
        const double thickness = dot(normal * meshToWorld, (Normal{normal} * meshToWorld).direction);
        const Vec3 vector = normalized({dot(toLight, u) * length(u * meshToWorld),
                                        dot(toLight, v) * length(v * meshToWorld), dot(toLight, normal) * thickness});
        const Float3 packed =
            toFloats((vector * light.strengthAt(draw.mesh->position(i) * meshToWorld) + Vec3{1, 1, 1}) / 2);
        vectors[i] = {packed[0], packed[1], packed[2], 1};
    }
    return vectors;
}

void disableTextureUnits(GLenum count) {
    for (GLenum unit = count; unit-- > 0;) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glDisable(GL_TEXTURE_2D);
        glDisable(GL_TEXTURE_CUBE_MAP);
        for (const GLenum generation : generationSwitches) glDisable(generation);
    }
}

}  // namespace mirrorlab
