#include "app/selftest.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <span>
#include <stdexcept>

#include "about_build.hpp"
#include "app/options.hpp"
#include "app/selftest_spots.hpp"
#include "gl/offscreen_context.hpp"
#include "gl/renderer.hpp"
#include "inspect/picture_match.hpp"
#include "io/image/image_file.hpp"
#include "optimise/optimise.hpp"
#include "reference_files.hpp"
#include "ui/picking.hpp"

namespace mirrorlab {
namespace {

struct Trial {
    const char* subject;
    const char* scene;
    std::span<const unsigned char> truth;  // a PNG
    bool antialiasing = false;
};

constexpr auto trials = std::to_array<Trial>({
    {"stencil and blending", floor_toml, floor_png},
    {"antialiasing", floor_toml, floor_png, true},
    {"clip plane", sunken_toml, sunken_png},
    {"mirrors in mirrors", corridor_toml, corridor_png},
    {"glass", window_toml, window_png},
    {"Fresnel's cube map", fresnel_toml, fresnel_png},
    {"fog", fog_toml, fog_png},
    {"shadow maps", shadows_toml, shadows_png},
    {"Phong shader", lamp_toml, lamp_png},
    {"shadows in the shader", two_shadows_toml, two_shadows_png},
});

struct Verdict {
    bool isRight;
    std::string reason;
};

LoadedScene sceneOfTrial(const char* text, bool antialiasing) {
    Loading loading;
    LoadedScene loaded = readScene(text, "selftest.toml", loading);
    loaded.settings.antialiasing = antialiasing;
    return loaded;
}

/// Throws if GL reports an error.
Image drawTrial(const LoadedScene& loaded, const Viewport& size, Driver& driver, Renderer& renderer) {
    const Canvas canvas(driver, Canvas::Target::Memory, size.width, size.height, loaded.settings.antialiasing);
    const Frame frame{&loaded.scene, loaded.scene.camera, loaded.settings, canvas.viewport()};
    renderer.execute(optimise(planFrame(frame)), canvas);
    Image picture = canvas.readColor();
    if (const GLenum error = glGetError(); error != GL_NO_ERROR)
        throw std::runtime_error(fmt::format("OpenGL reports the error {:#06x}", error));
    return picture;
}

Verdict verdictOn(const Trial& trial, Driver& driver, Renderer& renderer) {
    const Image truth =
        decodeImage({reinterpret_cast<const char*>(trial.truth.data()), trial.truth.size()}, trial.subject);
    const Image picture =
        drawTrial(sceneOfTrial(trial.scene, trial.antialiasing), {truth.width, truth.height}, driver, renderer);
    const double wrong = trial.antialiasing ? percentWrongIfSmooth(picture, truth) : percentWrong(picture, truth);
    return {wrong <= matchLimit, fmt::format("{:.3f}% of the pixels differ", wrong)};
}

Verdict verdictOn(const SpotTrial& trial, Driver& driver, Renderer& renderer) {
    const LoadedScene loaded = sceneOfTrial(trial.scene, false);
    const Lens lens{loaded.scene.camera, {640, 480}};
    const Image picture = drawTrial(loaded, lens.viewport, driver, renderer);
    std::size_t wrong = 0;
    for (const ColorAtSpot& spot : trial.spots) {
        const Vec2 place = lens.pixelOf(spot.point).value_or(Vec2{});
        const Pixel found = picture.at(static_cast<int>(place.x), static_cast<int>(place.y));
        const Pixel wanted = toPixel(spot.color);
        const int gap =
            std::max({std::abs(found.r - wanted.r), std::abs(found.g - wanted.g), std::abs(found.b - wanted.b)});
        if (static_cast<float>(gap) > 255 * spot.tolerance) ++wrong;
    }
    return {wrong == 0, fmt::format("{} of {} spots have a wrong colour", wrong, trial.spots.size())};
}

const char* glText(GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); }

}  // namespace

std::size_t testDriver(Driver& driver, std::ostream& out) {
    out << "mirrorlab " << mirrorlabVersion << '\n';
    out << fmt::format("Driver: {}, by {}\nOpenGL: {}\n\n", driver.name, glText(GL_VENDOR), glText(GL_VERSION));

    Renderer renderer(driver);
    std::size_t wrong = 0;
    const auto run = [&](const auto& trial) {
        out.flush();  // if the driver crashes, the last line tells how far it came
        Verdict verdict{};
        try {
            verdict = verdictOn(trial, driver, renderer);
        } catch (const std::runtime_error& error) {
            verdict = {false, error.what()};
        }
        out << fmt::format("{:7}{:24}{}\n", verdict.isRight ? "right" : "WRONG", trial.subject, verdict.reason);
        if (!verdict.isRight) ++wrong;
    };
    for (const Trial& trial : trials) run(trial);
    for (const SpotTrial& trial : spotTrials()) run(trial);
    return wrong;
}

void runSelftest() {
    const std::shared_ptr<void> context = openOffscreenContext();
    Driver driver = Driver::current(printWarning);
    const std::size_t wrong = testDriver(driver, std::cout);
    const std::size_t count = trials.size() + spotTrials().size();
    std::cout << std::endl;
    if (wrong > 0)
        throw std::runtime_error(fmt::format("{} of {} pictures {} wrong; at most {}% of the pixels may differ", wrong,
                                             count, wrong == 1 ? "is" : "are", matchLimit));
    std::cout << fmt::format("All {} pictures are right.\n", count);
}

}  // namespace mirrorlab
