#include "io/scene/material_reader.hpp"

#include "text/text.hpp"

namespace mirrorlab {
namespace {

float readFloat(const TomlValue& value) { return static_cast<float>(value.number()); }

LoadedTexture readTexture(const TomlValue& value, Loading& loading) {
    return loading.sceneTexture(value.text(), value.file().parent_path(), value.where());
}

void ignoreVertexColors(Material& material) {
    material.vertexColors = false;
    material.vertexAlpha = false;
}

void readTextures(const TomlValue& table, Material& material, Loading& loading) {
    if (const auto value = table["texture"]) {
        const LoadedTexture texture = readTexture(*value, loading);
        material.texture = texture.image;
        material.alpha = texture.alpha;
    }
    if (const auto value = table["checker"]) {
        if (table["texture"]) value->fail("a material has either a 'texture' or a 'checker', not both");
        const std::vector<TomlValue> colors = value->list("a list of 2 colours");
        if (colors.size() != 2) value->failAs("a list of 2 colours");
        material.texture = loading.assets.checker(colors[0].color(), colors[1].color());
        if (!material.vertexAlpha) material.alpha = Alpha::Ignore;  // it was that of the model's own texture
    }
    if (const auto value = table["tiling"]) {
        const Vec2 repeats = value->pairOrOne();
        material.tiling = {static_cast<float>(repeats.x), static_cast<float>(repeats.y)};
    }
    if (const auto value = table["anisotropy"]) material.sampler.anisotropy = readFloat(*value);
    if (const auto value = table["alpha"]) material.alpha = static_cast<Alpha>(value->choice());
    if (material.hasSolidTexels && (table["alpha"] || table["texture"] || table["checker"])) {
        // What was found out about the model's own texture no longer holds.
        material.hasSolidTexels = false;
        material.cutoff = Material{}.cutoff;
    }
    if (const auto value = table["normal_map"]) material.normalMap = readTexture(*value, loading).image;
    if (const auto value = table["chrome"]) material.chrome = readFloat(*value);
    if (material.chrome > 0 && (table["chrome"] || table["color"] || table["texture"] || table["checker"])) {
        const Color mean = material.texture ? loading.assets.meanOf(material.texture) : white;
        material.chromeTint = hueOf(material.color * mean);
    }
}

/// Two keys of the table that contradict each other are an error. If a key contradicts a model's own material, the key
/// wins. For example, `reflectivity` makes a see-through model opaque, unless the table sets `opacity` too.
void resolveConflicts(const TomlValue& table, Material& material) {
    if (material.isMirror() && table["reflectivity"]) {
        material.hasSolidTexels = false;
        if (!table["opacity"]) material.opacity = 1;
        const bool asksToBlend = table["opacity"] || table["alpha"] || table["texture"];
        if (material.alpha == Alpha::Blend && !asksToBlend) material.alpha = Alpha::Ignore;
    }

    const auto oneSided = table["one_sided"];
    const bool setsBothSides = oneSided && table["double_sided"];
    if (setsBothSides && material.oneSided && material.doubleSided)
        oneSided->fail("'one_sided' and 'double_sided' cannot both be true");

    if (material.unlit) {
        if (const auto normalMap = table["normal_map"])
            normalMap->fail("'normal_map' needs light, so it cannot go together with 'unlit'");
        material.normalMap.reset();
    }
}

}  // namespace

Material readMaterial(const TomlValue& given, Material material, Loading& loading) {
    const TomlValue table = given.checkedAgainst(materialKeys);
    if (const auto value = table["color"]) {
        material.color = value->color();
        ignoreVertexColors(material);
    }
    if (const auto value = table["unlit"]) material.unlit = value->boolean();
    if (const auto value = table["emission"]) {
        material.emission = value->color();
        material.emissionMap.reset();
    }
    if (const auto value = table["opacity"]) material.opacity = readFloat(*value);
    if (const auto value = table["reflectivity"]) material.reflectivity = readFloat(*value);
    if (const auto value = table["fresnel"]) material.fresnel = value->boolean();
    if (const auto value = table["blur"]) material.blur = readFloat(*value);
    if (const auto value = table["ripple"]) material.ripple = readFloat(*value);
    if (const auto value = table["shading"]) material.shading = static_cast<Shading>(value->choice());
    if (const auto value = table["specular"])
        material.specular = value->node().is_number() ? white * readFloat(*value) : value->color();
    if (const auto value = table["shininess"]) material.shininess = readFloat(*value);
    if (const auto value = table["double_sided"]) material.doubleSided = value->boolean();
    if (material.doubleSided && material.isOneSidedInFile) material.oneSided = false;
    if (const auto value = table["one_sided"]) material.oneSided = value->boolean();
    if (const auto value = table["casts_shadow"]) material.castsShadow = value->boolean();
    readTextures(table, material, loading);
    resolveConflicts(table, material);
    if (material.isMirror() || table["reflectivity"]) return material;

    for (const char* key : {"fresnel", "blur", "ripple"})
        if (const auto value = table[key])
            loading.warnings.add(fmt::format("{}: '{}' does nothing without 'reflectivity'", value->where(), key));
    return material;
}

}  // namespace mirrorlab
