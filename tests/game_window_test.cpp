// A program in the window's workbench: its keys, its menu, the tools, and the editor on its level.
#include "mirrorlab/game.hpp"
#include "tests/support/bench.hpp"
#include "ui/hud.hpp"

namespace mirrorlab {
namespace {

class GameInWindow : public Bench {
protected:
    GameInWindow() {
        game.onUpdate([this](double seconds) {
            if (game.isDown("Right")) game.find("player").move({6 * seconds, 0, 0});
        });
        game.onKey("r", [this] { ++presses; });
        Options options;
        options.game = &engineOf(game);
        openFirst(options, {});
        frames(1);
    }

    void frames(int count) {
        for (int i = 0; i < count; ++i) {
            bench.advanceClock(1.0 / 60 + 1e-9);
            updateGame();
        }
    }

    void walk() {
        input.press("Right", false);
        frames(10);
        input.release("Right");
    }

    const std::string level =
        camera({0, 2, 10}, origin) + object("name = 'player'; shape = 'box'") +
        object("name = 'mirror'; shape = 'disc'; radius = 3; position = [0, -1, 0]; material.reflectivity = 0.5");
    Game game{toText(folder.write("level.toml", level))};
    Entity player = game.find("player");
    int presses = 0;
};

TEST_F(GameInWindow, TheKeysThatItAsksAboutAreItsOwnAndTheRestStay) {
    tap("r");
    tap("t");
    EXPECT_EQ(presses, 1);
    EXPECT_TRUE(bench.settings().reflections);
    EXPECT_FALSE(bench.settings().stencil);
    EXPECT_EQ(commandForKey("r")->labelIn(bench), "Reflections: on");
    tap("Shift+r");
    EXPECT_NE(bench.toolIf<RayFollower>(), nullptr);
    walk();
    frames(10);
    EXPECT_NEAR(player.position().x, 1, 1e-9);
}

TEST_F(GameInWindow, SpaceTheStepperAndTheLessonHoldItStill) {
    for (const char* key : {"Space", "F3", "F2"}) {
        const double before = game.time();
        tap(key);
        frames(5);
        EXPECT_EQ(game.time(), before) << key;
        EXPECT_EQ(&bench.scene(), &engineOf(game).scene());
        drawWithTool();
        tap(key);
        frames(5);
        EXPECT_NEAR(game.time(), before + 5.0 / 60, 1e-9) << key;
    }
    tap("F2");
    tap("Right");
    EXPECT_EQ(bench.lesson()->stage, 1U);
}

TEST_F(GameInWindow, TheEditorSavesTheLevelAndNeverTheGame) {
    walk();
    game.add("sphere");
    frames(1);
    for (const char* key : {"Tab", "Up", "Shift+Home", "Shift+m", "]"}) tap(key);
    drag(Drag::Turn, {});
    EXPECT_EQ(text(), level);

    tap("F6");
    EXPECT_TRUE(isNear(placeOf(0), origin));
    selectObject(bench, 1);
    dragHandle(1, {0, 30});
    tap("Ctrl+s");
    const Scene saved = load(folder.path() / "level.toml").scene;
    EXPECT_EQ(saved.objects.size(), 2U);
    EXPECT_EQ(saved.objects[0].pose.position, Vec3{});

    tap("F6");
    frames(1);
    EXPECT_NEAR(player.position().x, 1, 1e-9);
    EXPECT_LT(game.find("mirror").position().y, -1.5);
    EXPECT_EQ(bench.objects().meshCount(), 3U);
}

TEST_F(GameInWindow, WhatTheEditorDeletesIsHiddenAndDoesNotEndTheGame) {
    tap("F6");
    selectObject(bench, 0);
    tap("Shift+Delete");
    addShape(bench, "cone");
    addShape(bench, "torus");
    tap("F6");
    walk();
    EXPECT_TRUE(bench.showsGame());
    EXPECT_EQ(bench.objects().meshCount(), 3U);
    EXPECT_NEAR(player.position().x, 1, 1e-9);
}

TEST_F(GameInWindow, UnsavedWorkOutlastsTheNextLevel) {
    tap("F6");
    addShape(bench, "cone");
    tap("F6");
    const std::string edited = text();
    game.load(toText(folder.write("next.toml", "settings.bounces = 7\n" + object("name = 'player'; shape = 'box'"))));
    frames(1);
    EXPECT_EQ(bench.objects().meshCount(), 1U);
    EXPECT_EQ(bench.settings().bounces, 7);
    EXPECT_EQ(text(), edited);
    tap("Ctrl+s");
    frames(1);
    EXPECT_EQ(contentsOf(folder.path() / "level.toml"), edited);
    EXPECT_EQ(bench.status.title, "next.toml");
}

TEST_F(GameInWindow, ItWaitsWhileAnotherSceneIsOpen) {
    walk();
    tap("2");
    const double before = game.time();
    frames(5);
    EXPECT_EQ(game.time(), before);
    tap("0");
    frames(1);
    EXPECT_TRUE(isNear(placeOf(0), {1, 0, 0}));
}

TEST_F(GameInWindow, ItHasItsTextItsMenuItsClickAndItsCamera) {
    bool isHard = false;
    Entity clicked;
    game.addMenuSwitch("Hard", isHard);
    game.onKey("Click", [&] { clicked = game.underPointer().value_or(Game::Hit{}).entity; });
    game.showText("Score: 3");
    const Command command = commandOfGame(engineOf(game), 0);
    command.run({bench, *this});
    EXPECT_EQ(command.labelIn(bench), "Hard: on");
    EXPECT_EQ(hudForRecording(bench, {}).game.paragraphs.at(0).text, "Score: 3");
    drag(Drag::Turn, {});
    EXPECT_EQ(clicked, player);

    game.set("camera.position", {5, 5, 5});
    frames(1);
    EXPECT_TRUE(isNear(bench.rig.camera().eye(), {5, 5, 5}));
}

TEST_F(GameInWindow, AMistakeEndsItWithoutLosingWork) {
    tap("F6");
    addShape(bench, "cone");
    tap("F6");
    player.remove();
    walk();
    EXPECT_NE(bench.question(), nullptr);
    EXPECT_THROW(engineOf(game).throwIfFailed(), std::runtime_error);
}

}  // namespace
}  // namespace mirrorlab
