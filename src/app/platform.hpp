// What each operating system does in its own way.
#pragma once

#include <filesystem>
#include <string_view>

namespace mirrorlab {

/// A scene from models/: beside the installed program, or else in the source tree that it was built from.
std::filesystem::path shippedScenePath(std::string_view name);

bool errorsGoToTerminal();

/// Makes a write past the file size limit an error that can be reported, where it would otherwise end the process.
void surviveFullFiles();

}  // namespace mirrorlab
