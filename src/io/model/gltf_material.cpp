#include "io/model/gltf_material.hpp"

#include <algorithm>
#include <cmath>

#include "io/image/texture_content.hpp"

namespace mirrorlab {
namespace {

Vec3 vectorOr(const Json& list, Vec3 otherwise) {
    return list.is_null() ? otherwise
                          : Vec3{list.at(0).get<double>(), list.at(1).get<double>(), list.at(2).get<double>()};
}

UvSource uvSourceOf(const Json& textureInfo) {
    const Json& transform = extension(textureInfo, "KHR_texture_transform");
    const auto scale = valueOr(member(transform, "scale"), std::array{1.0, 1.0}),
               offset = valueOr(member(transform, "offset"), std::array{0.0, 0.0});
    const Radians turn(-valueOr(member(transform, "rotation"), 0.0));  // anticlockwise, but v runs down
    return {wholeNumber(member(transform.contains("texCoord") ? transform : textureInfo, "texCoord")),
            scaling({scale[0], scale[1], 1}) * rotationZ(turn) * translation({offset[0], offset[1], 0})};
}

Sampler samplerOf(const Json& json) {
    constexpr std::size_t nearest = 9728, clamp = 33071, mirror = 33648;  // GL's own numbers
    const auto wrap = [&](const char* key) {
        const std::size_t mode = wholeNumber(member(json, key));
        return mode == clamp ? Wrap::Clamp : mode == mirror ? Wrap::Mirror : Wrap::Repeat;
    };
    return {{wrap("wrapS"), wrap("wrapT")}, wholeNumber(member(json, "magFilter")) == nearest};
}

class MaterialReader {
public:
    MaterialReader(GltfFile& file, const Json& json) : file_(file), json_(json) {}

    GltfMaterial read() {
        const Json& glossy = extension(json_, "KHR_materials_pbrSpecularGlossiness");
        const Json& base = glossy.is_null() ? member(json_, "pbrMetallicRoughness") : glossy;
        const Json& factor = member(base, glossy.is_null() ? "baseColorFactor" : "diffuseFactor");
        result_.name = nameOf(json_);
        result_.linearColor = vectorOr(factor, {1, 1, 1});
        material_.color = fromLinear(result_.linearColor);
        material_.texture = texture(member(base, glossy.is_null() ? "baseColorTexture" : "diffuseTexture"));
        material_.doubleSided = valueOr(member(json_, "doubleSided"), false);
        readAlpha(factor.size() > 3 ? toShare(factor.at(3).get<double>()) : 1);

        material_.unlit = !extension(json_, "KHR_materials_unlit").is_null();
        if (material_.unlit) return result_;
        readEmission();
        material_.normalMap = texture(member(json_, "normalTexture"));
        if (!glossy.is_null() && !glossy.contains("specularGlossinessTexture")) {
            material_.shininess =
                std::clamp(1000 * toShare(valueOr(member(glossy, "glossinessFactor"), 1.0)), 1.F, 128.F);
            if (material_.shininess > 1)
                material_.specular = fromLinear(vectorOr(member(glossy, "specularFactor"), {1, 1, 1}));
        }
        return result_;
    }

private:
    void readAlpha(float alpha) {
        const std::string mode = valueOr<std::string>(member(json_, "alphaMode"), "OPAQUE");
        const bool hasHoles = material_.texture && !isOpaque(*material_.texture);
        result_.alphaMode = mode == "BLEND" ? Alpha::Blend : mode == "MASK" ? Alpha::Cutout : Alpha::Ignore;
        if (hasHoles) material_.alpha = result_.alphaMode;
        if (mode == "BLEND") {
            material_.opacity = alpha;
        } else if (mode == "MASK") {
            const double cutoff = valueOr(member(json_, "alphaCutoff"), 0.5);
            material_.cutoff = toShare(cutoff / alpha);
            if (alpha < cutoff) material_.opacity = 0;
        }
        // Glass that let all the light through would vanish, for nothing refracts here.
        const Json& transmission = extension(json_, "KHR_materials_transmission");
        if (!transmission.contains("transmissionTexture"))
            material_.opacity *= 1 - 0.75F * toShare(valueOr(member(transmission, "transmissionFactor"), 0.0));
    }

    void readEmission() {
        const double strength =
            valueOr(member(extension(json_, "KHR_materials_emissive_strength"), "emissiveStrength"), 1.0);
        const Color factor = fromLinear(vectorOr(member(json_, "emissiveFactor"), {}) * strength);
        if (factor != black && json_.contains("emissiveTexture"))
            material_.emissionMap =
                file_.source().loading.assets.tintedTexture(texture(json_["emissiveTexture"]), factor);
        else
            material_.emission = factor;
    }

    /// The first texture sets the coordinates and the sampler for all.
    std::shared_ptr<const Image> texture(const Json& info) {
        if (info.is_null()) return nullptr;
        const Json& json = file_.item("textures", member(info, "index"));
        if (!json.contains("source")) return leaveOut("is in a format that is not supported, such as KTX2 or WebP");
        if (std::exchange(isFirst_, false)) {
            result_.uvs = uvSourceOf(info);
            if (json.contains("sampler")) material_.sampler = samplerOf(file_.item("samplers", json["sampler"]));
        } else if (uvSourceOf(info) != result_.uvs) {
            return leaveOut("has other coordinates than its main one");
        }
        return file_.image(json["source"]).image;
    }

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
    const auto encoded = [](double value) {
        return value <= 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
    };
    return toColor(encoded(color.x), encoded(color.y), encoded(color.z));
}

}  // namespace mirrorlab
