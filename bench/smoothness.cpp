#include "bench/smoothness.hpp"

#include <iostream>

#include "app/options.hpp"
#include "app/paced_canvas.hpp"
#include "cull/ray_cast.hpp"
#include "gl/offscreen_context.hpp"
#include "optimise/optimise.hpp"
#include "ui/commands.hpp"

namespace mirrorlab {
namespace {

/// Ten seconds at 30 frames a second: once round the scene, going in and out twice.
constexpr std::size_t frames = 300;

Camera cameraAt(const Camera& start, double share) {
    const Point3 eye = lerp(start.eye(), start.target(), 0.15 * (1 - std::cos(4 * pi * share)));
    return circled(lookAt(eye, start.target(), {0, 1, 0}, start.fov), Radians(2 * pi * share));
}

void printRow(const fs::path& file) {
    const auto context = openOffscreenContext();
    Driver driver = Driver::current(printWarning);
    Loading loading;
    LoadedScene loaded = loadScene(file, loading);
    Renderer renderer(driver);
    PacedCanvas canvas(driver, Canvas::Target::Memory);
    canvas.resize(1280, 720, loaded.settings.antialiasing);
    std::vector<int> widths;
    const Change moving = loaded.scene.hasMotion() ? Change::Objects : Change::Camera;
    const auto draw = [&](const Camera& camera, Change change) {
        const Frame frame =
            canvas.beginFrame({&loaded.scene, camera, loaded.settings, canvas.full().viewport()}, change, renderer);
        widths.push_back(frame.viewport.width);
        renderer.execute(optimise(planFrame(frame)), canvas.current());
        return canvas.endFrame();
    };

    const Camera start = withRoomToCircle(loaded.scene.camera, loaded.scene.objects);
    for (std::size_t frame = 0; frame < frames; frame += 3)
        draw(cameraAt(start, static_cast<double>(frame) / frames), moving);  // the driver compiles
    draw(start, Change::None);
    canvas.forgetTimes();
    renderer.forgetPictures();
    const double exact = draw(start, Change::None);

    widths.clear();
    std::vector<double> times;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        loaded.scene.setTime(static_cast<double>(frame) / 30);
        times.push_back(draw(cameraAt(start, static_cast<double>(frame) / frames), moving));
    }
    std::size_t changes = 0;
    for (std::size_t frame = 1; frame < frames; ++frame) changes += widths[frame] != widths[frame - 1] ? 1U : 0U;
    std::sort(times.begin(), times.end());
    std::sort(widths.begin(), widths.end());
    std::cout << fmt::format("| {} | {:.0f} | {:.1f} | {:.1f} | {}% | {} |\n", toText(file.stem()), exact,
                             times[frames / 2], times[frames * 95 / 100], widths[frames / 2] * 100 / 1280, changes)
              << std::flush;
}

}  // namespace

void printSmoothness(const fs::path& folder) {
    std::cout << "\n| Scene | Exact, ms | Moving: median, ms | 95th percentile, ms | Usual size | Changes of size "
                 "|\n|---|--:|--:|--:|--:|--:|\n";
    for (const std::string_view name : shippedScenes()) printRow(shippedScenePath(name));
    printRow(folder / "mirror-room.toml");
}

}  // namespace mirrorlab
