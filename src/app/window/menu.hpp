#pragma once

#include <deque>
#include "app/window/timer.hpp"
#include "ui/commands.hpp"

namespace mirrorlab {

/// The right-click menu of the current GLUT window, made from the command table.
class Menu {
public:
    Menu(std::function<void(const Command&)> onPick, std::function<void()> onOpenOrClose, double desktopScale);
    Menu(const Menu&) = delete;
    Menu& operator=(const Menu&) = delete;
    ~Menu() = default;

    /// Makes each label show its state. It does nothing while the menu is open, when freeglut would end the process.
    void relabel(const Workbench& bench);
    /// Where it was last opened, in pixels of the window.
    Vec2 corner() const { return corner_; }

private:
    struct Entry {
        const Command* command;
        int menu;
        int position;
        std::string label;
    };

    /// A new GLUT menu with those entries. It becomes the current one.
    int create(const std::vector<const Command*>& commands, double desktopScale);
    void addEntry(const Command& command, int menu);
    /// A program may add entries at any time. They go at the end of the top menu.
    void addEntriesOf(const RunningGame& game);
    void pick(int index);
    void statusChanged(int status, int x, int y);
    /// On Mesa, freeglut's first painting of a menu misses its new size, and cuts off the top entry. A second is right.
    void repaintWhileOpen();

    std::function<void(const Command&)> onPick_;
    std::function<void()> onOpenOrClose_;
    std::vector<Entry> entries_;  // GLUT knows each by its index
    std::deque<Command> gamesCommands_;
    int window_;
    int top_ = 0;
    int menuCount_ = 0;
    bool isOpen_ = false;
    Vec2 corner_;
    Timer repaintTimer_;
};

}  // namespace mirrorlab
