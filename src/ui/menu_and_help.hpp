// The commands, in the order in which the menu and the help show them.
#pragma once

#include "ui/commands.hpp"

namespace mirrorlab {

struct Submenu {
    std::string_view title;
    std::vector<const Command*> commands;
};

/// The right-click menu. It holds what someone would look for there; the other commands have only their keys.
struct MenuLayout {
    std::vector<const Command*> topLevel;
    std::vector<Submenu> submenus;
};

const MenuLayout& menuLayout();

struct HelpLine {
    std::string keys;
    std::string meaning;
};

struct HelpGroup {
    std::string_view title;
    std::vector<HelpLine> lines;
};

/// The mouse and every key. Commands that come in pairs share a line.
const std::vector<HelpGroup>& helpGroups();

}  // namespace mirrorlab
