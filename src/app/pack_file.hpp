#pragma once

#include <string>
#include <vector>

#include "edit/scene_source.hpp"
#include "gl/renderer.hpp"
#include "io/files.hpp"

namespace mirrorlab {

/// What the user should know before giving a pack to anyone.
struct PackRemarks {
    std::vector<fs::path> surprises;    // files that the user may not expect to be in it
    std::vector<std::string> warnings;  // one for each of those
    std::vector<std::string> notes;     // shipped files that are in it, and files that are not

    /// To standard error.
    void print() const;
};

/// The scene, all that it draws, and the report on that frame, in one ZIP. The packed scene is given the frame's
/// settings, so that it looks as its report says. `name` is the file that the scene came from. `recording` is a GIF's
/// bytes, or empty.
///
/// The ZIP is read back first, and is written only if it gives the same scene and the same picture.
PackRemarks writePack(const fs::path& zip, SceneSource source, const fs::path& name, const Frame& frame, Driver& driver,
                      Renderer& renderer, const std::string& recording = {});

}  // namespace mirrorlab
