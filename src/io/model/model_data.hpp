#pragma once

#include <string>
#include <vector>

#include "io/loading.hpp"
#include "scene/mesh_repair.hpp"
#include "text/text.hpp"

namespace mirrorlab {

/// A model as its file has it: what every reader gives, whatever the format.
struct ModelData {
    struct Face {
        Index cornerCount = 3;
        SmoothingGroup smoothing = noSmoothingGroup;
    };
    /// The group of a face that is smooth with no other.
    static constexpr SmoothingGroup faceted = ~SmoothingGroup{0};

    /// Polygons of one material. A normal of zero is still to be made.
    struct Part {
        std::string name;
        Material material{};
        std::vector<Face> faces{};      // each has three corners or more
        std::vector<Vertex> corners{};  // of one face after the other
        std::string materialName{};
    };

    struct Node {
        std::string name{};
        Matrix nodeToParent{};
        std::vector<std::size_t> parts{}, children{};
    };

    std::vector<Part> parts;
    std::vector<Node> nodes{1};  // a tree, from the first
    Matrix toUpright;            // turns the axis that the file declares to be up to +y

    /// Returns the new node's place.
    std::size_t addNode(std::size_t parent, Node node) {
        nodes[parent].children.push_back(nodes.size());
        nodes.push_back(std::move(node));
        return nodes.size() - 1;
    }
};

/// What to take off every position of a model that has this one, so that single precision can hold it.
inline Vec3 recentringShift(Vec3 position) { return isFinite(position) && length(position) > 1e4 ? position : Vec3{}; }

inline bool isIndexInto(double index, std::size_t count) { return index >= 0 && index < static_cast<double>(count); }

/// Files give colours up to 1, 255 or 65,535, and seldom say which.
inline double fullScaleFor(double brightest) { return brightest > 256 ? 65535 : brightest >= 2 ? 255 : 1; }

/// A model's file, for finding its textures and for saying what is wrong with it.
struct ModelSource {
    fs::path path;
    Loading& loading;

    std::string message(std::string_view cause) const { return fmt::format("{}: {}", toText(path), cause); }
    void warn(std::string_view cause) const { loading.warnings.add(message(cause)); }
    [[noreturn]] void fail(std::string_view cause) const { throw std::runtime_error(message(cause)); }
    /// For a part that has no texture coordinates.
    void dropTextures(Material& material) const {
        if (material.texture) warn("a textured part has no texture coordinates; drawing it without its texture");
        if (material.texture && material.color == white) material.color = Material{}.color;
        material.texture = material.normalMap = material.emissionMap = nullptr;
    }
    LoadedTexture texture(const std::string& typed) const {
        return loading.modelTexture(typed, path.parent_path(), toText(path));
    }
};

}  // namespace mirrorlab
