#include "app/selftest.hpp"

#include <array>
#include <iostream>
#include <span>
#include <stdexcept>

#include "app/options.hpp"
#include "gl/offscreen_context.hpp"
#include "gl/renderer.hpp"
#include "inspect/picture_match.hpp"
#include "io/image/image_file.hpp"
#include "optimise/optimise.hpp"
#include "reference_files.hpp"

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

/// Throws if GL reports an error.
double percentWrongIn(const Trial& trial, Driver& driver, Renderer& renderer) {
    const Image truth =
        decodeImage({reinterpret_cast<const char*>(trial.truth.data()), trial.truth.size()}, trial.subject);
    Loading loading;
    LoadedScene loaded = readScene(trial.scene, "selftest.toml", loading);
    loaded.settings.antialiasing = trial.antialiasing;

    const Canvas canvas(driver, Canvas::Target::Memory, truth.width, truth.height, trial.antialiasing);
    const Frame frame{&loaded.scene, loaded.scene.camera, loaded.settings, canvas.viewport()};
    renderer.execute(optimise(planFrame(frame)), canvas);
    const Image picture = canvas.readColor();
    if (const GLenum error = glGetError(); error != GL_NO_ERROR)
        throw std::runtime_error(fmt::format("OpenGL reports the error {:#06x}", error));
    return trial.antialiasing ? percentWrongIfSmooth(picture, truth) : percentWrong(picture, truth);
}

struct Verdict {
    bool isRight;
    std::string reason;
};

Verdict verdictOn(const Trial& trial, Driver& driver, Renderer& renderer) {
    try {
        const double wrong = percentWrongIn(trial, driver, renderer);
        return {wrong <= matchLimit, fmt::format("{:.3f}% of the pixels differ", wrong)};
    } catch (const std::runtime_error& error) {
        return {false, error.what()};
    }
}

const char* glText(GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); }

}  // namespace

std::size_t testDriver(Driver& driver, std::ostream& out) {
    out << "mirrorlab " MIRRORLAB_VERSION "\n";
    out << fmt::format("Driver: {}, by {}\nOpenGL: {}\n\n", driver.name, glText(GL_VENDOR), glText(GL_VERSION));

    Renderer renderer(driver);
    std::size_t wrong = 0;
    for (const Trial& trial : trials) {
        out.flush();  // if the driver crashes, the last line tells how far it came
        const Verdict verdict = verdictOn(trial, driver, renderer);
        out << fmt::format("{:7}{:24}{}\n", verdict.isRight ? "right" : "WRONG", trial.subject, verdict.reason);
        if (!verdict.isRight) ++wrong;
    }
    return wrong;
}

void runSelftest() {
    const std::shared_ptr<void> context = openOffscreenContext();
    Driver driver = Driver::current(printWarning);
    const std::size_t wrong = testDriver(driver, std::cout);
    std::cout << std::endl;
    if (wrong > 0)
        throw std::runtime_error(fmt::format("{} of {} pictures {} wrong; at most {}% of the pixels may differ", wrong,
                                             trials.size(), wrong == 1 ? "is" : "are", matchLimit));
    std::cout << fmt::format("All {} pictures are right.\n", trials.size());
}

}  // namespace mirrorlab
