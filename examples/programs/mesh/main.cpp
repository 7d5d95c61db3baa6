// A mesh made in code: a vase, as a surface of revolution. Click it to turn it into a mirror, and back.
#include <cmath>
#include <mirrorlab/game.hpp>
#include <vector>

using namespace mirrorlab;

namespace {

Entity addVase(Game& game) {
    constexpr int rings = 32;
    constexpr int sides = 48;
    std::vector<Vec3> vertices;
    for (int ring = 0; ring < rings; ++ring) {
        const double height = 2.0 * ring / (rings - 1);
        const Vec3 outline{0.5 + 0.28 * std::sin(3.3 * height - 0.3), height, 0};
        for (int side = 0; side < sides; ++side) vertices.push_back(outline * rotationY(Degrees{360.0 * side / sides}));
    }

    std::vector<std::vector<int>> faces;
    for (int ring = 0; ring + 1 < rings; ++ring)
        for (int side = 0; side < sides; ++side) {
            const int here = ring * sides + side;
            const int next = ring * sides + (side + 1) % sides;
            faces.push_back({here, next, next + sides, here + sides});
        }
    return game.addMesh(vertices, faces);
}

}  // namespace

int main(int argc, char** argv) {
    Game game;
    game.set("camera.position", {0, 2.6, 6});
    game.set("camera.look_at", {0, 0.3, 0});

    const Entity floor = game.add("disc");
    floor.set("radius", 3);
    floor.set("material.reflectivity", 0.5);

    const Entity vase = addVase(game);
    vase.set("material.color", {0.1, 0.6, 0.65});
    vase.set("material.specular", 0.6);
    vase.set("material.shading", "phong");

    bool isMirror = false;
    game.onKey("Click", [&] {
        const auto hit = game.underPointer();
        if (!hit || hit->entity != vase) return;
        isMirror = !isMirror;
        vase.set("material.reflectivity", isMirror ? 0.7 : 0);
    });
    game.showText("Click the vase.");
    return game.run(argc, argv);
}
