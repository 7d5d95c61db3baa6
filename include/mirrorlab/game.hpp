// Your own program on mirrorlab's engine. This header is all that you include.
//
//     int main(int argc, char** argv) {
//         Game game("level.toml");
//         Entity player = game.find("player");
//         game.onUpdate([&](double seconds) {
//             if (game.isDown("Up")) player.move({0, 0, 2 * seconds});
//         });
//         return game.run(argc, argv);
//     }
//
// A mistake, such as an unknown name, throws std::runtime_error. Unless you catch that, the program ends with status 1
// and one line that says what was wrong.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "mirrorlab/matrix.hpp"

namespace mirrorlab {

class LiveScene;
class RunningGame;

/// What a key of a scene file can be set to: `0.5`, `true`, `"walk"`, or a list such as `{1, 0, 0}`.
struct KeyValue {
    template <class Number, class = std::enable_if_t<std::is_arithmetic_v<Number>>>
    KeyValue(Number number) : value(static_cast<double>(number)) {}
    KeyValue(bool flag) : value(flag) {}
    KeyValue(const char* text) : value(std::string(text)) {}
    KeyValue(std::string text) : value(std::move(text)) {}
    KeyValue(std::initializer_list<KeyValue> list) : value(std::vector<KeyValue>(list)) {}
    KeyValue(Vec3 v) : KeyValue({v.x, v.y, v.z}) {}

    std::variant<double, bool, std::string, std::vector<KeyValue>> value;
};

/// An object, a light or a camera of the scene. It is a small handle, so pass it by value.
class Entity {
public:
    /// An entity that does not exist, until you assign one to it.
    Entity() = default;
    bool operator==(const Entity&) const = default;

    /// False once it has been removed.
    bool exists() const;
    std::string name() const;

    /// Sets any key that a scene file has for it, such as "size" or "material.reflectivity".
    void set(const std::string& key, const KeyValue& value) const;

    // Absolute transforms, in its parent's space. A rotation is in degrees about x, then y, then z.
    Vec3 position() const;
    Vec3 rotation() const;
    void setPosition(Vec3 position) const;
    void setRotation(Vec3 degrees) const;

    // Incremental transforms, along and about its own axes.
    void move(Vec3 offset) const;
    void turn(Vec3 degrees) const;
    void transform(const Matrix& step) const;

    /// It keeps its own numbers, which now count from that parent. `Entity()` takes its parent away.
    void setParent(Entity parent) const;
    /// The objects whose parent it is.
    std::vector<Entity> children() const;
    /// From its own space to the world's, with all its parents and motions.
    Matrix toWorld() const;
    Vec3 worldPosition() const { return toWorld().axis(3); }

    /// Whether their bounding boxes overlap. The boxes turn with their objects. A group's box holds its children.
    bool touches(Entity other) const;

    /// For a light: whether it shines straight on a point of the world. A point inside an object is in its shadow.
    bool reaches(Vec3 point) const;
    /// The same, by way of mirrors. That needs the setting `light_bounces`.
    bool beamReaches(Vec3 point) const;

    /// For a model: starts one of its clips from the beginning, with a short blend from the pose that it has.
    void play(const std::string& clip) const;

    /// Takes it out of the scene, with its children.
    void remove() const;

private:
    friend class LiveScene;
    LiveScene& scene() const;

    LiveScene* scene_ = nullptr;
    std::uint32_t slot_ = 0;
    std::uint32_t generation_ = 0;  // a slot is used again, and this tells its entities apart
};

/// A scene, and your code that changes it.
class Game {
public:
    /// Starts from a scene file, or from an empty scene. The file is looked for in the current folder, beside the
    /// program, and beside the source file that names it. The compiler fills in `sourceFile`.
    explicit Game(const std::string& file = "", const char* sourceFile = __builtin_FILE());
    /// mirrorlab itself: a game with no rules, which opens the file that its command line names.
    static Game viewer();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game();

    /// Opens the window, or does what the command line says: `render`, `report`, `pack` and the rest. Returns the exit
    /// status.
    int run(int argc, const char* const* argv);
    void quit();

    // The scene.

    /// An object, a light or a camera, by its name.
    Entity find(const std::string& name);
    /// An object with all the copies that `repeat` made of it. It is empty once all of them are removed.
    std::vector<Entity> findAll(const std::string& name);
    /// `what` is a shape such as "box", a model's file, "group", "light" or "camera".
    Entity add(const std::string& what);
    /// Each face lists three or more of the vertices, by their indices from 0. They go anticlockwise, seen from
    /// outside.
    Entity addMesh(const std::vector<Vec3>& vertices, const std::vector<std::vector<int>>& faces);
    /// Sets any other key of a scene file, such as "camera.position", "fog.density" or "settings.bounces".
    void set(const std::string& key, const KeyValue& value);
    void lookThrough(Entity camera);
    /// Goes on to another scene file. All entities of the old one are removed, and the clock runs on.
    void load(const std::string& file);

    // Time.

    /// `update` is called 60 times for each second of the game, however fast the computer is. It is given 1/60.
    void onUpdate(std::function<void(double seconds)> update);
    /// The clock, at the end of the present step.
    double time() const;

    // The player. A key is named as in the manual: "w", "Left", "Space", or "Click" for the mouse's left button. The
    // keys that you ask about are yours, and mirrorlab no longer acts on them.

    bool isDown(const std::string& key);
    void onKey(const std::string& key, std::function<void()> action);
    void addMenuEntry(const std::string& label, std::function<void()> action);
    /// The entry turns `isOn` on and off, so that must last as long as the game runs.
    void addMenuSwitch(const std::string& label, bool& isOn);
    /// The text stays over the picture until you show another.
    void showText(const std::string& text);
    /// From {0, 0} at the picture's top left to {1, 1} at its bottom right.
    Vec2 pointer() const;

    // Rays, in the world's space.

    struct Hit {
        Entity entity;
        Vec3 point;
        Vec3 normal;    // of the surface, on the ray's side
        Vec3 onward{};  // the way in which a mirror sends the ray on; zero if it ends here
    };

    /// The nearest surface under the pointer.
    std::optional<Hit> underPointer();
    /// Follows a ray from mirror to mirror, and gives each surface that it meets, in order. It passes through `ignored`
    /// and its children, and through see-through things that do not reflect.
    std::vector<Hit> castRay(Vec3 from, Vec3 direction, Entity ignored = {});

private:
    friend RunningGame& engineOf(Game& game) { return *game.game_; }  // for the engine's own tests and benchmark
    struct Viewer {};
    explicit Game(Viewer viewer);

    std::unique_ptr<RunningGame> game_;
    bool isViewer_ = false;
};

}  // namespace mirrorlab
