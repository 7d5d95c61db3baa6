#pragma once

#include <functional>
#include <vector>

#include "io/files.hpp"

namespace mirrorlab {

/// What a game needs from the program around it.
struct EngineSetup {
    fs::path shippedFolder{};
    /// Where a level is looked for, after the current folder.
    std::vector<fs::path> levelFolders{};
    std::function<void(const std::string&)> warn = [](const std::string&) {};
    /// Models are read inside this, because a deep one needs a large stack.
    std::function<void(const std::function<void()>&)> callOnLargeStack = [](const auto& read) { read(); };
};

}  // namespace mirrorlab
