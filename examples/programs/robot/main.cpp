// A walking robot from boxes. Each limb hangs from a joint, and a sine wave turns that. Left and Right steer it.
#include <cmath>
#include <mirrorlab/game.hpp>

using namespace mirrorlab;

namespace {

/// Returns the joint, at `place` in its parent. The box hangs down from it.
Entity addLimb(Game& game, Entity parent, Vec3 place, Vec3 size, Vec3 color) {
    const Entity joint = game.add("group");
    joint.setParent(parent);
    joint.setPosition(place);
    const Entity box = game.add("box");
    box.setParent(joint);
    box.setPosition({0, -size.y / 2, 0});
    box.set("size", size);
    box.set("material.color", color);
    return joint;
}

struct Side {
    Entity shoulder;
    Entity hip;
    Entity knee;

    void swing(double phase) const {
        shoulder.setRotation({-30 * std::sin(phase), 0, 0});
        hip.setRotation({28 * std::sin(phase), 0, 0});
        knee.setRotation({20 - 20 * std::cos(phase), 0, 0});
    }
};

Side addSide(Game& game, Entity robot, double x) {
    const Vec3 steel{0.75, 0.8, 0.85};
    const Entity hip = addLimb(game, robot, {0.17 * x, 1, 0}, {0.22, 0.5, 0.24}, steel);
    return {addLimb(game, robot, {0.42 * x, 1.7, 0}, {0.16, 0.75, 0.18}, steel), hip,
            addLimb(game, hip, {0, -0.5, 0}, {0.2, 0.5, 0.22}, {0.2, 0.4, 0.8})};
}

}  // namespace

int main(int argc, char** argv) {
    Game game;
    game.set("camera.position", {0, 3, 8});
    game.set("camera.look_at", {0, 0.3, 0});

    const Entity floor = game.add("disc");
    floor.set("radius", 4);
    floor.set("material.reflectivity", 0.5);

    const Entity robot = game.add("group");
    robot.setPosition({-2, 0, 0});
    addLimb(game, robot, {0, 1.75, 0}, {0.64, 0.75, 0.36}, {0.9, 0.4, 0.1});
    addLimb(game, robot, {0, 2.15, 0}, {0.36, 0.36, 0.36}, {0.75, 0.8, 0.85});
    addLimb(game, robot, {0, 2.05, 0.18}, {0.28, 0.08, 0.04}, {0.1, 0.1, 0.15});
    const Side left = addSide(game, robot, 1);
    const Side right = addSide(game, robot, -1);

    game.onUpdate([&](double seconds) {
        double steering = 35;
        if (game.isDown("Left")) steering = 120;
        if (game.isDown("Right")) steering = -120;
        robot.turn({0, steering * seconds, 0});
        robot.move({0, 0, 1.2 * seconds});
        left.swing(5 * game.time());
        right.swing(5 * game.time() + pi);
    });
    return game.run(argc, argv);
}
