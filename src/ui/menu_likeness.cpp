#include "ui/menu_likeness.hpp"

namespace mirrorlab {

MenuLikeness likenessOfMenu(const Workbench& bench, const Command& picked, Vec2 corner, const TextWidth& widthOf) {
    std::vector<std::string> top, below;
    for (const Command& command : allCommands()) {
        const std::string entry = command.menu.empty() ? command.labelIn(bench) : command.menu + "  >";
        if (top.empty() || top.back() != entry) top.push_back(entry);
        if (!picked.menu.empty() && command.menu == picked.menu) below.push_back(command.labelIn(bench));
    }

    const Viewport& window = bench.viewport;
    const int line = std::clamp(window.height / 24, 12, 40);
    const FontMetrics font{line,
                           [&](const std::string& text) { return static_cast<int>(std::ceil(widthOf(text) * line)); }};
    MenuLikeness menu{{}, corner};
    const auto add = [&](const std::vector<std::string>& entries, const std::string& lit, Vec2 at) {
        std::vector<Paragraph> rows;
        rows.reserve(entries.size());
        for (const std::string& entry : entries)
            rows.push_back({{entry, entry == lit ? Color{1, 0.82F, 0.35F} : Color{0.72F, 0.76F, 0.84F}}});
        Panel& panel = menu.panels.emplace_back(layOut(rows, font, window.width, window.height));
        panel.x = std::max(0, std::min(static_cast<int>(at.x), window.width - panel.width));
        panel.y = std::max(0, std::min(static_cast<int>(at.y), window.height - panel.height));
        for (const Word& word : panel.words)
            if (word.text == lit) menu.pointer = {panel.x + word.x + word.width + 2.0, panel.y + word.y + line / 2.0};
    };
    add(top, below.empty() ? picked.labelIn(bench) : picked.menu + "  >", corner);
    if (!below.empty())
        add(below, picked.labelIn(bench),
            {static_cast<double>(menu.panels[0].x + menu.panels[0].width), menu.pointer.y - line});
    return menu;
}

}  // namespace mirrorlab
