#include "app/window/menu.hpp"

#include "gl/glut_window.hpp"
#include "ui/menu_and_help.hpp"

namespace mirrorlab {

Menu::Menu(std::function<void(const Command&)> onPick) : onPick_(std::move(onPick)), window_(glutGetWindow()) {
    const int top = create(menuLayout().topLevel);
    for (const Submenu& submenu : menuLayout().submenus) {
        const int below = create(submenu.commands);
        glutSetMenu(top);
        glutAddSubMenu(std::string(submenu.title).c_str(), below);
    }
    glutAttachMenu(GLUT_RIGHT_BUTTON);
}

int Menu::create(const std::vector<const Command*>& commands) {
    const auto picked = [](int index, void* self) {
        const Menu& menu = *static_cast<Menu*>(self);
        menu.onPick_(*menu.entries_[static_cast<std::size_t>(index)].command);
    };
    const int menu = glutCreateMenuUcall(picked, this);
    for (const Command* command : commands) {
        glutAddMenuEntry(command->label.c_str(), static_cast<int>(entries_.size()));
        entries_.push_back({command, menu, glutGet(GLUT_MENU_NUM_ITEMS), command->label});
    }
    ++menuCount_;
    return menu;
}

void Menu::repaint() const {
    // Each menu is a window too, numbered in the order of making.
    for (int menu = 1; menu <= menuCount_; ++menu) glutPostWindowRedisplay(window_ + menu);
}

void Menu::relabel(const Workbench& bench) {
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
