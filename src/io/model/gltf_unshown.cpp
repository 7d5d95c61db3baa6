#include "io/model/gltf_unshown.hpp"

#include <algorithm>
#include <cstddef>
#include <set>

#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

/// Names those of the listed extensions that we lack.
std::string unknownAmong(const Json& extensions) {
    static const std::set<std::string> known{"EXT_mesh_gpu_instancing",
                                             "EXT_meshopt_compression",
                                             "EXT_texture_webp",
                                             "KHR_draco_mesh_compression",
                                             "KHR_lights_punctual",  // its lights have a note of their own
                                             "KHR_materials_emissive_strength",
                                             "KHR_materials_pbrSpecularGlossiness",
                                             "KHR_materials_transmission",
                                             "KHR_materials_unlit",
                                             "KHR_mesh_quantization",
                                             "KHR_meshopt_compression",
                                             "KHR_node_visibility",
                                             "KHR_texture_transform"};
    std::string names;
    for (const Json& name : extensions) {
        if (!name.is_string() || known.contains(name.get<std::string>())) continue;
        if (!names.empty()) names += ", ";
        names += inQuotes(name.get<std::string>());
    }
    return printable(names, 400);
}

/// How many items of the list have something at that path, such as "/occlusionTexture".
std::size_t countHaving(const Json& list, const char* path) {
    const Json::json_pointer pointer(path);
    const auto hasIt = [&](const Json& item) { return item.contains(pointer); };
    return static_cast<std::size_t>(std::count_if(list.begin(), list.end(), hasIt));
}

}  // namespace

std::string unsupportedExtensions(const GltfFile& file) { return unknownAmong(file["extensionsRequired"]); }

void noteUnshownContent(const GltfFile& file) {
    const ModelSource& source = file.source();
    source.noteUnshown(file["cameras"].size(), "camera");
    source.noteUnshown(member(member(file["extensions"], "KHR_lights_punctual"), "lights").size(), "light");
    if (file["scenes"].size() > 1) source.noteUnshown(file["scenes"].size() - 1, "other scene");

    const Json& materials = file["materials"];
    source.noteUnshown(countHaving(materials, "/occlusionTexture"), "occlusion map");
    source.noteUnshown(
        countHaving(materials, "/extensions/KHR_materials_pbrSpecularGlossiness/specularGlossinessTexture"),
        "glossiness map");
    if (countHaving(materials, "/pbrMetallicRoughness/metallicRoughnessTexture") > 0)
        source.noteUnshown("the detail of metalness and roughness maps, which count by their mean");

    const std::string unknown = unknownAmong(file["extensionsUsed"]);
    if (!unknown.empty()) source.noteUnshown("what is added by " + unknown);
}

}  // namespace mirrorlab
