// The files that a scene's text names.
#pragma once

#include "edit/scene_source.hpp"
#include "io/file_search.hpp"

namespace mirrorlab {

struct NamedFile {
    Address address;
    std::optional<FoundFile> file;  // with an absolute path; none if it is missing
    bool isModel = false;
};

/// The models and images that the text names.
std::vector<NamedFile> filesNamedIn(const SceneSource& source, const fs::path& shippedFolder);

/// How a scene file at `home` names that file: by the way from its own folder, if there is one.
fs::path pathFrom(const fs::path& home, const fs::path& file);

/// The same, but a shipped file gets its bare name, which finds it on any computer.
fs::path nameFrom(const fs::path& home, const fs::path& file, const fs::path& shippedFolder);

/// The same scene, for a file in another place. A name whose file is missing still leads to where that file should be.
SceneSource movedTo(const SceneSource& source, const fs::path& home, const fs::path& shippedFolder);

}  // namespace mirrorlab
