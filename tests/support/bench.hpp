#pragma once

#include "app/window/painters.hpp"
#include "app/window/scene_file_host.hpp"
#include "tests/support/pictures.hpp"
#include "ui/editing.hpp"
#include "ui/input.hpp"
#include "ui/selecting.hpp"
#include "ui/tools/observer.hpp"
#include "ui/tools/ray_follower.hpp"
#include "ui/tools/stepper.hpp"

namespace mirrorlab {

/// A test of the window's behaviour, without the window. It runs in a folder of its own.
class Bench : public PictureTest, public SceneFileHost {
protected:
    Bench() {
        bench.viewport = testViewport;
        fs::current_path(folder.path());
        recoveryFolder = folder.path() / "state";
    }
    ~Bench() override { fs::current_path(started_); }

    void start(const fs::path& path) {
        Options options;
        options.file = path;
        OpenScene::Listener listener;
        listener.onAssetsReplaced = [this] { renderer.forgetScenes(); };
        openFirst(options, listener);
    }
    void openText(const std::string& toml) { start(folder.write("scene.toml", toml)); }

    void tap(const std::string& key, int times = 1) {
        const bool shift = key.starts_with("Shift+");
        for (int i = 0; i < times; ++i) {
            input.press(key.substr(shift ? 6 : 0), shift);
            input.release(key.substr(shift ? 6 : 0));
            input.advance(0.1);
        }
    }

    void drag(Drag kind, Vec2 by, Vec2 from = {160, 120}) {
        input.buttonDown(kind, from);
        for (const double share : {0.3, 0.6, 1.0}) input.pointerMoved(from + by * share);
        input.buttonUp(from + by);
    }

    void dragHandle(std::size_t axis, Vec2 by) {
        for (const Handle& handle : gizmoHandles(bench))
            if (handle.axis == axis) drag(Drag::Turn, by, handle.line[handle.line.size() > 2 ? 6 : 1]);
    }

    Image screen() { return pictureOf(planOf(bench.scene(), bench.scene().camera, bench.settings(), testViewport)); }
    /// As the window does.
    void drawWithTool() {
        const FramePlan plan = bench.planFrame();
        RayPainter rayPainter(driver, renderer);
        CanvasPainter painter(driver, renderer, rayPainter, execute(plan, 0));
        painter.highlighted = bench.session.selectedObject();
        bench.tool->draw(plan, painter);
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    }
    Image pictureOfFile(const fs::path& file) {
        Options options;
        options.file = file;
        Loading loading;
        return pictureOf(loadAsAsked(options, loading));
    }

    Point3 placeOf(ObjectId id) const { return bench.objects().objectToWorld(id).position(); }
    const std::string& text() const { return bench.session.source().text(); }
    /// All that the window shows in its colour of alarm.
    std::string problems() const {
        std::string all;
        for (const auto& [source, problem] : bench.status.problems) all += problem;
        return all;
    }
    /// As the window's timer does.
    bool poll() { return openScene->reloadIfSaved() || openScene->reloadIfSaved(); }

    void switchFullScreen() override {}
    void saveScreenshot() override {}
    void saveReport() override {}
    void pack() override {}
    void switchRecording() override {}
    void quit() override {
        leaveScene([this] { hasQuit = true; });
    }

    ScratchFolder folder;
    Input input{bench, *this};
    bool hasQuit = false;

private:
    fs::path started_ = fs::current_path();
};

inline constexpr std::string_view oneTriangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

inline std::string threeUnnamedBoxes() {
    return camera({0, 0, 10}, origin) + object("shape = 'box'") + object("shape = 'box'; position = [3, 0, 0]") +
           object("shape = 'box'; position = [6, 0, 0]");
}

inline std::string arm() {
    return camera({0, 0, 10}, origin) + object("name = 'arm'; rotation = [0, 90, 0]") +
           object("name = 'hand'; parent = 'arm'; shape = 'box'") +
           object("name = 'mirror'; shape = 'disc'; position = [0, -2, 0]; material.reflectivity = 0.5");
}

}  // namespace mirrorlab
