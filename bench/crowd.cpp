#include "bench/crowd.hpp"

#include <iostream>

#include "app/options.hpp"
#include "bench/timing.hpp"
#include "gl/offscreen_context.hpp"
#include "gl/renderer.hpp"
#include "io/scene/scene_file.hpp"
#include "optimise/optimise.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// A square of figures, each at its own moment of the walk. A larger crowd stands closer together.
std::string crowdOf(int figures) {
    std::string text = R"(camera = { position = [1.2, 2.6, 6.5], look_at = [0, 1, -2] }
object = [
    { shape = "rectangle", size = [12, 14] },
    { shape = "rectangle", size = [12, 4], rotation = [90, 0, 0], position = [0, 2, -7], material.reflectivity = 0.9 },
    { shape = "rectangle", size = [12, 4], rotation = [-90, 0, 0], position = [0, 2, 7], material.reflectivity = 0.9 },
)";
    const int columns = static_cast<int>(std::ceil(std::sqrt(figures)));
    const double spacing = 8.0 / (columns - 1);
    for (int i = 0; i < figures; ++i) {
        const int row = i / columns;
        text += fmt::format("    {{ model = \"figure.glb\", clip = \"walk\", delay = {}, position = [{}, 0, {}] }},\n",
                            0.37 * i, -4 + spacing * (i % columns), -5 + spacing * row);
    }
    return text + "]\n";
}

/// The same picture, from meshes that have clusters and levels of detail made for that very pose.
Scene frozen(const Scene& moving) {
    std::vector<Object> statues;
    for (ObjectId id = 0; id < moving.objects.size(); ++id) {
        const Object& object = moving.objects[id];
        if (!object.mesh) continue;
        const DetailLevel& full = object.mesh->levels.front();
        Mesh mesh;
        mesh.closed = object.mesh->closed;
        mesh.vertices.assign(object.mesh->vertices.begin(), object.mesh->vertices.begin() + full.endVertex);
        mesh.indices.assign(object.mesh->indices.begin(), object.mesh->indices.begin() + full.range.count);

        Object& statue = statues.emplace_back();
        statue.mesh = finishMesh(std::move(mesh));
        statue.material = object.material;
        statue.meshToObject = moving.objects.meshToWorld(id);
    }
    Scene still = moving;
    still.objects = Hierarchy(std::move(statues));
    still.prepare();
    return still;
}

}  // namespace

void printCrowdCost(const fs::path& folder) {
    const auto context = openOffscreenContext();
    Driver driver = Driver::current([](const std::string& warning) { std::cerr << warning << '\n'; });
    const Canvas canvas(driver, Canvas::Target::Memory, 1280, 720, true);
    Renderer renderer(driver);

    std::cout << "\n| Figures | Frozen, ms | Walking, ms | Ratio | Of that, posing, ms |\n|--:|--:|--:|--:|--:|\n";
    for (const int figures : {25, 250}) {
        Loading loading;
        loading.files.shippedFolder = shippedFolder();
        LoadedScene loaded = readScene(crowdOf(figures), folder / "crowd.toml", loading);
        const Scene statues = frozen(loaded.scene);
        const auto draw = [&](const Scene& scene) {
            renderer.execute(optimise(planFrame({&scene, scene.camera, loaded.settings, canvas.viewport()})), canvas);
            canvas.resolve();
        };
        const auto pose = [&] { loaded.scene.setTime(loaded.scene.objects.seconds() + 1.0 / 60); };

        Result still, walking, posing;
        for (int round = 0; round < rounds; ++round) {
            still.time([&] { draw(statues); });
            walking.time([&] {
                pose();
                draw(loaded.scene);
            });
            posing.time(pose);
        }
        std::cout << fmt::format("| {} | {:.0f} | {:.0f} | {:.2f} | {:.1f} |\n", figures, still.median(),
                                 walking.median(), walking.median() / still.median(), posing.median())
                  << std::flush;
    }
}

}  // namespace mirrorlab
