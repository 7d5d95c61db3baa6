// What the window says, and how it is laid out.

#include <set>

#include "app/overlay/overlay.hpp"
#include "app/pictures_in_memory.hpp"
#include "inspect/stencil_view.hpp"
#include "tests/support/bench.hpp"
#include "ui/menu_and_help.hpp"

namespace mirrorlab {
namespace {

std::string wordsOn(const Card& card) {
    std::string words;
    for (const Paragraph& paragraph : card.paragraphs) words += paragraph.text + '\n';
    return words;
}

class Interface : public Bench {
protected:
    Hud hud() {
        bench.fitLessonToScene(thumbnailsBy(driver, renderer));
        const FramePlan plan = bench.planFrame();
        return hudOf(bench, outcomeOf(plan));
    }

    /// The overlay alone, on white.
    Image painted(Overlay& overlay) {
        const Canvas window(driver, Canvas::Target::Memory, bench.window().width, bench.window().height, false);
        Image blank(bench.window().width, bench.window().height);
        std::fill(blank.pixels.begin(), blank.pixels.end(), toPixel(white));
        const Hud text = hud();
        window.drawImage(blank);
        overlay.paint(text, nullptr);
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
        return window.readColor();
    }
};

TEST(MenuLayout, StartsWithTheFourSwitchesAndHoldsNoKeyThatMustBeHeld) {
    const MenuLayout& menu = menuLayout();
    std::string first;
    for (const Command* command : std::span(menu.topLevel).first(4)) first += command->key;
    EXPECT_EQ(first, "rtbc");

    EXPECT_LE(menu.topLevel.size() + menu.submenus.size(), 18U) << "the menu must fit on a small screen";

    std::multiset<const Command*> entries(menu.topLevel.begin(), menu.topLevel.end());
    for (const Submenu& submenu : menu.submenus) {
        entries.insert(submenu.commands.begin(), submenu.commands.end());
        EXPECT_LE(submenu.commands.size(), 18U) << submenu.title << " must fit on a small screen";
        EXPECT_EQ(countIf(submenu.commands, [](const Command* command) { return command->held; }), 0);
        EXPECT_EQ(countIf(submenu.commands, [](const Command* command) { return command->label == "Save"; }),
                  submenu.title == "File" ? 1 : 0);
    }
    for (const Command& command : allCommands()) {
        EXPECT_LE(entries.count(&command), 1U) << command.label;
        EXPECT_TRUE(entries.contains(&command) || !command.key.empty()) << command.label << " cannot be reached";
    }
    EXPECT_LE(entries.size() - shippedScenes().size(), 53U) << "a further command belongs in the help alone";
}

TEST(LessonPanel, TakesItsPlaceBesideAPictureThatStillShowsAllThatTheWindowDid) {
    Workbench bench;
    bench.goToStage(4);
    ASSERT_TRUE(bench.showsLessonPanel());
    const auto halfWidth = [&] {
        return std::tan(Radians(bench.frame().camera.fov).value / 2) * bench.viewport.aspect();
    };
    bench.shareWindow({800, 450}, 0);
    const double whole = halfWidth();
    bench.shareWindow({800, 450}, 300);
    EXPECT_NEAR(halfWidth(), whole, 1e-9);
}

TEST(Help, HasAHeadingForEveryCommand) {
    std::set<std::string_view> titles;
    for (const HelpGroup& group : helpGroups()) titles.insert(group.title);
    for (const Command& command : allCommands()) EXPECT_TRUE(titles.contains(command.group)) << command.label;
}

TEST(Commands, KeepEveryReleasedKey) {
    std::istringstream released(
        "r t b c f p l i + - m o g x z Shift+f n v Shift+y y Shift+n k w s a d q e Shift+q Shift+e Home j Space Tab "
        "Backspace Left Right PageDown PageUp Up Down Shift+Up Shift+Down Shift+Left Shift+Right Shift+PageDown "
        "Shift+PageUp [ ] Delete F2 Shift+F2 F3 F4 F5 Period Comma > < F9 1 2 3 4 5 6 7 8 9 Shift+z 0 Ctrl+n Ctrl+o "
        "Ctrl+s Shift+Ctrl+s Shift+F9 F6 Ctrl+z Ctrl+y Shift+Ctrl+z Ctrl+t Ctrl+g Ctrl+d Shift+Delete Shift+Home u "
        "Shift+u h F11 F12 F8 F7 Esc Ctrl+q");
    for (std::string key; released >> key;) EXPECT_NE(commandForKey(key), nullptr) << key;
    EXPECT_EQ(commandForKey("1")->label, "showroom");
    EXPECT_EQ(commandForKey("9")->label, "dressing-room");
}

TEST_F(Interface, ASwitchSaysWhatToLookForAndItsCallAndThenFades) {
    openText(arm());
    tap("t");
    EXPECT_TRUE(holds(wordsOn(hud().message), "Stencil: off\nLook at the mirror's edge"));
    EXPECT_TRUE(holds(wordsOn(hud().message), "glDisable(GL_STENCIL_TEST);"));
    bench.advanceClock(100);  // the window was busy
    EXPECT_EQ(hud().message.opacity, 1);
    for (int tick = 0; tick < 100; ++tick) bench.advanceClock(0.25);
    EXPECT_EQ(wordsOn(hud().message), "");
    EXPECT_TRUE(holds(wordsOn(hud().status), "Off: Stencil"));
    tap("t");
    EXPECT_TRUE(holds(wordsOn(hud().message), "glEnable(GL_STENCIL_TEST);"));
}

TEST(Settings, EachValueHasItsExplanation) {
    for (const Setting& setting : allSettings())
        EXPECT_TRUE(setting.explanations.size() == 1 || setting.explanations.size() == setting.values.size())
            << setting.name;
}

TEST_F(Interface, FaceCullingSaysThatNoPixelChangesAndCountsTheTriangles) {
    openText(camera({3, 4, 5}, origin) + object("shape = 'box'"));
    tap("c");
    EXPECT_TRUE(holds(bench.status.message.explanation, "No pixel changes"));
    EXPECT_TRUE(holds(bench.status.message.explanation, "6 before, 12 now"));
    tap("i");
    tap("c");
    EXPECT_FALSE(holds(bench.status.message.explanation, "No pixel changes"));
    EXPECT_TRUE(holds(bench.status.message.explanation, "12 before, 6 now"));
}

TEST_F(Interface, TheHudSaysOneLineUntilTheStatisticsAreAskedFor) {
    start(inSource("models/showroom.toml"));
    EXPECT_EQ(hud().status.paragraphs.size(), 1U);
    tap("Shift+i");
    EXPECT_TRUE(holds(wordsOn(hud().status), "2 views"));
}

TEST_F(Interface, TheLessonOffersItsOwnSceneWhereAStageCannotBeSeen) {
    // The floor's edge is out of the picture, so the stencil has nothing to cut.
    openText(camera({0, 3, 4}, origin) + object("shape = 'disc'; radius = 90; material.reflectivity = 0.5") +
             object("shape = 'box'; position = [0, 0.5, 0]"));
    tap("F2");
    tap("Right");
    EXPECT_FALSE(holds(wordsOn(hud().tool), "Shift+F2"));
    tap("Right", 3);
    EXPECT_TRUE(holds(wordsOn(hud().tool), "changes almost nothing. Shift+F2"));
}

TEST_F(Interface, TheStencilViewShowsWhatTheMarksWroteIntoTheBuffer) {
    const LoadedScene loaded = load(inSource("models/lesson.toml"));
    const FramePlan plan = planOf(loaded, {"antialiasing=false", "shadows=false", "shortcuts=false", "mask=triangle"});
    Samples<std::uint8_t> deepest = execute(plan, 2).readStencil();
    for (std::size_t steps = 2; steps <= plan.steps.size(); ++steps) {
        FramePlan part = plan;
        part.steps.resize(steps);
        const Image shown = pictureOf(planStencilView(part, true));
        ASSERT_TRUE(match(shown, readBuffer(execute(part), Buffer::Stencil).image)) << steps;

        const Samples<std::uint8_t> now = execute(part).readStencil();
        for (std::size_t i = 0; i < now.values.size(); ++i)
            deepest.values[i] = std::max(deepest.values[i], now.values[i]);
    }
    const FramePlan withShortcuts = planOf(loaded, {"antialiasing=false", "mask=triangle"});
    EXPECT_TRUE(
        match(pictureOf(planStencilView(withShortcuts, false)), stencilPicture(deepest, StencilLayout(8)).image));
}

TEST_F(Interface, TheTextGrowsWithTheWindowAndTheSetting) {
    const int inAWindow = fontSizesFor({1280, 720}, TextSize::Medium).text;
    const int inAHall = fontSizesFor({1920, 1080}, TextSize::Medium).text;
    EXPECT_GT(inAHall, inAWindow * 4 / 3);
    EXPECT_GT(fontSizesFor({1920, 1080}, TextSize::Large).text, inAHall);
    EXPECT_EQ(fontSizesFor({1280, 720}, TextSize::Medium, 2), (FontSizes{26, 22})) << "at a scaling of 200%";
}

TEST_F(Interface, NoStageOfTheLessonWritesOverThePicture) {
    start(inSource("models/lesson.toml"));
    Overlay overlay(bench, *this);
    bench.viewport = {800, 450};
    for (std::size_t stage = 0; stage < lessonStages().size(); ++stage) {
        bench.goToStage(stage);
        overlay.update();
        const Image picture = painted(overlay);
        ASSERT_GT(bench.viewport.width, 500);
        EXPECT_NE(picture.at(790, 20), toPixel(white));
        for (int y = 0; y < picture.height; ++y)
            for (int x = 0; x < bench.viewport.width; ++x) ASSERT_EQ(picture.at(x, y), toPixel(white)) << stage;
    }
}

TEST_F(Interface, TheCardsKeepInsideTheWindowAndLeaveItsFootToThePicture) {
    start(inSource("models/workshop.toml"));
    Overlay overlay(bench, *this);
    for (const std::string key : {"t", "Shift+i", "Shift+i", "F5"}) {
        tap(key);
        for (const Viewport window : {Viewport{1, 1}, {640, 480}, {1280, 720}}) {
            bench.viewport = window;
            const Image picture = painted(overlay);
            if (window.width == 1) continue;
            EXPECT_NE(picture.at(20, 20), toPixel(white)) << key;
            for (int y = 0; y < window.height; ++y) ASSERT_EQ(picture.at(window.width - 1, y), toPixel(white)) << key;
            for (int x = 0; x < window.width; ++x)
                ASSERT_EQ(picture.at(x, window.height * 3 / 4), toPixel(white)) << key << window.width;
        }
    }
}

TEST_F(Interface, PolishAndRussianLettersShow) {
    openText(arm());
    Overlay overlay(bench, *this);
    const auto pictureSaying = [&](const std::string& text) {
        bench.say(text);
        return painted(overlay).pixels;
    };
    // A font that lacks two letters draws the same stand-in for both.
    EXPECT_TRUE(pictureSaying("ł") != pictureSaying("ż"));
    EXPECT_TRUE(pictureSaying("Ж") != pictureSaying("Я"));
}

}  // namespace
}  // namespace mirrorlab
