// The examples and the manual's program, each in its own window, driven by xdotool.
#include "tests/support/desktop.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

class Example : public testing::Test {
protected:
    void start(const std::string& name) {
        const fs::path path = fs::path(MIRRORLAB_PROGRAM).replace_filename(name);
        program =
            std::make_unique<Process>(desktop.on({path.string(), "-geometry", "480x360+0+0"}), folder.path(), name);
        ASSERT_TRUE(eventually([&] { return middleOf(desktop.screenshot()) != Pixel{}; })) << program->errors();
    }

    void expectAPaintedMenuIn(const std::string& name) {
        start(name);
        desktop.xdotool({"mousemove", "20", "20", "sleep", "0.3", "click", "3"});
        const auto isPainted = [&] { return static_cast<bool>(isColor(desktop.screenshot().at(100, 48), grey(0.7))); };
        EXPECT_TRUE(eventually(isPainted));
    }

    std::ptrdiff_t magentaPixels() const {
        return countIf(desktop.screenshot().pixels, [](Pixel p) { return p.r > p.g + 70 && p.b > p.g + 70; });
    }

    ScratchFolder folder;
    Desktop desktop{folder.path(), 480, 360};
    std::unique_ptr<Process> program;
};

TEST_F(Example, EachEntryOfTheFloorsMenuChangesThePictureAndChangesItBack) {
    constexpr int culling = 3, winding = 4;
    start("floor");
    const Image whole = desktop.screenshot();
    const auto isWhole = [&] { return static_cast<bool>(match(desktop.screenshot(), whole)); };
    for (int entry = 0; entry < 7; ++entry) {
        if (entry == culling) continue;
        desktop.pickFromMenu(entry);
        EXPECT_TRUE(eventually([&] { return percentWrong(desktop.screenshot(), whole) > 4 * matchLimit; })) << entry;
        desktop.pickFromMenu(entry);
        EXPECT_TRUE(eventually(isWhole)) << entry;
    }
    desktop.pickFromMenu(winding);
    desktop.pickFromMenu(culling);  // without which the winding does not matter
    EXPECT_TRUE(eventually(isWhole));
}

TEST_F(Example, TheGamesGemShowsOnlyInTheMirrorAndACoinScores) {
    start("game");
    EXPECT_TRUE(eventually([&] { return magentaPixels() > 5; }));
    desktop.pickFromMenu(0);
    EXPECT_TRUE(eventually([&] { return magentaPixels() == 0; }));
    desktop.pickFromMenu(0);
    EXPECT_TRUE(eventually([&] { return magentaPixels() > 5; }));

    desktop.xdotool({"keydown", "Up"});
    EXPECT_TRUE(eventually([&] { return !desktop.xdotool({"search", "--name", "score [1-9]"}).empty(); }));
    EXPECT_EQ(program->errors(), "");
}

TEST_F(Example, TheManualsProgramReflectsAndItsMenuSwitchesThat) {
    start("tutorial");
    const std::ptrdiff_t withReflection = magentaPixels();
    desktop.pickFromMenu(0);
    EXPECT_TRUE(eventually([&] { return magentaPixels() < withReflection * 3 / 4; }));
    EXPECT_EQ(program->errors(), "");
}

TEST_F(Example, TheProgramInCReflectsAndItsKeySwitchesThat) {
    start("in_c");
    const auto belowTheRing = [&] {
        const Image picture = desktop.screenshot();
        const std::span lowerPart = std::span(picture.pixels).last(480 * 140);
        return countIf(lowerPart, [](Pixel p) { return p.r > p.g + 20 && p.b > p.g + 20; });
    };
    EXPECT_TRUE(eventually([&] { return belowTheRing() > 200; }));
    desktop.xdotool({"mousemove", "20", "20", "key", "r"});
    EXPECT_TRUE(eventually([&] { return belowTheRing() == 0; }));
    EXPECT_EQ(program->errors(), "");
}

TEST_F(Example, ACoreProfileIsToldAndSoIsAStillPictureOfAMirrorsBack) {
    const std::string path = fs::path(MIRRORLAB_PROGRAM).replace_filename("mistaken").string();
    for (const auto& [mistake, words] : {std::pair("core", "core profile"), {"back", "from behind"}}) {
        const Process process(desktop.on({path, mistake}), folder.path(), mistake);
        EXPECT_TRUE(eventually([&, words = words] { return static_cast<bool>(holds(process.errors(), words)); }))
            << mistake;
        EXPECT_EQ(timesIn(process.errors(), '\n'), 1) << process.errors();
    }
}

TEST_F(Example, PixelsAreReadBackOnlyUntilTheMirrorHasWorkedAndNeverWithTheChecksOff) {
    const std::string path = fs::path(MIRRORLAB_PROGRAM).replace_filename("read_back").string();
    for (const auto& [mode, frames] : {std::pair("checked", "1000"), {"unchecked", "0000"}}) {
        Process process(desktop.on({path, mode}), folder.path(), mode);
        EXPECT_EQ(process.wait(), 0);
        EXPECT_EQ(process.output(), frames) << mode;
    }
}

TEST_F(Example, TheFloorsMenuIsPaintedBeforeThePointerMoves) { expectAPaintedMenuIn("floor"); }
TEST_F(Example, TheGamesMenuIsPaintedBeforeThePointerMoves) { expectAPaintedMenuIn("game"); }

TEST(ExampleSource, TheMirrorsAddNineLinesToTheGame) {
    std::istringstream lines(contentsOf(inSource("examples/game.cpp")));
    int added = 0;
    for (std::string line; std::getline(lines, line);) {
        added += line.ends_with("// mirrors") ? 1 : 0;
        EXPECT_TRUE(line.ends_with("// mirrors") || !holds(line, "mirrors::")) << line;
    }
    EXPECT_EQ(added, 9);
}

}  // namespace
}  // namespace mirrorlab
