#include "ui/gizmo.hpp"

#include "cull/ray_cast.hpp"
#include "edit/key_edits.hpp"
#include "edit/object_edits.hpp"
#include "ui/editing.hpp"

namespace mirrorlab {
namespace {

constexpr double gripPixels = 9;
constexpr int ringSides = 48;

/// In pixels.
double reachOf(const Viewport& window) { return std::max(60, window.height / 8); }

Point3 pivotOf(const Workbench& bench) {
    return bench.selectedLight ? markerOf(bench.scene, *bench.selectedLight)
                               : bench.scene.objects.objectToWorld(bench.selected).position();
}

/// A sun can only turn, and a lamp only move.
HandleKind kindFor(const Workbench& bench) {
    if (!bench.selectedLight) return bench.editor.handles;
    const Light& light = bench.scene.lights[*bench.selectedLight];
    return !light.source.isPoint() || (light.spot && bench.editor.handles == HandleKind::Turn) ? HandleKind::Turn
                                                                                               : HandleKind::Move;
}

struct Side {
    double gap = infinity;
    Vec2 way;  // of unit length
};

Side nearestSide(std::span<const Vec2> line, Vec2 pixel) {
    Side nearest;
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        const double extent = length(line[i + 1] - line[i]);
        const Vec2 way = extent > 0 ? (line[i + 1] - line[i]) * (1 / extent) : Vec2{};
        const double gap = length(pixel - (line[i] + way * std::clamp(dot(pixel - line[i], way), 0.0, extent)));
        if (gap < nearest.gap) nearest = {gap, way};
    }
    return nearest;
}

}  // namespace

std::vector<Handle> gizmoHandles(const Workbench& bench) {
    if (!bench.editor.isOpen || (bench.selected == noObject && !bench.selectedLight)) return {};
    const Lens lens = bench.lens();
    const Point3 pivot = pivotOf(bench);
    const auto center = lens.pixelOf(pivot);
    if (!center) return {};

    const HandleKind kind = kindFor(bench);
    const double reach = reachOf(lens.viewport) * lens.pixelSizeAt(pivot);
    const Matrix axes =
        kind == HandleKind::Scale ? bench.scene.objects.objectToWorld(bench.selected) : jointOfSelection(bench);
    const auto along = [&](std::size_t axis) { return normalized(axes.axis(axis % 3)) * reach; };
    std::vector<Handle> handles;
    if (kind != HandleKind::Turn) handles.push_back({kind, Handle::middle, {*center, *center}});
    for (std::size_t axis = 0; axis < 3; ++axis) {
        Handle handle{kind, axis, {}};
        const auto add = [&](Vec3 offset) { handle.line.push_back(lens.pixelOf(pivot + offset).value_or(*center)); };
        if (kind == HandleKind::Turn) {
            for (int i = 0; i <= ringSides; ++i)
                add(along(axis + 1) * std::cos(2 * pi * i / ringSides) +
                    along(axis + 2) * std::sin(2 * pi * i / ringSides));
        } else {
            add(along(axis) * 0.15);
            add(along(axis));
            if (length(handle.line[1] - handle.line[0]) < gripPixels) continue;  // it points at the eye
        }
        handles.push_back(std::move(handle));
    }
    return handles;
}

std::optional<Handle> handleAt(const Workbench& bench, Vec2 pixel) {
    std::optional<Handle> nearest;
    double least = gripPixels;
    for (const Handle& handle : gizmoHandles(bench))
        if (const double gap = nearestSide(handle.line, pixel).gap; gap < least) {
            least = gap;
            nearest = handle;
        }
    return nearest;
}

std::optional<GizmoDrag> GizmoDrag::from(const Workbench& bench, Vec2 pixel) {
    if (auto handle = handleAt(bench, pixel)) return GizmoDrag(bench, std::move(*handle), pixel, std::nullopt);
    if (!bench.editor.isOpen || bench.selected == noObject || bench.editor.handles != HandleKind::Move)
        return std::nullopt;
    const auto hit = castRay(bench.scene.objects, bench.lens().rayThrough(pixel));
    if (!hit) return std::nullopt;
    for (ObjectId id = hit->object; id != noObject; id = bench.scene.objects[id].parent)
        if (id == bench.selected) return GizmoDrag(bench, {HandleKind::Move, Handle::middle, {}}, pixel, hit->point);
    return std::nullopt;
}

GizmoDrag::GizmoDrag(const Workbench& bench, Handle handle, Vec2 pixel, std::optional<Point3> grip)
    : handle_(std::move(handle)),
      start_(pixel),
      grip_(grip.value_or(pivotOf(bench))),
      joint_(jointOfSelection(bench)),
      object_(bench.selected),
      light_(bench.selectedLight) {
    if (light_) {
        const Light& light = bench.scene.lights[*light_];
        pose_.position = light.source.xyz;
        direction_ = light.spot ? light.spot->axis : -light.source.xyz;
    } else {
        pose_ = bench.scene.objects[object_].pose;
    }
}

Vec3 GizmoDrag::positionAt(const Workbench& bench, Vec2 pixel) const {
    const Lens lens = bench.lens();
    const bool isFree = handle_.axis == Handle::middle;
    const Vec3 axis = isFree ? Vec3{} : normalized(joint_.axis(handle_.axis)), sight = grip_ - lens.camera.eye();
    // The pointer slides on a plane through the grip: the level one, or that through the axis which best faces the eye.
    const Vec3 normal = isFree ? Vec3{0, 1, 0} : sight - axis * dot(sight, axis);
    const auto pointAt = [&](Vec2 place) {
        const Ray ray = lens.rayThrough(place);
        const double travel = dot(sight, normal) / dot(ray.direction, normal), farthest = 5 * length(sight);
        return ray.start + ray.direction * (travel > 0 ? std::min(travel, farthest) : farthest);
    };
    Vec3 offset = pointAt(pixel) - pointAt(start_);
    offset = (isFree ? Vec3{offset.x, 0, offset.z} : axis * dot(offset, axis)) * inverse(joint_);

    const double span = lens.camera.focus / maxStretch(joint_),
                 step = bench.editor.snaps ? roundSize(span / 30) : fineStepFor(span);
    Vec3 position = pose_.position;
    for (std::size_t i = 0; i < 3; ++i)
        if (std::abs(offset[i]) > fineStepFor(span)) position[i] = rounded(position[i] + offset[i], step);
    return position;
}

Matrix GizmoDrag::turnAt(const Workbench& bench, Vec2 pixel) const {
    const Vec2 tangent = nearestSide(handle_.line, start_).way;
    Vec3 degrees;
    degrees[handle_.axis] =
        rounded(180 / pi * dot(pixel - start_, tangent) / reachOf(bench.viewport), bench.editor.snaps ? 15 : 0.1);
    return rotationXYZ(degrees);
}

Vec3 GizmoDrag::scaleAt(const Workbench& bench, Vec2 pixel) const {
    const bool isEven = handle_.axis == Handle::middle;
    const Vec2 way = isEven ? Vec2{0.7, -0.7} : nearestSide(handle_.line, start_).way;
    const double step = bench.editor.snaps ? 0.25 : 0.01;
    const double factor = std::max(step, rounded(std::exp2(dot(pixel - start_, way) / reachOf(bench.viewport)), step));
    Vec3 scale = pose_.scale;
    for (std::size_t i = 0; i < 3; ++i)
        if (isEven || i == handle_.axis) scale[i] *= factor;
    return scale;
}

void GizmoDrag::moveTo(Workbench& bench, Vec2 pixel) const {
    if (bench.selected != object_ || bench.selectedLight != light_) return;
    if (light_) {
        const Address table = top() / "light" / *light_;
        bench.document.beginUndoGroup();
        edit(bench, [&](SceneSource& source) {
            writeDefaultLight(source);
            if (handle_.kind == HandleKind::Move)
                source.setTriple(table / "position", positionAt(bench, pixel));
            else
                source.setTriple(table / "direction", allRounded(direction_ * turnAt(bench, pixel), 0.001));
        });
        return;
    }
    Pose pose = pose_;
    if (handle_.kind == HandleKind::Move) pose.position = positionAt(bench, pixel);
    if (handle_.kind == HandleKind::Turn)
        pose.rotation = anglesXYZ(rotationXYZ(pose.rotation) * turnAt(bench, pixel), pose.rotation);
    if (handle_.kind == HandleKind::Scale) pose.scale = scaleAt(bench, pixel);
    movePose(bench, pose);
}

}  // namespace mirrorlab
