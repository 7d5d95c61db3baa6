#pragma once

#include <optional>

#include "io/model/gltf_file.hpp"

namespace mirrorlab {

/// The vertices and indices of a primitive, compressed with Draco or not.
struct GltfAttributes {
    std::map<std::string, Accessor> named;  // each has at least as many elements as POSITION
    std::optional<Accessor> indices;

    GltfAttributes(GltfFile& file, const Json& primitive);

    /// Gives null if there is no attribute of that name.
    Accessor* find(const std::string& name) {
        const auto found = named.find(name);
        return found == named.end() ? nullptr : &found->second;
    }
};

}  // namespace mirrorlab
