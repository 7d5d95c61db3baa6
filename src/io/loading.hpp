#pragma once

#include <functional>

#include "io/asset_cache.hpp"
#include "io/file_finder.hpp"
#include "io/warnings.hpp"

namespace mirrorlab {

/// What all the readers of one scene share.
struct Loading {
    Warnings warnings;
    FileFinder files;
    AssetCache assets;

    // Each of these finds a texture, decodes it, and keeps it. One that is missing or damaged is a warning, which
    // begins with `where`.

    /// For a name in a scene file.
    LoadedTexture sceneTexture(const std::string& typed, const fs::path& folder, const std::string& where);
    /// Looks in the folders around, too: a model seldom knows where its textures have been unpacked.
    LoadedTexture modelTexture(const std::string& typed, const fs::path& folder, const std::string& where);
    /// For one that lies inside a model's file. It is kept under `key`.
    LoadedTexture decodedTexture(const std::string& key, const std::string& where,
                                 const std::function<Image()>& decode);
};

}  // namespace mirrorlab
