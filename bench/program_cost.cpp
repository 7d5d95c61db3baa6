#include "bench/program_cost.hpp"

#include <malloc.h>

#include <chrono>
#include <deque>
#include <iostream>
#include <ratio>

#include "game/running_game.hpp"
#include "mirrorlab/game.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

void addFloor(Game& game) {
    const Entity floor = game.add("rectangle");
    floor.set("size", 200);
    floor.set("material.reflectivity", 0.5);
}

/// On the floor, in rows of 40.
Vec3 placeOfBox(int number) {
    const int row = number / 40;
    return {2.0 * (number % 40) - 40, 0.5, 2.0 * row - 25};
}

/// The median of 600 steps. After each, the scene is made ready to be drawn.
double millisecondsForStep(Game& game) {
    RunningGame& engine = engineOf(game);
    engine.start();
    std::vector<double> times;
    for (int step = 1; step <= 600; ++step) {
        const auto start = std::chrono::steady_clock::now();
        engine.runUntil(step / 60.0);
        times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    engine.throwIfFailed();
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

double timeOfMoving(const std::function<void(Entity)>& change) {
    Game game;
    addFloor(game);
    std::vector<Entity> boxes;
    for (int i = 0; i < 1000; ++i) {
        boxes.push_back(game.add("box"));
        boxes.back().setPosition(placeOfBox(i));
    }
    game.onUpdate([&](double /*seconds*/) {
        for (const Entity box : boxes) change(box);
    });
    return millisecondsForStep(game);
}

/// In each step, that many boxes come, each with a colour of its own. They go ten steps later.
void makeBoxesComeAndGo(Game& game, int count) {
    addFloor(game);
    game.onUpdate([&game, count, boxes = std::deque<Entity>(), number = 0](double /*seconds*/) mutable {
        for (int i = 0; i < count; ++i) {
            ++number;
            boxes.push_back(game.add("box"));
            boxes.back().setPosition(placeOfBox(number % 1000));
            boxes.back().set("material.color", {number % 9973 / 9973.0, number % 997 / 997.0, 0.5});
        }
        while (std::ssize(boxes) > 10L * count) {
            boxes.front().remove();
            boxes.pop_front();
        }
    });
}

double megabytesInUse() { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / (1 << 20); }

}  // namespace

void printProgramCost() {
    const auto print = [](std::string_view what, double ms) {
        std::cout << fmt::format("| {} | {:.2f} |\n", what, ms) << std::flush;
    };
    std::cout << "\n| In each step | Processor, ms |\n|---|--:|\n";
    print("1,000 boxes move", timeOfMoving([](Entity box) { box.move({0, 0, 0.01}); }));
    print("1,000 boxes turn and move", timeOfMoving([](Entity box) {
              box.turn({0, 1, 0});
              box.move({0, 0, 0.005});
          }));
    Game game;
    makeBoxesComeAndGo(game, 100);
    print("100 boxes are added, and 100 removed", millisecondsForStep(game));

    Game longGame;
    makeBoxesComeAndGo(longGame, 10);
    engineOf(longGame).start();
    for (const int minutes : {1, 60}) {
        engineOf(longGame).runUntil(60 * minutes);
        std::cout << fmt::format("After {} of game time: {:.2f} MB\n",
                                 countOf(static_cast<std::size_t>(minutes), "minute"), megabytesInUse());
    }
}

}  // namespace mirrorlab
