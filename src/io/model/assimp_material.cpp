#include "io/model/assimp_material.hpp"

#include <assimp/scene.h>

#include <algorithm>

#include "io/image/image_file.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

template <class Value>
Value property(const aiMaterial& material, const char* key, unsigned type, unsigned index, Value otherwise) {
    Value value = otherwise;
    const aiReturn status = material.Get(key, type, index, value);
    return status == AI_SUCCESS ? value : otherwise;
}

Color colorOf(const aiColor3D& color) { return toColor(color.r, color.g, color.b); }

Image embeddedImage(const aiTexture& texture, const std::string& name) {
    // A height of 0 is Assimp's sign for a compressed picture, such as a PNG. The width is then its size in bytes.
    if (texture.mHeight == 0) return decodeImage({reinterpret_cast<const char*>(texture.pcData), texture.mWidth}, name);
    Image image(static_cast<int>(texture.mWidth), static_cast<int>(texture.mHeight));
    std::transform(texture.pcData, texture.pcData + image.pixels.size(), image.pixels.begin(),
                   [](const aiTexel& texel) {
                       return Pixel{texel.r, texel.g, texel.b, texel.a};
                   });
    return image;
}

LoadedTexture textureOf(const aiMaterial& material, aiTextureType type, const aiScene& scene,
                        const ModelSource& source) {
    aiString name;
    const aiReturn status = material.GetTexture(type, 0, &name);
    if (status != AI_SUCCESS || name.length == 0) return {};
    if (const aiTexture* embedded = scene.GetEmbeddedTexture(name.C_Str()))
        return source.loading.decodedTexture(source.message(name.C_Str()), toText(source.path), [&] {
            return embeddedImage(*embedded, "its texture " + inQuotes(name.C_Str()));
        });
    return source.texture(name.C_Str());
}

/// Assimp makes up a grey material for a mesh that has none. A real material may have the same name, so its colour and
/// textures are checked too.
bool isMadeUp(const aiMaterial& material) {
    const aiColor3D color = property(material, AI_MATKEY_COLOR_DIFFUSE, aiColor3D(0.F));
    const bool hasDefaultName = property(material, AI_MATKEY_NAME, aiString()) == aiString(AI_DEFAULT_MATERIAL_NAME);
    const bool isGrey = color.r == color.g && color.g == color.b;
    return hasDefaultName && isGrey && material.GetTextureCount(aiTextureType_DIFFUSE) == 0;
}

}  // namespace

Material materialOf(const aiMesh& mesh, const aiScene& scene, const ModelSource& source) {
    Material material;
    material.vertexColors = mesh.HasVertexColors(0);
    const aiMaterial& given = *scene.mMaterials[mesh.mMaterialIndex];
    if (isMadeUp(given)) return material;

    material.color = colorOf(property(given, AI_MATKEY_COLOR_DIFFUSE, aiColor3D(0.8F)));
    material.doubleSided = property(given, AI_MATKEY_TWOSIDED, 0) != 0;
    // Exporters disagree on whether 0 means clear or opaque. Nobody means a model to be invisible, so 0 is ignored.
    const float opacity = toShare(property(given, AI_MATKEY_OPACITY, 1.F));
    if (opacity > 0) material.opacity = opacity;
    const float shininess = property(given, AI_MATKEY_SHININESS, 0.F);
    if (shininess > 1) {
        material.shininess = std::min(shininess, 128.F);
        material.specular = colorOf(property(given, AI_MATKEY_COLOR_SPECULAR, aiColor3D(0.F))) *
                            toShare(property(given, AI_MATKEY_SHININESS_STRENGTH, 1.F));
    }

    const auto map = [&](aiTextureType type) { return textureOf(given, type, scene, source); };
    const LoadedTexture texture =
        source.loading.assets.maskedTexture(map(aiTextureType_DIFFUSE), map(aiTextureType_OPACITY));
    material.texture = texture.image;
    material.alpha = texture.alpha;
    material.normalMap = map(aiTextureType_NORMALS).image;
    material.emissionMap = map(aiTextureType_EMISSIVE).image;
    if (given.GetTextureCount(aiTextureType_EMISSIVE) == 0)
        material.emission = colorOf(property(given, AI_MATKEY_COLOR_EMISSIVE, aiColor3D(0.F)));
    if (!mesh.HasTextureCoords(0)) source.dropTextures(material);

    // Some exporters write black to mean that the texture alone gives the colour.
    if (material.color == black && given.GetTextureCount(aiTextureType_DIFFUSE) > 0)
        material.color = material.texture ? white : Material{}.color;
    return material;
}

}  // namespace mirrorlab
