// Scenes and files for tests.
#pragma once

#include <gtest/gtest.h>

#include <random>
#include <sstream>

#include "inspect/statistics.hpp"
#include "io/scene/scene_file.hpp"
#include "optimise/optimise.hpp"
#include "text/text.hpp"

namespace mirrorlab {

/// For making scene files, which are full of braces.
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::ostringstream text;
    (text << ... << parts);
    return text.str();
}

inline fs::path inSource(const fs::path& relative) { return fs::absolute(toPath(MIRRORLAB_SOURCE_DIR)) / relative; }

/// A folder that is removed with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const fs::path& path() const { return path_; }
    fs::path write(const fs::path& name, std::string_view bytes) const;

private:
    fs::path path_;
};

std::string contentsOf(const fs::path& file);
LoadedScene load(const fs::path& file);
/// Antialiasing is off. MODELS in the text stands for the folder of shipped models.
LoadedScene sceneOf(std::string toml);
/// The message with which loading fails, or "it loaded".
std::string errorOf(const fs::path& file);
/// The same, for a text as `sceneOf` takes it.
std::string errorOfScene(std::string toml);

/// An [[object]] table, from keys that are separated by "; ".
std::string object(std::string keys);
std::string camera(Point3 position, Point3 target);
std::string toToml(Vec3 v);

Settings with(Settings settings, std::initializer_list<std::string_view> assignments);
inline constexpr Viewport testViewport{320, 240};
inline FramePlan planOf(const Scene& scene, const Camera& camera, const Settings& settings, const Viewport& viewport) {
    return optimise(planFrame({&scene, camera, settings, viewport}));
}
FramePlan planOf(const LoadedScene& loaded, std::initializer_list<std::string_view> assignments = {});

template <class Range, class Test>
std::ptrdiff_t countIf(const Range& range, const Test& test) {
    return std::count_if(range.begin(), range.end(), test);
}
inline std::ptrdiff_t stepsOfKind(const FramePlan& plan, StepKind kind) {
    return countIf(plan.steps, [kind](const Step& step) { return step.kind == kind; });
}
inline std::ptrdiff_t timesIn(const std::string& text, char letter) {
    return std::count(text.begin(), text.end(), letter);
}

/// A file's name, as GoogleTest allows it.
inline std::string testName(std::string name) {
    std::replace(name.begin(), name.end(), '-', '_');
    return name;
}

testing::AssertionResult holds(const std::string& text, std::string_view part);
testing::AssertionResult isNear(Point3 actual, Point3 expected, double tolerance = 1e-9);
testing::AssertionResult isNear(const Matrix& actual, const Matrix& expected, double tolerance = 1e-9);

/// Seeded, and the same under every standard library.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_()) / 4294967296.0;
    }
    std::size_t below(std::size_t count) { return engine_() % count; }
    Vec3 vector(double reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }
    /// Uneven, and now and then negative.
    Vec3 scale();
    Matrix affine();

private:
    std::mt19937 engine_;
};

/// A moving hierarchy of solids, mirrors and glass, under uneven and negative scales, over a reflecting floor.
std::string randomScene(unsigned seed, int objectCount);

}  // namespace mirrorlab
