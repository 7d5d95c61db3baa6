#include "inspect/motion_lines.hpp"

namespace mirrorlab {
namespace {

constexpr Color boneColor{0.3F, 1, 0.45F};
constexpr Color pathColor{1, 0.55F, 0.15F};
constexpr Color cameraPathColor{0.4F, 0.8F, 1};

/// A small cross, of the same size on the screen wherever it is.
void addCross(Lines& lines, Point3 middle, Color color, const Frame& frame) {
    constexpr double pixels = 2;
    const double size = distance(middle, frame.camera.eye()) * pixels / frame.focalLength();
    for (const Vec3 arm : {Vec3{size, 0, 0}, Vec3{0, size, 0}, Vec3{0, 0, size}})
        lines.push_back({middle - arm, middle + arm, color});
}

void addPathLines(Lines& lines, const ClosedSpline& path, const Matrix& pathToWorld, Color color, const Frame& frame) {
    const std::vector<Point3> trace = traceOf(path, pathToWorld);
    for (std::size_t i = 1; i < trace.size(); ++i) lines.push_back({trace[i - 1], trace[i], color});
    for (const Vec3 point : path.points()) addCross(lines, (origin + point) * pathToWorld, color, frame);
}

/// A cross at each joint, and a line to the joint that carries it.
void addSkeleton(Lines& lines, ObjectId whole, const Frame& frame) {
    const Hierarchy& objects = frame.objects();
    const auto isJoint = [&](ObjectId id) {
        if (objects[id].node == noNode) return false;
        const Rig::Node& node = objects[whole].rig->nodes[objects[id].node];
        return node.isBone && !node.name.empty();
    };
    for (const ObjectId part : objects.partsOf(whole)) {
        if (!isJoint(part)) continue;
        const Point3 place = objects.objectToWorld(part).position();
        addCross(lines, place, white, frame);
        ObjectId above = objects[part].parent;
        while (above != whole && !isJoint(above)) above = objects[above].parent;
        if (above != whole) lines.push_back({objects.objectToWorld(above).position(), place, boneColor});
    }
}

}  // namespace

std::vector<Point3> traceOf(const ClosedSpline& path, const Matrix& pathToWorld) {
    const std::size_t steps = std::max<std::size_t>(128, 12 * path.points().size());
    std::vector<Point3> trace;
    for (std::size_t step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / static_cast<double>(steps);
        trace.push_back((origin + path.at(share * path.length()).position) * pathToWorld);
    }
    return trace;
}

Lines skeletonsAndPathsIn(const Frame& frame) {
    constexpr std::size_t mostLines = 1'000'000;  // more would only fill the picture, and the memory
    const Hierarchy& objects = frame.objects();
    Lines lines;
    for (ObjectId id = 0; id < objects.size() && lines.size() < mostLines; ++id) {
        const Object& object = objects[id];
        if (object.rig) addSkeleton(lines, id, frame);
        if (object.motion.path) addPathLines(lines, *object.motion.path, objects.pathToWorld(id), pathColor, frame);
    }
    for (const SceneCamera& camera : frame.scene->cameras)
        if (camera.motion.path)
            addPathLines(lines, *camera.motion.path, camera.pathToWorld(objects), cameraPathColor, frame);
    return lines;
}

}  // namespace mirrorlab
