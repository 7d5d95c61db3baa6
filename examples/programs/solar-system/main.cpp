// A solar system by matrices. Each step multiplies one more small turn into each orbit. Up and Down change the speed.
#include <mirrorlab/game.hpp>
#include <vector>

using namespace mirrorlab;

namespace {

struct Orbit {
    Entity pivot;  // it turns, and carries the body round
    Entity body;
    double degreesPerSecond;
};

Orbit addOrbit(Game& game, Entity center, double distance, double radius, Vec3 color, double degreesPerSecond) {
    const Entity pivot = game.add("group");
    pivot.setParent(center);
    const Entity body = game.add("sphere");
    body.setParent(pivot);
    body.transform(translation({distance, 0, 0}));
    body.set("radius", radius);
    body.set("material.color", color);
    return {pivot, body, degreesPerSecond};
}

}  // namespace

int main(int argc, char** argv) {
    Game game;
    game.set("ambient", {0.4, 0.4, 0.5});
    game.set("camera.position", {0, 4, 10});
    game.set("camera.look_at", {0, 0.4, 0});

    const Entity floor = game.add("disc");
    floor.set("radius", 5.5);
    floor.set("material.color", {0.5, 0.6, 0.9});
    floor.set("material.reflectivity", 0.6);

    const Entity sun = game.add("sphere");
    sun.setPosition({0, 1.2, 0});
    sun.set("radius", 0.8);
    sun.set("material.color", {1, 0.8, 0.3});
    sun.set("material.unlit", true);
    game.add("light").setParent(sun);

    const Orbit earth = addOrbit(game, sun, 3, 0.35, {0.2, 0.5, 1}, 30);
    const std::vector<Orbit> orbits{earth, addOrbit(game, earth.body, 0.7, 0.12, {0.8, 0.8, 0.8}, 150),
                                    addOrbit(game, sun, 1.6, 0.2, {0.9, 0.7, 0.5}, 70),
                                    addOrbit(game, sun, 4.6, 0.28, {0.9, 0.35, 0.2}, 17)};

    double speed = 1;
    game.onKey("Up", [&] { speed += 0.5; });
    game.onKey("Down", [&] { speed -= 0.5; });
    game.onUpdate([&](double seconds) {
        for (const Orbit& orbit : orbits)
            orbit.pivot.transform(rotationY(Degrees{orbit.degreesPerSecond * speed * seconds}));
    });
    return game.run(argc, argv);
}
