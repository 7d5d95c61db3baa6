#include "io/model/gltf_material.hpp"

#include <algorithm>
#include <cmath>

#include "io/image/texture_content.hpp"

namespace mirrorlab {
namespace {

Vec3 vectorOr(const Json& list, Vec3 otherwise) {
    if (list.is_null()) return otherwise;
    return {list.at(0).get<double>(), list.at(1).get<double>(), list.at(2).get<double>()};
}

UvSource uvSourceOf(const Json& textureInfo) {
    const Json& transform = extension(textureInfo, "KHR_texture_transform");
    const auto scale = valueOr(member(transform, "scale"), std::array{1.0, 1.0});
    const auto offset = valueOr(member(transform, "offset"), std::array{0.0, 0.0});
    // The rotation is anticlockwise, but glTF's v runs downwards, so its sign changes.
    const Radians turn(-valueOr(member(transform, "rotation"), 0.0));
    const Json& owner = transform.contains("texCoord") ? transform : textureInfo;
    const std::size_t set = wholeNumber(member(owner, "texCoord"));
    return {set, scaling({scale[0], scale[1], 1}) * rotationZ(turn) * translation({offset[0], offset[1], 0})};
}

Sampler samplerOf(const Json& json) {
    constexpr std::size_t nearest = 9728;  // GL_NEAREST
    constexpr std::size_t clamp = 33071;   // GL_CLAMP_TO_EDGE
    constexpr std::size_t mirror = 33648;  // GL_MIRRORED_REPEAT
    const auto wrap = [&](const char* key) {
        const std::size_t mode = wholeNumber(member(json, key));
        if (mode == clamp) return Wrap::Clamp;
        return mode == mirror ? Wrap::Mirror : Wrap::Repeat;
    };
    return {{wrap("wrapS"), wrap("wrapT")}, wholeNumber(member(json, "magFilter")) == nearest};
}

Alpha alphaModeNamed(const std::string& name) {
    if (name == "BLEND") return Alpha::Blend;
    return name == "MASK" ? Alpha::Cutout : Alpha::Ignore;
}

class MaterialReader {
public:
    MaterialReader(GltfFile& file, const Json& json) : file_(file), json_(json) {}

    GltfMaterial read() {
        // glTF has two models of a material: metallic-roughness, and the older specular-glossiness.
        const Json& glossy = extension(json_, "KHR_materials_pbrSpecularGlossiness");
        const Json& base = glossy.is_null() ? member(json_, "pbrMetallicRoughness") : glossy;
        const Json& factor = member(base, glossy.is_null() ? "baseColorFactor" : "diffuseFactor");
        result_.name = nameOf(json_);
        result_.linearColor = vectorOr(factor, {1, 1, 1});
        material_.color = fromLinear(result_.linearColor);
        material_.texture = texture(member(base, glossy.is_null() ? "baseColorTexture" : "diffuseTexture"));
        material_.doubleSided = valueOr(member(json_, "doubleSided"), false);
        material_.oneSided = !material_.doubleSided;
        material_.isOneSidedInFile = material_.oneSided;
        readAlpha(factor.size() > 3 ? toShare(factor.at(3).get<double>()) : 1);

        material_.unlit = !extension(json_, "KHR_materials_unlit").is_null();
        if (material_.unlit) return result_;
        readEmission();
        readNormalMap(member(json_, "normalTexture"));
        if (glossy.is_null()) readMetal(base);
        if (!glossy.is_null() && !glossy.contains("specularGlossinessTexture")) readHighlight(glossy);
        return result_;
    }

private:
    void readNormalMap(const Json& info) {
        constexpr double steepest = 1000;
        const double scale = std::clamp(valueOr(member(info, "scale"), 1.0), -steepest, steepest);
        material_.normalMap = assets().scaledNormalMap(texture(info), static_cast<float>(scale));
    }

    /// Polished metal gets a highlight in its own colour, and some chrome. Rough metal looks much like paint.
    void readMetal(const Json& base) {
        float metalness = toShare(valueOr(member(base, "metallicFactor"), 1.0));
        float roughness = toShare(valueOr(member(base, "roughnessFactor"), 1.0));
        constexpr float leastMetalness = 0.3F;
        if (metalness < leastMetalness) return;
        if (const Json& info = member(base, "metallicRoughnessTexture"); !info.is_null()) {
            // A material has one highlight for its whole surface, so the map counts by its mean.
            const std::shared_ptr<const Image> map = imageOf(file_.item("textures", member(info, "index")));
            if (!map) return;
            metalness *= assets().meanOf(map).b;
            roughness *= assets().meanOf(map).g;
        }
        constexpr float mattFrom = 0.75F;
        const float polish = 1 - roughness / mattFrom;
        if (metalness < leastMetalness || polish <= 0) return;

        const Color tint = material_.color * (material_.texture ? assets().meanOf(material_.texture) : white);
        material_.shading = Shading::Phong;
        material_.specular = tint * (metalness * std::sqrt(polish));
        material_.shininess = 8 + 92 * polish * polish;
        // A dark metal reflects less.
        const float brightness = brightestOf(tint);
        material_.chrome = metalness * polish * (0.15F + 0.6F * brightness * brightness);
        material_.chromeTint = hueOf(tint);
    }

    void readHighlight(const Json& glossy) {
        const float glossiness = toShare(valueOr(member(glossy, "glossinessFactor"), 1.0));
        material_.shininess = std::clamp(1000 * glossiness, 1.F, 128.F);
        if (material_.shininess > 1)
            material_.specular = fromLinear(vectorOr(member(glossy, "specularFactor"), {1, 1, 1}));
    }

    void readAlpha(float alpha) {
        const Alpha mode = alphaModeNamed(valueOr<std::string>(member(json_, "alphaMode"), "OPAQUE"));
        const bool hasHoles = material_.texture && !isOpaque(*material_.texture);
        result_.alphaMode = mode;
        if (hasHoles) material_.alpha = mode;
        if (mode == Alpha::Blend) {
            material_.opacity = alpha;
        } else if (mode == Alpha::Cutout) {
            const double cutoff = valueOr(member(json_, "alphaCutoff"), 0.5);
            material_.cutoff = toShare(cutoff / alpha);
            if (alpha < cutoff) material_.opacity = 0;
        }
        readTransmission(extension(json_, "KHR_materials_transmission"));
        if (material_.alpha == Alpha::Blend && material_.opacity == 1) findSolidTexels();
    }

    void readTransmission(const Json& transmission) {
        // We draw no refraction, so glass that let all the light through would be invisible. It keeps some opacity.
        constexpr float mostTransmission = 0.75F;
        const float share = mostTransmission * toShare(valueOr(member(transmission, "transmissionFactor"), 0.0));
        if (share == 0) return;
        const std::shared_ptr<const Image> map = texture(member(transmission, "transmissionTexture"));
        if (!map) {
            material_.opacity *= 1 - share;
            return;
        }

        // The map goes into the alpha of the colour texture.
        const auto glassy =
            assets().transmittingTexture({material_.texture, map, share, material_.alpha != Alpha::Ignore});
        if (isOpaque(*glassy)) return;
        material_.texture = glassy;
        material_.alpha = Alpha::Blend;
    }

    /// Exporters mark leaves and whole solids as BLEND too. Those must hide what is behind them, and cast shadows.
    void findSolidTexels() {
        const AlphaCensus census = alphaCensusOf(*material_.texture);
        const bool isMuchOfItSolid = 4 * census.solid > census.visible();
        if (!isMuchOfItSolid) return;
        const bool hasOnlySharpHoles = census.clear > census.partial && 200 * census.inPatches < census.visible();
        if (hasOnlySharpHoles) {
            material_.alpha = Alpha::Cutout;
        } else {
            material_.hasSolidTexels = true;
            material_.cutoff = 0.9F;
        }
    }

    void readEmission() {
        const double strength =
            valueOr(member(extension(json_, "KHR_materials_emissive_strength"), "emissiveStrength"), 1.0);
        const Color factor = fromLinear(vectorOr(member(json_, "emissiveFactor"), {}) * strength);
        if (factor != black && json_.contains("emissiveTexture"))
            material_.emissionMap = assets().tintedTexture(texture(json_["emissiveTexture"]), factor);
        else
            material_.emission = factor;
    }

    /// Our materials have one set of texture coordinates and one sampler. So the first texture sets them for all.
    std::shared_ptr<const Image> texture(const Json& info) {
        if (info.is_null()) return nullptr;
        const Json& json = file_.item("textures", member(info, "index"));
        if (!json.contains("source") && webpOf(json).is_null())
            return leaveOut("is in a format that is not supported, such as KTX2");
        if (isFirst_) {
            isFirst_ = false;
            result_.uvs = uvSourceOf(info);
            if (json.contains("sampler")) material_.sampler = samplerOf(file_.item("samplers", json["sampler"]));
        } else if (uvSourceOf(info) != result_.uvs) {
            return leaveOut("has other coordinates than its main one");
        }
        return imageOf(json);
    }

    static const Json& webpOf(const Json& texture) { return member(extension(texture, "EXT_texture_webp"), "source"); }

    /// A texture may have a WebP image, and a plain one to fall back on.
    std::shared_ptr<const Image> imageOf(const Json& texture) {
        std::shared_ptr<const Image> image;
        if (!webpOf(texture).is_null()) image = file_.image(webpOf(texture)).image;
        if (!image && texture.contains("source")) image = file_.image(texture["source"]).image;
        return image;
    }

    AssetCache& assets() const { return file_.source().loading.assets; }

    std::nullptr_t leaveOut(std::string_view cause) const {
        file_.source().warn(
            fmt::format("a texture of the material {} {}; drawing without it", inQuotes(nameOf(json_)), cause));
        return nullptr;
    }

    GltfFile& file_;
    const Json& json_;
    GltfMaterial result_;
    Material& material_ = result_.material;
    bool isFirst_ = true;
};

}  // namespace

GltfMaterial readGltfMaterial(GltfFile& file, const Json& index) {
    return index.is_null() ? GltfMaterial{} : MaterialReader(file, file.item("materials", index)).read();
}

Color fromLinear(Vec3 color) {
    // This is the sRGB transfer function.
    const auto encoded = [](double value) {
        return value <= 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
    };
    return toColor(encoded(color.x), encoded(color.y), encoded(color.z));
}

}  // namespace mirrorlab
