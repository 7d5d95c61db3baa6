#include "ui/menu_and_help.hpp"

#include "text/text.hpp"

namespace mirrorlab {
namespace {

constexpr std::string_view firstGroup = "Start here";

std::vector<const Command*> commandsIn(std::string_view group) {
    std::vector<const Command*> commands;
    for (const Command& command : allCommands())
        if (command.group == group) commands.push_back(&command);
    return commands;
}

/// "Go, left" and "Go, right" make one line: "Go: left / right".
HelpGroup helpOn(std::string_view group) {
    HelpGroup help{group, {}};
    std::string unpaired;  // the verb of the last line, while it waits for its second way
    for (const Command* command : commandsIn(group)) {
        if (command->key.empty()) continue;
        const std::size_t comma = command->label.rfind(", ");
        if (comma == std::string::npos) {
            help.lines.push_back({command->keys(), command->label});
            continue;
        }
        const std::string verb = command->label.substr(0, comma);
        const std::string way = command->label.substr(comma + 2);
        if (verb == unpaired) {
            const std::string_view shift = "Shift+";  // which is said only once
            help.lines.back().keys += ' ' + command->key.substr(command->key.starts_with(shift) ? shift.size() : 0);
            help.lines.back().meaning += " / " + way;
            unpaired.clear();
        } else {
            help.lines.push_back({command->keys(), fmt::format("{}: {}", verb, way)});
            unpaired = verb;
        }
    }
    return help;
}

}  // namespace

const MenuLayout& menuLayout() {
    static const MenuLayout layout = [] {
        MenuLayout menu{commandsIn(firstGroup), {}};
        for (const std::string_view title : {"File", "Edit", "Scenes", "Mirrors", "Picture", "View", "Learn"})
            menu.submenus.push_back({title, commandsIn(title)});
        return menu;
    }();
    return layout;
}

const std::vector<HelpGroup>& helpGroups() {
    static const std::vector<HelpGroup> groups = [] {
        const HelpGroup mouse{"The mouse",
                              {{"Right-click", "The menu"},
                               {"Drag", "Turn the camera"},
                               {"Shift+drag", "Pan (or middle drag)"},
                               {"Wheel", "Go nearer or farther"},
                               {"Click", "Select an object"}}};
        std::vector<HelpGroup> all{helpOn(firstGroup), mouse};
        for (const std::string_view title :
             {"Mirrors", "Learn", "In the lesson and the stepper", "Picture", "View", "Moving the camera", "Speed",
              "Scenes", "File", "Edit", "In the editor", "The selected object"})
            all.push_back(helpOn(title));
        return all;
    }();
    return groups;
}

}  // namespace mirrorlab
