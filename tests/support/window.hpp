#pragma once

#include "tests/support/desktop.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {

/// A test of the real window, on an X server of its own, driven by xdotool.
class WindowTest : public PictureTest {
protected:
    void open(const fs::path& file) {
        scene = load(file);
        program = std::make_unique<Process>(
            desktop.on({MIRRORLAB_PROGRAM, file.string(), "--size", "640x480", "--set", "hud=false"}), folder.path(),
            "window");
        ASSERT_TRUE(shows(pictureOf(planWith(scene.settings)))) << program->errors();
        desktop.xdotool({"mousemove", "20", "20"});
    }

    FramePlan planWith(const Settings& settings) const {
        return planOf(scene.scene, scene.scene.camera, settings, {640, 480});
    }

    /// Whether the window comes to show that picture, in all its rows or only the bottom ones, which no card covers.
    bool shows(const Image& picture, int rows = 480) const {
        const auto bottom = [rows](Image image) {
            image.pixels.erase(image.pixels.begin(), image.pixels.end() - std::ptrdiff_t{640} * rows);
            image.height = rows;
            return image;
        };
        return eventually([&] { return percentWrong(bottom(desktop.screenshot()), bottom(picture)) <= matchLimit; });
    }

    bool titleComesToHold(const std::string& part) const {
        return eventually([&] { return desktop.title().find(part) != std::string::npos; });
    }

    int quit() const {
        desktop.xdotool({"key", "ctrl+q"});
        return program->wait();
    }

    ScratchFolder folder;
    Desktop desktop{folder.path(), 640, 480};
    LoadedScene scene;
    std::unique_ptr<Process> program;
};

}  // namespace mirrorlab
