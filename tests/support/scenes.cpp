#include "tests/support/scenes.hpp"

#include <iomanip>
#include <system_error>

#include "io/limits.hpp"

namespace mirrorlab {
namespace {

std::string replaced(std::string text, std::string_view from, const std::string& to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

}  // namespace

ScratchFolder::ScratchFolder() : path_(fs::temp_directory_path() / concat("mirrorlab-test-", std::random_device{}())) {
    fs::create_directories(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path ScratchFolder::write(const fs::path& name, std::string_view bytes) const {
    fs::create_directories((path_ / name).parent_path());
    writeFile(path_ / name, bytes);
    return path_ / name;
}

std::string contentsOf(const fs::path& file) { return readFile(file, maxSceneBytes); }

LoadedScene load(const fs::path& file) {
    Loading loading;
    return loadScene(file, loading);
}

static fs::path writeScene(const ScratchFolder& folder, std::string toml) {
    return folder.write("scene.toml", replaced(std::move(toml), "MODELS", toText(inSource("models"))));
}

LoadedScene sceneOf(std::string toml) {
    const ScratchFolder folder;
    LoadedScene loaded = load(writeScene(folder, std::move(toml)));
    loaded.settings.antialiasing = false;
    return loaded;
}

std::string errorOf(const fs::path& file) {
    try {
        load(file);
        return "it loaded";
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

std::string errorOfScene(std::string toml) {
    const ScratchFolder folder;
    return errorOf(writeScene(folder, std::move(toml)));
}

std::string object(std::string keys) { return "[[object]]\n" + replaced(std::move(keys), "; ", "\n") + '\n'; }

std::string toToml(Vec3 v) { return concat(std::setprecision(12), '[', v.x, ", ", v.y, ", ", v.z, ']'); }

std::string camera(Point3 position, Point3 target) {
    return concat("[camera]\nposition = ", toToml(position - origin), "\nlook_at = ", toToml(target - origin), '\n');
}

Settings with(Settings settings, std::initializer_list<std::string_view> assignments) {
    for (const std::string_view assignment : assignments) applyAssignment(settings, assignment);
    return settings;
}

FramePlan planOf(const LoadedScene& loaded, std::initializer_list<std::string_view> assignments) {
    return planOf(loaded.scene, loaded.scene.camera, with(loaded.settings, assignments), testViewport);
}

testing::AssertionResult holds(const std::string& text, std::string_view part) {
    return testing::AssertionResult(text.find(part) != std::string::npos)
           << inQuotes(part) << " in: " << printable(text, 600);
}

testing::AssertionResult isNear(Point3 actual, Point3 expected, double tolerance) {
    return testing::AssertionResult(distance(actual, expected) <= tolerance)
           << toToml(actual - origin) << " for " << toToml(expected - origin);
}

testing::AssertionResult isNear(const Matrix& actual, const Matrix& expected, double tolerance) {
    for (std::size_t i = 0; i < actual.elements.size(); ++i)
        if (!(std::abs(actual.elements[i] - expected.elements[i]) <= tolerance))
            return testing::AssertionFailure()
                   << "element " << i << " is " << actual.elements[i] << ", not " << expected.elements[i];
    return testing::AssertionSuccess();
}

Vec3 Dice::scale() {
    const auto factor = [&] {
        const double size = between(0.6, 1.5);
        return below(5) == 0 ? -size : size;
    };
    return {factor(), factor(), factor()};
}

Matrix Dice::affine() {
    Matrix matrix = rotationXYZ(vector(180));
    matrix *= scaling(scale());
    matrix *= rotationXYZ(vector(180));
    return matrix * translation(vector(5));
}

std::string randomScene(unsigned seed, int objectCount) {
    constexpr std::array<std::string_view, 10> kinds{
        "shape = 'box'",
        "shape = 'box'",
        "shape = 'box'",
        "shape = 'sphere'",
        "shape = 'cylinder'",
        "model = 'MODELS/knot.obj'",
        "shape = 'rectangle'; size = [2, 1.5]",
        "shape = 'rectangle'; size = [3, 2]; material.reflectivity = 0.8",
        "shape = 'polygon'; points = [[-1, -1], [1, -1], [0, 0], [1, 1], [-1, 1]]; material.reflectivity = 0.6",
        "shape = 'disc'; material.opacity = 0.5"};
    Dice dice(seed);
    std::string toml = camera({dice.between(-5, 5), dice.between(1, 5), 9}, {dice.between(-2, 2), 1, 0}) +
                       object("shape = 'disc'; radius = 9; material.reflectivity = 0.5");
    for (int i = 0; i < objectCount; ++i) {
        const bool isChild = i > 0 && dice.below(4) == 0;
        std::ostringstream keys;
        keys << kinds[dice.below(kinds.size())] << "; name = 'n" << i << "'; scale = " << toToml(dice.scale());
        keys << "; rotation = " << toToml(dice.vector(180));
        keys << "; material.color = " << toToml(dice.vector(0.4) + Vec3{0.5, 0.5, 0.5});
        const Vec3 place = dice.vector(1);
        keys << "; position = " << toToml(isChild ? place * 1.5 : Vec3{8 * place.x, 1.5 + 2 * place.y, 5 * place.z});
        if (isChild) keys << "; parent = 'n" << dice.below(static_cast<std::size_t>(i)) << "'";
        if (dice.below(4) == 0) keys << "; spin = " << toToml(dice.vector(60));
        toml += object(keys.str());
    }
    return toml;
}

}  // namespace mirrorlab
