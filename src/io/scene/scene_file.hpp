#pragma once

#include "io/loading.hpp"
#include "scene/scene.hpp"
#include "scene/settings.hpp"

namespace mirrorlab {

/// Which axis points up, in a model that is opened by itself. In a scene file, `rotation` and `upright` do this job.
enum class UpAxis { Y, Z };

/// How to show a model that is opened by itself.
struct ModelAlone {
    std::optional<UpAxis> up{};      // without it, the model stands as its file declares
    std::optional<ClipName> clip{};  // without it, the first
};

struct LoadedScene {
    Scene scene;
    Settings settings;
    UpAxis up = UpAxis::Y;
    std::string text{};  // the scene file's text; for a bare model, a text that would give the same scene
    fs::path home{};     // the file that was read, perhaps in a ZIP. The text's paths start from its folder
};

/// Reads a scene file (.toml), or what a ZIP holds. Any other file is read as a model, and put on a reflecting floor.
/// A fault throws std::runtime_error, with the file, the line and the
/// cause. Even then, `loading` holds the files that were met so far.
LoadedScene loadScene(const fs::path& path, Loading& loading, const ModelAlone& alone = {});

/// Reads a scene from a text, as if that were the contents of the file at `path`.
LoadedScene readScene(std::string text, const fs::path& path, Loading& loading);

bool isSceneFile(const fs::path& path);
/// The name under which to save a scene: knight.toml, for models/knight.obj or for knight.toml.txt.
fs::path sceneNameFor(const fs::path& path);

}  // namespace mirrorlab
