#include "bench/shadow_cost.hpp"

#include <iostream>

#include "bench/timing.hpp"
#include "gl/offscreen_context.hpp"
#include "gl/renderer.hpp"
#include "io/scene/scene_file.hpp"
#include "optimise/optimise.hpp"
#include "text/text.hpp"

namespace mirrorlab {

void printShadowCost(const fs::path& folder) {
    const auto context = openOffscreenContext();
    Driver driver = Driver::current([](const std::string& warning) { std::cerr << warning << '\n'; });
    const Canvas canvas(driver, Canvas::Target::Memory, 1280, 720, true);
    Renderer renderer(driver);

    std::cout << "\n| Antialiased | Shadows off, ms | Shadows on, ms | Ratio |\n|---|--:|--:|--:|\n";
    for (const std::string name : {"court", "field"}) {
        Loading loading;
        LoadedScene loaded = loadScene(folder / (name + ".toml"), loading);
        loaded.settings.antialiasing = true;
        Result off, on;
        for (int round = 0; round < rounds; ++round)
            for (Result* result : {&off, &on}) {
                loaded.settings.shadows = result == &on;
                result->time([&] {
                    renderer.execute(
                        optimise(planFrame({&loaded.scene, loaded.scene.camera, loaded.settings, canvas.viewport()})),
                        canvas);
                    canvas.resolve();
                });
            }
        std::cout << fmt::format("| {} | {:.1f} | {:.1f} | {:.2f} |\n", name, off.median(), on.median(),
                                 on.median() / off.median())
                  << std::flush;
    }
}

void printBeamCost(const fs::path& folder) {
    const auto context = openOffscreenContext();
    Driver driver = Driver::current([](const std::string& warning) { std::cerr << warning << '\n'; });
    const Canvas canvas(driver, Canvas::Target::Memory, 1280, 720, true);
    Renderer renderer(driver);

    std::cout << "\n| Mirrors | Views | Steps | Seconds |\n|--:|--:|--:|--:|\n";
    for (const int mirrors : {100, 100, 1000}) {  // in the first frame the driver compiles
        Loading loading;
        const LoadedScene loaded = loadScene(folder / fmt::format("ring-{}.toml", mirrors), loading);
        const auto start = std::chrono::steady_clock::now();
        const FramePlan plan =
            optimise(planFrame({&loaded.scene, loaded.scene.camera, loaded.settings, canvas.viewport()}));
        renderer.execute(plan, canvas);
        glFinish();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        std::cout << fmt::format("| {} | {} | {} | {:.2f} |\n", mirrors, plan.views.size(), plan.steps.size(),
                                 taken.count())
                  << std::flush;
    }
}

}  // namespace mirrorlab
