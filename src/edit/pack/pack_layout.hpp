#pragma once

#include <memory>
#include <set>

#include "edit/pack/packed_files.hpp"

namespace mirrorlab {

// No file of a scene gets one of these places.
inline constexpr const char* reportInPack = "report/index.html";
inline constexpr const char* recordingInPack = "report/recording.gif";

/// A scene and the files that it draws, laid out so that they find each other. What lies under the scene's folder keeps
/// its place, and the rest goes under elsewhere/.
struct Pack {
    std::shared_ptr<MemoryFiles> files = std::make_shared<MemoryFiles>();
    fs::path scene;                       // its place among them
    fs::path shippedFolder;               // likewise, in the pack of a program
    std::set<fs::path> namedButNotDrawn;  // the real paths of the files that were left out
};

/// The scene gets that name, or the nearest one that every system can unpack.
Pack layOutPack(const PackedFiles& files, const fs::path& sceneName);

/// A scene of a program, at its place in the project. One with no place only stands for files that the program names.
struct PlacedScene {
    std::shared_ptr<const PackedFiles> files;
    fs::path place;
};

/// Adds the scenes and their files to a project's other files. Shipped files are among those already.
Pack layOutProject(const FileContents& others, std::span<const PlacedScene> scenes);

/// Loads a scene from a pack's files and nothing else. Throws if it differs from the `original`.
Scene readBack(const Pack& pack, const fs::path& scene, const Scene& original);

}  // namespace mirrorlab
