// The Sun Door. Walk with the arrow keys. Beside a mirror, q and e turn it. When the sunbeam reaches the door, that
// opens. The fewer turns you need, the higher your score.
//
// A level has a "player", a "window", a "door" and a group "mirrors". Press F6 to change the one that you are in.
#include <algorithm>
#include <cmath>
#include <mirrorlab/game.hpp>
#include <string>
#include <vector>

using namespace mirrorlab;

namespace {

constexpr int levelCount = 3;

/// The rotation that makes an object's +z point that way.
Vec3 facing(Vec3 way) { return {0, std::atan2(way.x, way.z) * 180 / pi, 0}; }

class SunDoor {
public:
    explicit SunDoor(Game& game) : game_(game) {
        game.onUpdate([this](double seconds) { update(seconds); });
        game.onKey("q", [this] { turnNearestMirror(45); });
        game.onKey("e", [this] { turnNearestMirror(-45); });
        game.addMenuEntry("Start this level again", [this] { enterLevel(level_); });
        game.addMenuEntry("New game", [this] {
            score_ = 0;
            enterLevel(1);
        });
        game.addMenuSwitch("Draw the beam", drawsBeam_);
    }

private:
    void enterLevel(int level) {
        game_.load("level-" + std::to_string(level) + ".toml");
        level_ = level;
        turns_ = 0;
        beam_.clear();
        isWalking_ = false;
        doorIsOpen_ = false;
        hasWon_ = false;
    }

    void update(double seconds) {
        if (!hasWon_) walk(seconds);
        const Entity door = game_.find("door");
        if (followBeam() == door) doorIsOpen_ = true;
        if (doorIsOpen_ && door.position().y > -1.1) door.move({0, -2 * seconds, 0});

        const bool isThrough = game_.find("player").position().z < door.worldPosition().z;
        if (doorIsOpen_ && isThrough && !hasWon_) finishLevel();
        game_.showText(advice() + "\nLevel " + std::to_string(level_) + " of " + std::to_string(levelCount) +
                       "    Turns: " + std::to_string(turns_) + "    Score: " + std::to_string(score_));
    }

    void walk(double seconds) {
        Vec3 way;
        if (game_.isDown("Left")) way.x -= 1;
        if (game_.isDown("Right")) way.x += 1;
        if (game_.isDown("Up")) way.z -= 1;
        if (game_.isDown("Down")) way.z += 1;

        const Entity player = game_.find("player");
        const bool walks = way != Vec3{};
        if (walks != isWalking_) player.play(walks ? "walk" : "stand");
        isWalking_ = walks;
        if (!walks) return;

        // A ray from his knees finds what is in his way.
        const Vec3 knees = player.position() + Vec3{0, 0.2, 0};
        const std::vector<Game::Hit> ahead = game_.castRay(knees, way, player);
        player.setRotation(facing(way));
        if (ahead.empty() || length(ahead.front().point - knees) > 0.4) player.move({0, 0, 2 * seconds});
    }

    /// It does not exist if none is within the player's reach.
    Entity nearestMirror() {
        Entity nearest;
        double reach = 1.4;
        for (const Entity mirror : game_.find("mirrors").children()) {
            const double away = length(mirror.worldPosition() - game_.find("player").position());
            if (away > reach) continue;
            nearest = mirror;
            reach = away;
        }
        return nearest;
    }

    void turnNearestMirror(double degrees) {
        const Entity mirror = nearestMirror();
        if (!mirror.exists() || doorIsOpen_) return;
        mirror.turn({0, degrees, 0});
        ++turns_;
    }

    /// Returns what it ends on. Light is not seen in the air, so each leg of its way is drawn as a glowing rod.
    Entity followBeam() {
        for (const Entity rod : beam_) rod.remove();
        beam_.clear();

        const Matrix window = game_.find("window").toWorld();
        Vec3 from = window.axis(3);
        Vec3 way = window.axis(2);
        Entity last;
        for (const Game::Hit& hit : game_.castRay(from, way)) {
            addRod(from, hit.point);
            from = hit.point;
            way = hit.onward;
            last = hit.entity;
        }
        if (way != Vec3{}) addRod(from, from + way * 20);  // it leaves the court
        return last;
    }

    void addRod(Vec3 from, Vec3 to) {
        if (!drawsBeam_) return;
        const Entity rod = game_.add("box");
        rod.set("size", {0.09, 0.09, std::max(length(to - from), 0.01)});
        rod.set("material", "beam");
        rod.setPosition((from + to) / 2);
        rod.setRotation(facing(to - from));
        beam_.push_back(rod);
    }

    void finishLevel() {
        score_ += std::max(10, 100 - 5 * turns_);
        hasWon_ = level_ == levelCount;
        if (!hasWon_) {
            enterLevel(level_ + 1);
            return;
        }
        game_.find("player").setRotation({0, 0, 0});
        game_.find("player").play("wave");
    }

    std::string advice() {
        if (hasWon_) return "You are out! Right-click for a new game.";
        if (doorIsOpen_) return "The door is open. Walk through it.";
        if (nearestMirror().exists()) return "q and e turn this mirror.";
        return "Bring the sunbeam to the door. The arrow keys walk.";
    }

    Game& game_;
    std::vector<Entity> beam_;
    int level_ = 1;
    int turns_ = 0;
    int score_ = 0;
    bool drawsBeam_ = true;
    bool isWalking_ = false;
    bool doorIsOpen_ = false;
    bool hasWon_ = false;
};

}  // namespace

int main(int argc, char** argv) {
    Game game("level-1.toml");
    SunDoor rules(game);
    return game.run(argc, argv);
}
