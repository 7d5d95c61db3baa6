#pragma once

#include <optional>

#include "io/model/gltf_file.hpp"

namespace mirrorlab {

/// The vertices and indices of a primitive, compressed with Draco or not.
struct GltfAttributes {
    std::map<std::string, Accessor> named;  // each has at least as many elements as POSITION
    std::optional<Accessor> indices;
    ElementSelection vertices;  // which elements of the file's accessors those are

    /// Reads only the attributes that are drawn. `uvSet` is the material's set of texture coordinates.
    GltfAttributes(GltfFile& file, const Json& primitive, std::size_t uvSet, bool isSkinned);

    /// Gives null if there is no attribute of that name.
    Accessor* find(const std::string& name) {
        const auto found = named.find(name);
        return found == named.end() ? nullptr : &found->second;
    }
};

/// A primitive's Draco compression, or null.
inline const Json& dracoOf(const Json& primitive) { return extension(primitive, "KHR_draco_mesh_compression"); }

/// How many indices a primitive has, or vertices if it has no indices. This decodes none of them.
std::size_t cornerCountOf(GltfFile& file, const Json& primitive);

}  // namespace mirrorlab
