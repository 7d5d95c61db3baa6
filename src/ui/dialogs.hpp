// What the window may ask of the user.
#pragma once

#include <functional>
#include <variant>
#include <vector>

#include "io/files.hpp"

namespace mirrorlab {

/// Nothing else can be done until it is answered. The last answer is the one that changes nothing.
struct Question {
    struct Answer {
        std::string label;
        std::function<void()> act = [] {};
    };

    std::string text;
    std::vector<Answer> answers;
    std::size_t chosen = 0;  // by the arrow keys, for Enter
};

struct FileChoice {
    enum class Kind { Model, Image, SceneOrModel, NewScene };

    Kind kind;
    std::function<void(const fs::path&)> take;
    fs::path suggestion{};  // the folder to open in, and the name to start with

    std::string_view title() const;
    /// A ZIP does so too, if there is a choice to make in it.
    bool opensAsFolder(const fs::path& path) const;
    /// What is to be listed in a folder: the folders first, then the files of this kind, each in the alphabet's order.
    /// A folder's path ends with a separator.
    std::vector<fs::path> entriesOf(const fs::path& folder) const;
};

using NoDialog = std::monostate;
using Dialog = std::variant<NoDialog, Question, FileChoice>;

}  // namespace mirrorlab
