// Typing into the editor's fields, through Dear ImGui but with no window.
#include "app/overlay/overlay.hpp"
#include "tests/support/bench.hpp"

namespace mirrorlab {
namespace {

class Fields : public Bench {
protected:
    Fields() {
        openText(object("name = 'crate'; shape = 'box'; material.color = [0.5, 0.5, 0.5]"));
        bench.viewport = {1024, 768};
        tap("F6");
        tap("Tab");
        overlay.update();
    }

    /// Returns whether a field took it.
    bool type(const std::string& key, const std::string& typed = "") {
        const bool isTaken = overlay.takesKey(key, {.text = typed});
        overlay.update();
        return isTaken;
    }

    /// Clicks its way up the whole panel. Wherever that opens a field, it types a 1 and presses `lastKey`.
    /// Returns in how many places it typed, and in how many of those the scene's text changed.
    std::pair<int, int> typeEverywhere(const std::string& lastKey) {
        int typed = 0;
        int changed = 0;
        for (int y = bench.viewport.height; y > 0; y -= 16) {  // upwards, for a heading hides what is under it
            const std::string before = text();
            overlay.pointerMoved({bench.window().width - 170.0, static_cast<double>(y)});
            overlay.takesButton(true, false);
            overlay.takesButton(false, false);
            if (text() != before) tap("Ctrl+z");  // it was a button
            if (type("1", "1") && bench.fileChoice() == nullptr) {
                ++typed;
                EXPECT_EQ(text(), before) << "while typing at " << y;
                type(lastKey);
                if (text() != before) ++changed;
            }
            type("Esc");  // closes what else the click has opened
        }
        return {typed, changed};
    }

    Overlay overlay{bench, *this};
};

TEST_F(Fields, EscThrowsTheTypingAway) {
    const auto [typed, changed] = typeEverywhere("Esc");
    EXPECT_GE(typed, 5);
    EXPECT_EQ(changed, 0) << text();
}

TEST_F(Fields, EnterKeepsTheTyping) {
    typeEverywhere("Enter");
    EXPECT_TRUE(holds(text(), "name = \"1\""));
    EXPECT_TRUE(holds(text(), "position = [1, 0, 0]"));
    EXPECT_TRUE(holds(text(), "color = [1, 0.5, 0.5]"));
}

}  // namespace
}  // namespace mirrorlab
