#include "io/model/assimp_material.hpp"

#include <assimp/scene.h>

#include <algorithm>

#include "io/image_file.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

float share(float value) { return value > 0 ? std::min(value, 1.F) : 0; }

template <class Value>
Value property(const aiMaterial& material, const char* key, unsigned type, unsigned index, Value otherwise) {
    Value value = otherwise;
    return material.Get(key, type, index, value) == AI_SUCCESS ? value : otherwise;
}

Color toColor(const aiColor3D& color) { return {share(color.r), share(color.g), share(color.b)}; }

Image embeddedImage(const aiTexture& texture, const std::string& name) {
    if (texture.mHeight == 0) return decodeImage({reinterpret_cast<const char*>(texture.pcData), texture.mWidth}, name);
    Image image(static_cast<int>(texture.mWidth), static_cast<int>(texture.mHeight));
    std::transform(texture.pcData, texture.pcData + image.pixels.size(), image.pixels.begin(),
                   [](const aiTexel& texel) {
                       return Pixel{texel.r, texel.g, texel.b, texel.a};
                   });
    return image;
}

LoadedTexture textureOf(const aiMaterial& material, aiTextureType type, const aiScene& scene, const fs::path& model,
                        LoadLog& log) {
    aiString name;
    if (material.GetTexture(type, 0, &name) != AI_SUCCESS || name.length == 0) return {};
    if (const aiTexture* embedded = scene.GetEmbeddedTexture(name.C_Str()))
        return log.texture(toText(model) + '/' + name.C_Str(), toText(model),
                           [&] { return embeddedImage(*embedded, "its texture " + inQuotes(name.C_Str())); });
    return log.texture(name.C_Str(), model.parent_path(), toText(model));
}

}  // namespace

Material materialOf(const aiMesh& mesh, const aiScene& scene, const fs::path& model, LoadLog& log) {
    Material material;
    material.vertexColors = mesh.HasVertexColors(0);
    const aiMaterial& source = *scene.mMaterials[mesh.mMaterialIndex];
    if (property(source, AI_MATKEY_NAME, aiString()) == aiString(AI_DEFAULT_MATERIAL_NAME)) return material;

    material.color = toColor(property(source, AI_MATKEY_COLOR_DIFFUSE, aiColor3D(0.8F)));
    material.doubleSided = property(source, AI_MATKEY_TWOSIDED, 0) != 0;
    // Exporters disagree on which way opacity runs, and nobody means a model to be invisible.
    if (const float opacity = share(property(source, AI_MATKEY_OPACITY, 1.F)); opacity > 0) material.opacity = opacity;
    if (const float shininess = property(source, AI_MATKEY_SHININESS, 0.F); shininess > 1) {
        material.shininess = std::min(shininess, 128.F);
        material.specular = toColor(property(source, AI_MATKEY_COLOR_SPECULAR, aiColor3D(0.F))) *
                            share(property(source, AI_MATKEY_SHININESS_STRENGTH, 1.F));
    }

    const LoadedTexture texture = textureOf(source, aiTextureType_DIFFUSE, scene, model, log);
    const LoadedTexture normalMap = textureOf(source, aiTextureType_NORMALS, scene, model, log);
    if (mesh.HasTextureCoords(0)) {
        material.texture = texture.image;
        material.alpha = texture.alpha;
        material.normalMap = normalMap.image;
    } else if (texture.image) {
        log.warn(toText(model) + ": a textured part has no texture coordinates; drawing it without its texture");
    }
    // Some exporters write black to mean that the texture alone gives the colour.
    if (material.color == black && source.GetTextureCount(aiTextureType_DIFFUSE) > 0)
        material.color = material.texture ? white : Material{}.color;
    if (property(source, "$mat.gltf.alphaMode", 0, 0, aiString()) == aiString("OPAQUE")) {
        material.alpha = Alpha::Ignore;
        material.opacity = 1;
    }
    return material;
}

}  // namespace mirrorlab
