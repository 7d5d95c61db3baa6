#pragma once

#include "scene/image.hpp"
#include "tests/support/process.hpp"

namespace mirrorlab {

/// An X server of its own (Xvfb), so that a test never touches the user's desktop.
class Desktop {
public:
    Desktop(const fs::path& folder, int width, int height);

    /// The command, made to run on this desktop.
    Arguments on(const Arguments& command) const;
    /// Returns what it printed.
    std::string xdotool(const Arguments& arguments) const;
    /// Right-clicks near the top left corner, and then clicks that entry of the menu.
    void pickFromMenu(int entry) const;
    /// Of the program's window; empty if there is none.
    std::string title() const;
    /// As a click on the cross in its title bar would.
    void closeWindow() const;
    Image screenshot() const;

private:
    fs::path folder_;
    int width_, height_;
    Process server_;
    std::string display_;
};

}  // namespace mirrorlab
