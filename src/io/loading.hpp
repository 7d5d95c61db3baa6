#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

#include "io/asset_cache.hpp"
#include "io/file_finder.hpp"
#include "io/warnings.hpp"

namespace mirrorlab {

/// What all the readers of one scene share.
struct Loading {
    Warnings warnings;
    std::set<std::string> notes;  // what a sound file holds that we do not show
    /// The files that were not where their names say. Each has a short name, and a sentence on what it stands in for.
    std::map<std::string, std::string> standIns;
    FileFinder files;
    AssetCache assets;
    /// Recovered work must open, so there a model that cannot be read gives only a warning.
    bool toleratesMissingModels = false;
    /// A program's level may leave all the objects to the program.
    bool toleratesEmptyScene = false;

    /// Finds a file that a scene file in `folder` names, and notes it if it is a stand-in.
    std::optional<fs::path> sceneFile(const std::string& typed, const fs::path& folder, const std::string& where);
    /// Does nothing if the file was found as named.
    void noteStandIn(const FoundFile& file, const std::string& typed, const fs::path& folder, const std::string& where);

    // Each of these decodes a texture, and keeps it in `assets`. If the texture is missing or damaged, they
    // add a warning that begins with `where`, such as "scene.toml:12".

    /// Loads a texture that a scene file names.
    LoadedTexture sceneTexture(const std::string& typed, const fs::path& folder, const std::string& where);
    /// Loads a texture whose file has been found.
    LoadedTexture textureInFile(const fs::path& file, const std::string& where);
    /// Loads a texture by calling `decode`, unless it is already kept under `key`. It may lie inside a model's file.
    LoadedTexture decodedTexture(const std::string& key, const std::string& where,
                                 const std::function<Image()>& decode);

    void warnOfMissingTexture(const std::string& typed, const std::string& where,
                              const std::string& outcome = "drawing without it");
};

}  // namespace mirrorlab
