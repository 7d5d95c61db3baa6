// mirrorlab_compare FOLDER [WORKLOAD...]: writes the workloads there, and times the product beside its two peers.
#include <exception>
#include <iostream>

#include "bench/crowd.hpp"
#include "bench/header_cost.hpp"
#include "bench/limit.hpp"
#include "bench/peer.hpp"
#include "bench/program_cost.hpp"
#include "bench/shadow_cost.hpp"
#include "bench/smoothness.hpp"
#include "bench/timing.hpp"
#include "bench/workloads.hpp"
#include "gl/offscreen_context.hpp"
#include "gl/renderer.hpp"
#include "inspect/picture_match.hpp"
#include "optimise/optimise.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

enum Contender : std::size_t { Product, Lecture, SceneGraph, Limit, ContenderCount };

/// Each turn has a fresh context, so that no contender inherits another's state.
void takeTurn(Contender contender, LoadedScene& loaded, Result& result, std::string& rendererName) {
    const auto context = openOffscreenContext();
    Driver driver = Driver::current([](const std::string& warning) { std::cerr << warning << '\n'; });
    const Canvas canvas(driver, Canvas::Target::Memory, 1280, 720, false);
    Renderer renderer(driver);
    rendererName = driver.name;

    const auto plan = [&] {
        loaded.scene.setTime(0);
        return optimise(planFrame({&loaded.scene, loaded.scene.camera, loaded.settings, canvas.viewport()}));
    };
    DrawFrame draw = [&] { renderer.execute(plan(), canvas); };
    if (contender == Lecture) draw = lecturePeer(loaded, canvas.viewport());
    if (contender == SceneGraph) draw = sceneGraphPeer(loaded, canvas.viewport());
    if (contender == Limit) draw = limitOf(plan(), renderer, canvas);

    result.time(draw);
    result.picture = canvas.readColor();
}

/// Returns whether the product's picture is the lecture's, and the limit's.
bool printRow(const fs::path& folder, const std::string& name, std::string& rendererName) {
    Loading loading;
    LoadedScene loaded = loadScene(folder / (name + ".toml"), loading);
    std::array<Result, ContenderCount> results;
    for (int round = 0; round < rounds; ++round)
        for (const Contender contender : {Product, Lecture, SceneGraph, Limit})
            takeTurn(contender, loaded, results[contender], rendererName);

    const double wrong = percentWrong(results[Product].picture, results[Lecture].picture);
    const double ours = results[Product].median();
    const double lecture = results[Lecture].median();
    const double osg = results[SceneGraph].median();
    std::cout << fmt::format("| {:8} | {:12.2f} | {:12.2f} | {:12.2f} | {:5.2f} | {:8.2f} | {:11.3f}% |\n", name, ours,
                             lecture, osg, std::min(lecture, osg) / ours, results[Limit].median(), wrong)
              << std::flush;
    return wrong <= matchLimit && percentWrong(results[Product].picture, results[Limit].picture) <= matchLimit;
}

}  // namespace
}  // namespace mirrorlab

int main(int argc, char** argv) {
    using namespace mirrorlab;
    try {
        if (argc < 2) throw std::runtime_error("usage: mirrorlab_compare FOLDER [WORKLOAD...]");
        std::vector<std::string> names(argv + 2, argv + argc);
        const bool timesAll = names.empty();
        const auto isAsked = [&](const char* name) { return std::erase(names, name) > 0 || timesAll; };
        const bool timesHeader = isAsked("header"), timesShadows = isAsked("shadows"), timesMotion = isAsked("smooth");
        const bool timesBeams = isAsked("beams"), timesCrowd = isAsked("crowd"), timesProgram = isAsked("program");
        if (timesAll) names.assign(workloadNames.begin(), workloadNames.end());
        writeWorkloads(argv[1]);

        if (!names.empty())
            std::cout
                << "| Workload | mirrorlab ms |   lecture ms |       osg ms | Ratio | limit ms | Wrong pixels |\n"
                   "|----------|-------------:|-------------:|-------------:|------:|---------:|-------------:|\n";
        std::string rendererName;
        bool picturesMatch = true;
        for (const std::string& name : names) picturesMatch &= printRow(argv[1], name, rendererName);
        if (!names.empty())
            std::cout << "\n1280x720 on " << rendererName
                      << ". The ratio is the faster peer's time over mirrorlab's.\n";
        if (timesShadows) printShadowCost(argv[1]);
        if (timesBeams) printBeamCost(argv[1]);
        if (timesCrowd) printCrowdCost(argv[1]);
        if (timesProgram) printProgramCost();
        if (timesMotion) printSmoothness(argv[1]);
        if (timesHeader) picturesMatch &= printHeaderCost();
        return picturesMatch ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
