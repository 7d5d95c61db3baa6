// The names of the keys, and scripts of key presses.
#pragma once

#include <vector>

#include "io/files.hpp"
#include "mirrorlab/vector.hpp"

namespace mirrorlab {

/// The mouse's left button, as a key.
inline constexpr std::string_view clickKey = "Click";

/// Throws std::runtime_error, with the nearest name, unless a key has that name.
void requireKeyName(const std::string& name);

struct KeyEvent {
    enum class Kind { Press, Release, Pointer };

    double time = 0;
    Kind kind = Kind::Press;
    std::string key{};
    Vec2 pointer{};
};

/// Each line is "TIME KEY", "TIME KEY SECONDS-HELD" or "TIME Pointer X Y". The events are in the order of their times.
std::vector<KeyEvent> readKeyScript(const fs::path& file);

}  // namespace mirrorlab
