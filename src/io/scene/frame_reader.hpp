#pragma once

#include <map>
#include <optional>
#include <string>

#include "io/loading.hpp"
#include "io/scene/toml_value.hpp"
#include "scene/object.hpp"

namespace mirrorlab {

/// Reads the key `frame`, which puts a picture frame around a rectangle or a disc.
class FrameReader {
public:
    FrameReader(Shading shading, Loading& loading) : shading_(shading), loading_(loading) {}

    /// A child for the object `id`, which has its shape already.
    std::optional<Object> read(const TomlValue& table, const Object& framed, ObjectId id);

    void forgetUnused() { eraseUnused(meshes_); }

private:
    Shading shading_;
    Loading& loading_;
    std::map<std::string, std::shared_ptr<const Mesh>> meshes_;  // frames of one proportion share theirs
};

}  // namespace mirrorlab
