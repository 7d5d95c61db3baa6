#pragma once

#include "io/loading.hpp"
#include "scene/scene.hpp"
#include "scene/settings.hpp"

namespace mirrorlab {

/// Which of a model's axes is to point up. A scene file turns its models itself.
enum class UpAxis { Y, Z };

struct LoadedScene {
    Scene scene;
    Settings settings;
    UpAxis up = UpAxis::Y;
    std::string text{};  // the scene file's; for a bare model, one that would give the same scene
};

/// Reads a scene (.toml), or stands any other file, as a model, on a reflecting floor. Throws std::runtime_error with
/// the file, the line and the cause. `loading` holds the files met so far even then.
/// Without `up`, a model stands as its file declares.
LoadedScene loadScene(const fs::path& path, Loading& loading, std::optional<UpAxis> up = {});

/// The same for a text, as if it were in that file.
LoadedScene readScene(std::string text, const fs::path& path, Loading& loading);

bool isSceneFile(const fs::path& path);
/// knight.toml, for knight.obj or knight.toml.txt in any folder.
fs::path sceneNameFor(const fs::path& path);

}  // namespace mirrorlab
