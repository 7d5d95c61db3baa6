#pragma once

#include <algorithm>
#include <map>
#include <string>

namespace mirrorlab {

/// What the window says about the last thing that happened. It stays long enough to be read, and then fades.
struct Message {
    std::string text;
    std::string explanation{};  // of a switch: what to look for,
    std::string call{};         // and the GL call that it stands for
    double age = 0;             // in seconds

    /// From 1 down to 0.
    float opacity() const {
        constexpr double secondsForEachLetter = 0.07;
        constexpr double fadeSeconds = 0.6;
        const double lifetime =
            3 + secondsForEachLetter * static_cast<double>(text.size() + explanation.size() + call.size());
        return text.empty() ? 0 : static_cast<float>(std::clamp((lifetime - age) / fadeSeconds, 0.0, 1.0));
    }
};

/// Each source of problems has a line of its own in the window, so that one never hides another.
enum class ProblemSource {
    Loading,       // the error or the first warning of the scene's files
    ChangeOnDisk,  // another program has saved the file that is being edited
    LastCommand,   // lasts only until the user does something else
};

/// What stays in the window until its cause has gone. An empty text is no problem.
using Problems = std::map<ProblemSource, std::string>;

}  // namespace mirrorlab
