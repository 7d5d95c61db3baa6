#include "io/model/assimp_material.hpp"

#include <assimp/commonMetaData.h>
#include <assimp/scene.h>

#include <algorithm>
#include <initializer_list>
#include <memory>

#include "io/image/image_file.hpp"
#include "io/image/texture_content.hpp"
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

/// The names of a material's maps. A name is empty if there is no such map.
struct MapNames {
    aiString color, opacity, normals, emission;
};

/// Today's materials of Maya and 3ds Max keep their maps in slots of their own. Assimp gives a type to some of those,
/// and passes on the others under their raw names.
aiString firstMapOf(const aiMaterial& material, std::initializer_list<aiTextureType> types,
                    std::initializer_list<const char*> fbxSlots) {
    for (const aiTextureType type : types) {
        aiString name;
        if (material.GetTexture(type, 0, &name) == AI_SUCCESS && name.length > 0) return name;
    }
    for (const char* slot : fbxSlots) {
        const std::string key = fmt::format("$raw.{}|file", slot);
        aiString name = property(material, key.c_str(), aiTextureType_UNKNOWN, 0, aiString());
        if (name.length > 0) return name;
    }
    return {};
}

MapNames mapNamesOf(const aiMaterial& material) {
    return {
        .color =
            firstMapOf(material, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR},
                       {"Maya|base_color", "Maya|color", "3dsMax|main|baseColorMap", "3dsMax|maps|texmap_diffuse"}),
        .opacity = firstMapOf(material, {aiTextureType_OPACITY}, {"Maya|opacity", "3dsMax|Parameters|cutout_map"}),
        .normals = firstMapOf(material, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA}, {}),
        .emission = firstMapOf(material, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR},
                               {"3dsMax|Parameters|emit_color_map"}),
    };
}

LoadedTexture textureOf(const aiString& name, const aiScene& scene, const ModelSource& source) {
    if (name.length == 0) return {};
    if (const aiTexture* embedded = scene.GetEmbeddedTexture(name.C_Str()))
        return source.loading.decodedTexture(source.message(name.C_Str()), toText(source.path), [&] {
            return embeddedImage(*embedded, "its texture " + inQuotes(name.C_Str()));
        });
    return source.texture(name.C_Str());
}

bool isGrey(Color color) {
    const auto [darkest, brightest] = std::minmax({color.r, color.g, color.b});
    return brightest - darkest < 0.01F;
}

/// Assimp makes up a grey material for a mesh that has none. A real material may have the same name, so its colour and
/// textures are checked too.
bool isMadeUp(const aiMaterial& material) {
    const bool hasDefaultName = property(material, AI_MATKEY_NAME, aiString()) == aiString(AI_DEFAULT_MATERIAL_NAME);
    return hasDefaultName && isGrey(colorOf(property(material, AI_MATKEY_COLOR_DIFFUSE, aiColor3D(0.F)))) &&
           mapNamesOf(material).color.length == 0;
}

/// Maya's Stingray and Standard Surface materials have a base colour in the place of the diffuse one.
Color baseColorOf(const aiMaterial& material) {
    aiColor3D color = property(material, AI_MATKEY_COLOR_DIFFUSE, aiColor3D(0.8F));
    color = property(material, "$raw.Maya|base_color", 0, 0, color);
    color = property(material, "$raw.Maya|baseColor", 0, 0, color);
    return colorOf(property(material, AI_MATKEY_BASE_COLOR, color));
}

float opacityOf(const aiMaterial& material) {
    // FBX has several ways to say it. Each line here overrules the one before.
    float opacity = 1 - property(material, "$raw.3dsMax|Parameters|transparency", 0, 0, 0.F);
    if (const float factor = property(material, AI_MATKEY_TRANSPARENCYFACTOR, 0.F); factor > 0) opacity = 1 - factor;
    opacity = toShare(property(material, AI_MATKEY_OPACITY, opacity));
    // Exporters disagree on whether 0 means clear or opaque. Nobody means a model to be invisible, so 0 is ignored.
    return opacity > 0 ? opacity : 1;
}

/// Exporters write a layer of white for a mesh that nobody has painted.
bool hasPaintedVertices(const aiMesh& mesh) {
    if (!mesh.HasVertexColors(0)) return false;
    const auto isPainted = [](const aiColor4D& color) { return std::min({color.r, color.g, color.b}) < 0.99F; };
    return std::any_of(mesh.mColors[0], mesh.mColors[0] + mesh.mNumVertices, isPainted);
}

}  // namespace

bool cameFrom(const aiScene& scene, std::string_view format) {
    aiString importer;
    if (scene.mMetaData != nullptr) scene.mMetaData->Get(AI_METADATA_SOURCE_FORMAT, importer);
    return lowerCase(importer.C_Str()).find(format) != std::string::npos;
}

Material materialOf(const aiMesh& mesh, const aiScene& scene, const ModelSource& source) {
    Material material;
    const aiMaterial& given = *scene.mMaterials[mesh.mMaterialIndex];
    if (isMadeUp(given)) {
        material.vertexColors = mesh.HasVertexColors(0);
        return material;
    }

    material.vertexColors = hasPaintedVertices(mesh);
    material.color = baseColorOf(given);
    material.doubleSided = property(given, AI_MATKEY_TWOSIDED, 0) != 0;
    material.opacity = opacityOf(given);
    const float shininess = property(given, AI_MATKEY_SHININESS, 0.F);
    if (shininess > 1) {
        material.shininess = std::min(shininess, 128.F);
        material.specular = colorOf(property(given, AI_MATKEY_COLOR_SPECULAR, aiColor3D(0.F))) *
                            toShare(property(given, AI_MATKEY_SHININESS_STRENGTH, 1.F));
    }

    const MapNames names = mapNamesOf(given);
    const auto map = [&](const aiString& name) { return textureOf(name, scene, source); };
    const LoadedTexture colorMap = map(names.color);
    const LoadedTexture texture = source.loading.assets.maskedTexture(colorMap, map(names.opacity));
    material.texture = texture.image;
    material.alpha = texture.alpha;
    // The slots that Assimp calls NORMAL_CAMERA may hold a height map.
    const std::shared_ptr<const Image> bumps = map(names.normals).image;
    if (bumps && (given.GetTextureCount(aiTextureType_NORMALS) > 0 || looksLikeNormalMap(*bumps)))
        material.normalMap = bumps;
    material.emissionMap = map(names.emission).image;
    if (names.emission.length == 0)
        material.emission = colorOf(property(given, AI_MATKEY_COLOR_EMISSIVE, aiColor3D(0.F)));
    if (!mesh.HasTextureCoords(0)) source.dropTextures(material);

    // Some exporters write black to mean that the texture alone gives the colour.
    if (material.color == black && names.color.length > 0) material.color = material.texture ? white : Material{}.color;
    // In the programs that write FBX, a map replaces the colour. So the grey that a new material starts with stays in
    // the file, unseen.
    const bool showsColorMap = colorMap.image && material.texture;
    if (showsColorMap && isGrey(material.color) && cameFrom(scene, "fbx")) material.color = white;
    return material;
}

}  // namespace mirrorlab
