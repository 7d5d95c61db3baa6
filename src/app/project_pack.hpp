// The ZIP in which a student hands in a program.
#pragma once

#include "edit/pack/project_files.hpp"
#include "game/running_game.hpp"

namespace mirrorlab {

ProjectFiles projectFilesOf(RunningGame& game, const std::vector<fs::path>& agreed);

/// `recording` is a GIF's bytes, or empty. The levels are read back first. What is left out is named on standard error.
void writeProjectPack(const fs::path& zip, const ProjectFiles& files, const std::string& report,
                      const std::string& recording);

}  // namespace mirrorlab
