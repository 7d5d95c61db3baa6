// The files of mirrorlab's own source that go into a student's project.
#pragma once

#include "io/file_source.hpp"

namespace mirrorlab {

/// Where a new project keeps its copy of the engine.
inline constexpr const char* engineInProject = "mirrorlab";

/// All that it takes to build the engine, by their places in a project. `engine` is the folder of mirrorlab's source.
FileContents engineFiles(const fs::path& engine, const fs::path& place = engineInProject);

/// CMakeLists.txt and its companions, for a program that has none of its own.
FileContents buildFiles(const fs::path& engine);

/// Those of one of the example programs. Throws, with the nearest name, if there is no such example.
FileContents exampleFiles(const fs::path& engine, const std::string& name);

}  // namespace mirrorlab
