#pragma once

#include "ui/commands.hpp"

namespace mirrorlab {

/// The right-click menu of the current GLUT window, made from the command table.
class Menu {
public:
    explicit Menu(std::function<void(const Command&)> onPick);
    Menu(const Menu&) = delete;
    Menu& operator=(const Menu&) = delete;
    ~Menu() = default;

    /// Makes each label show its state. freeglut ends the process if this is done while the menu is open.
    void relabel(const Workbench& bench);

    /// On Mesa, freeglut's first painting of a menu misses its new size, and cuts off the top entry. A second is right.
    void repaint() const;

private:
    struct Entry {
        const Command* command;
        int menu, position;
        std::string label;
    };

    /// A new GLUT menu with those entries. It becomes the current one.
    int create(const std::vector<const Command*>& commands);

    std::function<void(const Command&)> onPick_;
    std::vector<Entry> entries_;  // GLUT knows each by its index
    int window_, menuCount_ = 0;
};

}  // namespace mirrorlab
