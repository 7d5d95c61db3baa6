#pragma once

#include "game/running_game.hpp"
#include "mirrorlab/game.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {

/// A test of a program's calls, with no command line and no window.
class GameTest : public PictureTest {
protected:
    void startFrom(const std::string& toml) {
        game = std::make_unique<Game>(toText(folder.write("level.toml", toml)));
        running().start();
    }

    RunningGame& running() const { return engineOf(*game); }

    /// Takes that many steps.
    void run(int steps) const {
        running().runUntil(running().time() + steps / 60.0);
        running().throwIfFailed();
    }

    /// The message with which that ends the game, or "nothing".
    std::string mistakeIn(const std::function<void()>& code) const {
        try {
            code();
            run(1);
            return "nothing";
        } catch (const std::runtime_error& error) {
            return error.what();
        }
    }

    Image pictureOfGame() {
        run(0);
        const Settings settings = with(running().settings(), {"antialiasing=false"});
        return pictureOf(planOf(running().scene(), running().scene().camera, settings, testViewport));
    }

    Image pictureOfText(const std::string& toml) {
        LoadedScene loaded = load(folder.write("twin.toml", toml));
        loaded.scene.setTime(running().time());
        return pictureOf(loaded, {"antialiasing=false"});
    }

    static LoadedScene load(const fs::path& file) {
        Loading loading;
        loading.files.shippedFolder = inSource("models");
        return loadScene(file, loading);
    }

    ScratchFolder folder;
    std::unique_ptr<Game> game;
};

}  // namespace mirrorlab
