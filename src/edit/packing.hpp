#pragma once

#include <memory>
#include <set>
#include <string>

#include "edit/scene_source.hpp"
#include "io/file_source.hpp"
#include "scene/scene.hpp"

namespace mirrorlab {

// No file of a scene gets one of these places.
inline constexpr const char* reportInPack = "report/index.html";
inline constexpr const char* recordingInPack = "report/recording.gif";

/// A scene and the files that it draws, laid out so that they find each other. What lies under the scene's folder keeps
/// its place, and the rest goes under elsewhere/.
struct Pack {
    std::shared_ptr<MemoryFiles> files = std::make_shared<MemoryFiles>();
    fs::path scene;  // its place among them

    // The real paths of the files that the user should be told of.
    std::set<fs::path> fromOutside;  // packed, though they are not under the scene's folder
    std::set<fs::path> doubtful;     // packed as a model's numbers, though they do not look like its own
    std::set<fs::path> leftOut;      // named, but not drawn
};

class Cargo;

class Packer {
public:
    /// Loads the scene afresh.
    Packer(const SceneSource& source, const fs::path& shippedFolder);

    /// Every file that loading read or looked for.
    const std::set<fs::path>& filesUsed() const;

    /// The scene gets that name, or the nearest one that every system can unpack.
    Pack pack(const fs::path& sceneName) const;

    /// Loads the scene from those files and nothing else. Throws if it differs from the one that was packed.
    Scene readBack(std::shared_ptr<const FileSource> files, const fs::path& scene) const;

private:
    bool stillDrawsTheSame(const Pack& pack) const;

    std::shared_ptr<const Cargo> cargo_;
};

}  // namespace mirrorlab
