#include "app/window/menu.hpp"

#include "app/window/call_method.hpp"
#include "gl/glut_window.hpp"
#include "ui/menu_and_help.hpp"

namespace mirrorlab {

Menu::Menu(std::function<void(const Command&)> onPick, std::function<void()> onOpenOrClose, double desktopScale)
    : onPick_(std::move(onPick)), onOpenOrClose_(std::move(onOpenOrClose)), window_(glutGetWindow()) {
    top_ = create(menuLayout().topLevel, desktopScale);
    for (const Submenu& submenu : menuLayout().submenus) {
        const int below = create(submenu.commands, desktopScale);
        glutSetMenu(top_);
        glutAddSubMenu(std::string(submenu.title).c_str(), below);
    }
    glutAttachMenu(GLUT_RIGHT_BUTTON);
    glutMenuStatusFuncUcall(callMethod<Menu, &Menu::statusChanged, int, int, int>, this);
}

int Menu::create(const std::vector<const Command*>& commands, double desktopScale) {
    const int menu = glutCreateMenuUcall(callMethod<Menu, &Menu::pick, int>, this);
    // GLUT's fonts have fixed sizes, and these are its two largest.
    if (desktopScale > 1)
        glutSetMenuFont(menu, desktopScale > 1.5 ? GLUT_BITMAP_TIMES_ROMAN_24 : GLUT_BITMAP_HELVETICA_18);
    for (const Command* command : commands) addEntry(*command, menu);
    ++menuCount_;
    return menu;
}

void Menu::addEntry(const Command& command, int menu) {
    glutSetMenu(menu);
    glutAddMenuEntry(command.label.c_str(), static_cast<int>(entries_.size()));
    entries_.push_back({&command, menu, glutGet(GLUT_MENU_NUM_ITEMS), command.label});
}

void Menu::addEntriesOf(const RunningGame& game) {
    for (std::size_t i = 0; i < game.menu().size(); ++i) {
        if (i < gamesCommands_.size())
            gamesCommands_[i] = commandOfGame(game, i);
        else
            addEntry(gamesCommands_.emplace_back(commandOfGame(game, i)), top_);
    }
}

void Menu::pick(int index) { onPick_(*entries_[static_cast<std::size_t>(index)].command); }

void Menu::statusChanged(int status, int x, int y) {
    isOpen_ = status == GLUT_MENU_IN_USE;
    if (isOpen_) corner_ = {static_cast<double>(x), static_cast<double>(y)};
    onOpenOrClose_();
    repaintWhileOpen();
}

void Menu::repaintWhileOpen() {
    constexpr unsigned periodMs = 80;
    if (!isOpen_) return;
    // Each menu is a window too, numbered in the order of making.
    for (int menu = 1; menu <= menuCount_; ++menu) glutPostWindowRedisplay(window_ + menu);
    repaintTimer_.start(periodMs, [this] { repaintWhileOpen(); });
}

void Menu::relabel(const Workbench& bench) {
    if (isOpen_) return;
    if (bench.game != nullptr) addEntriesOf(*bench.game);
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        Entry& entry = entries_[i];
        std::string label = entry.command->labelIn(bench);
        if (label == entry.label) continue;
        entry.label = std::move(label);
        glutSetMenu(entry.menu);
        glutChangeToMenuEntry(entry.position, entry.label.c_str(), static_cast<int>(i));
    }
}

}  // namespace mirrorlab
