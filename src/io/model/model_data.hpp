#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/limits.hpp"
#include "io/model/model_links.hpp"
#include "scene/mesh_repair.hpp"
#include "scene/motion/skin.hpp"
#include "text/text.hpp"

namespace mirrorlab {

/// A model as its file has it: what every reader gives, whatever the format.
struct ModelData {
    struct Face {
        Index cornerCount = 3;
        SmoothingGroup smoothing = noSmoothingGroup;
    };
    /// The smoothing group of a face whose edges are all hard.
    static constexpr SmoothingGroup faceted = ~SmoothingGroup{0};

    /// Polygons that share one material. A vertex whose file gives no normal has a zero one, until it is made later.
    struct Part {
        std::string name;
        Material material{};
        std::vector<Face> faces{};      // each has three corners or more
        std::vector<Vertex> corners{};  // those of the first face, then those of the second, and so on
        std::string materialName{};
        std::shared_ptr<const Skin> skin{};  // if joints or morph targets can bend it
    };

    struct Node {
        std::string name{};
        Matrix nodeToParent{};
        std::vector<std::size_t> parts{};
        std::vector<std::size_t> children{};
        std::optional<Transform> rest{};  // `nodeToParent` in its parts, if the file has them
        bool isHelper = false;            // the reader's own, which the model's author has never seen
    };

    std::vector<Part> parts;
    std::vector<Node> nodes{1};  // a tree, whose root is the first
    std::vector<Clip> clips;
    std::string skinFault;  // why none of them can be played, if a skin is damaged
    Matrix toUpright;       // turns the axis that the file declares to be up to +y

    /// Returns the new node's index.
    std::size_t addNode(std::size_t parent, Node node) {
        nodes[parent].children.push_back(nodes.size());
        nodes.push_back(std::move(node));
        return nodes.size() - 1;
    }
};

/// Floats lose the detail of a model that lies far from the origin, as one in map coordinates does. Given its first
/// position, this says what to subtract from all its positions.
inline Vec3 recentringShift(Vec3 position) {
    const bool isFarAway = isFinite(position) && length(position) > 1e4;
    return isFarAway ? position : Vec3{};
}

inline bool isIndexInto(double index, std::size_t count) { return index >= 0 && index < static_cast<double>(count); }

/// In a file, full brightness may be 1, 255 or 65,535, and it seldom says which. This guesses from its brightest value.
inline double fullScaleFor(double brightest) {
    if (brightest > 256) return 65535;
    return brightest >= 2 ? 255 : 1;
}

/// A model's file, for finding its textures and for saying what is wrong with it.
struct ModelSource {
    fs::path path;
    Loading& loading;
    ModelLinker& linker;

    std::string read(const fs::path& file) const { return loading.files.source().read(file, maxModelBytes); }
    std::string message(std::string_view cause) const { return fmt::format("{}: {}", toText(path), cause); }
    void warn(std::string_view cause) const { loading.warnings.add(message(cause)); }
    /// Notes something that the file holds and we do not show. It is no fault of the file.
    void noteUnshown(std::string_view thing) const {
        loading.notes.insert(message(fmt::format("not shown: {}", thing)));
    }
    /// The same for things that are counted, if there are any.
    void noteUnshown(std::size_t count, const char* noun) const {
        if (count > 0) noteUnshown(countOf(count, noun));
    }
    [[noreturn]] void fail(std::string_view cause) const { throw std::runtime_error(message(cause)); }
    /// A part that has no texture coordinates cannot show a texture. This removes them from its material.
    void dropTextures(Material& material) const {
        if (material.texture) warn("a textured part has no texture coordinates; drawing it without its texture");
        if (material.texture && material.color == white) material.color = Material{}.color;
        material.texture = nullptr;
        material.normalMap = nullptr;
        material.emissionMap = nullptr;
    }
    LoadedTexture texture(const std::string& typed) const { return linker.texture(typed, path, toText(path)).texture; }
};

inline LimitError tooManyParts(const ModelSource& source) {
    return LimitError{source.message(
        fmt::format("the model has more than the limit of {} parts", withCommas(maxObjectsWithModelParts)))};
}

}  // namespace mirrorlab
