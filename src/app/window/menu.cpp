#include "app/window/menu.hpp"

#include "gl/glut_window.hpp"

namespace mirrorlab {

Menu::Menu(std::function<void(const Command&)> onPick) : onPick_(std::move(onPick)), window_(glutGetWindow()) {
    const auto picked = [](int index, void* self) {
        static_cast<Menu*>(self)->onPick_(allCommands()[static_cast<std::size_t>(index)]);
    };
    const int top = glutCreateMenuUcall(picked, this);
    std::map<std::string, int> menus{{"", top}};

    for (const Command& command : allCommands()) {
        const auto [menu, isNew] = menus.try_emplace(command.menu);
        if (isNew) {
            menu->second = glutCreateMenuUcall(picked, this);
            glutSetMenu(top);
            glutAddSubMenu(command.menu.c_str(), menu->second);
        }
        glutSetMenu(menu->second);
        glutAddMenuEntry(command.label.c_str(), static_cast<int>(entries_.size()));
        entries_.push_back({menu->second, glutGet(GLUT_MENU_NUM_ITEMS), command.label});
    }
    glutSetMenu(top);
    glutAttachMenu(GLUT_RIGHT_BUTTON);
    menuCount_ = static_cast<int>(menus.size());
}

void Menu::repaint() const {
    // Each menu is a window too, numbered in the order of making.
    for (int menu = 1; menu <= menuCount_; ++menu) glutPostWindowRedisplay(window_ + menu);
}

void Menu::relabel(const Workbench& bench) {
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        Entry& entry = entries_[i];
        std::string label = allCommands()[i].labelIn(bench);
        if (label == entry.label) continue;
        entry.label = std::move(label);
        glutSetMenu(entry.menu);
        glutChangeToMenuEntry(entry.position, entry.label.c_str(), static_cast<int>(i));
    }
}

}  // namespace mirrorlab
