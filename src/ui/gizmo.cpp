#include "ui/gizmo.hpp"

#include "cull/ray_cast.hpp"
#include "edit/key_edits.hpp"
#include "edit/short_numbers.hpp"
#include "ui/editing.hpp"
#include "ui/motion_editing.hpp"

namespace mirrorlab {
namespace {

constexpr double grabPixels = 9;  // how near to a handle the pointer must be
constexpr int ringSides = 48;

/// The length of an arrow and the radius of a ring.
double gizmoPixels(const Viewport& window) { return std::max(60, window.height / 8); }

/// From the space in which the handles move things, to the world.
Matrix jointOfGizmo(const Workbench& bench) {
    return chosenPathPoint(bench) ? selectedMover(bench)->pathToWorld : jointOfSelection(bench);
}

Vec3 placeOfPathPoint(const Workbench& bench, std::size_t point) {
    return selectedMover(bench)->motion.path->points()[point];
}

Point3 pivotOf(const Workbench& bench) {
    if (const auto point = chosenPathPoint(bench))
        return (origin + placeOfPathPoint(bench, *point)) * jointOfGizmo(bench);
    if (const auto light = bench.session.selectedLight()) return markerOf(bench.scene(), *light);
    return bench.objects().objectToWorld(bench.session.selectedObject()).position();
}

/// A sun can only turn, and a lamp only move. A spot can do both.
HandleKind handleKindOf(const Workbench& bench) {
    if (chosenPathPoint(bench)) return HandleKind::Move;
    const std::optional<std::size_t> index = bench.session.selectedLight();
    if (!index) return bench.editor.handles;
    const Light& light = bench.scene().lights[*index];
    if (!light.source.isPoint()) return HandleKind::Turn;
    return light.spot && bench.editor.handles == HandleKind::Turn ? HandleKind::Turn : HandleKind::Move;
}

struct NearestSegment {
    double distance = infinity;
    Vec2 direction;  // of unit length
};

NearestSegment nearestSegment(std::span<const Vec2> line, Vec2 pixel) {
    NearestSegment nearest;
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        const double extent = length(line[i + 1] - line[i]);
        const Vec2 direction = extent > 0 ? (line[i + 1] - line[i]) * (1 / extent) : Vec2{};
        const Vec2 nearestPoint = line[i] + direction * std::clamp(dot(pixel - line[i], direction), 0.0, extent);
        const double gap = length(pixel - nearestPoint);
        if (gap < nearest.distance) nearest = {gap, direction};
    }
    return nearest;
}

}  // namespace

std::vector<Handle> gizmoHandles(const Workbench& bench) {
    if (!bench.editor.isOpen || !bench.session.hasSelection()) return {};
    if (bench.session.selectedCamera() && !chosenPathPoint(bench)) return {};  // a camera is placed by its view
    const Lens lens = bench.lens();
    const Point3 pivot = pivotOf(bench);
    const std::optional<Vec2> center = lens.pixelOf(pivot);
    if (!center) return {};

    const HandleKind kind = handleKindOf(bench);
    const double reach = gizmoPixels(lens.viewport) * lens.pixelSizeAt(pivot);
    const Matrix axes =
        kind == HandleKind::Scale ? bench.objects().objectToWorld(bench.session.selectedObject()) : jointOfGizmo(bench);
    const auto along = [&](std::size_t axis) { return normalized(axes.axis(axis % 3)) * reach; };
    const auto pixelAt = [&](Vec3 offset) { return lens.pixelOf(pivot + offset).value_or(*center); };

    std::vector<Handle> handles;
    if (kind != HandleKind::Turn) handles.push_back({kind, Handle::middle, {*center, *center}});
    for (std::size_t axis = 0; axis < 3; ++axis) {
        Handle handle{kind, axis, {}};
        if (kind == HandleKind::Turn) {
            for (int corner = 0; corner <= ringSides; ++corner) {
                const double angle = 2 * pi * corner / ringSides;
                handle.line.push_back(pixelAt(along(axis + 1) * std::cos(angle) + along(axis + 2) * std::sin(angle)));
            }
        } else {
            handle.line = {pixelAt(along(axis) * 0.15), pixelAt(along(axis))};
            if (length(handle.line[1] - handle.line[0]) < grabPixels) continue;  // it points at the eye
        }
        handles.push_back(std::move(handle));
    }
    return handles;
}

std::optional<Handle> handleAt(const Workbench& bench, Vec2 pixel) {
    std::optional<Handle> nearest;
    double least = grabPixels * bench.desktopScale;
    for (const Handle& handle : gizmoHandles(bench)) {
        const double gap = nearestSegment(handle.line, pixel).distance;
        if (gap >= least) continue;
        least = gap;
        nearest = handle;
    }
    return nearest;
}

std::optional<GizmoDrag> GizmoDrag::from(const Workbench& bench, Vec2 pixel) {
    if (auto handle = handleAt(bench, pixel)) return GizmoDrag(bench, std::move(*handle), pixel, pivotOf(bench));

    // The selected object and its descendants act as one large middle handle.
    const ObjectId selected = bench.session.selectedObject();
    if (!bench.editor.isOpen || selected == noObject || bench.editor.handles != HandleKind::Move) return std::nullopt;
    if (chosenPathPoint(bench)) return std::nullopt;
    const std::optional<RayHit> hit = castRay(bench.objects(), bench.lens().rayThrough(pixel));
    if (!hit) return std::nullopt;
    for (ObjectId id = hit->object; id != noObject; id = bench.objects()[id].parent)
        if (id == selected) return GizmoDrag(bench, {HandleKind::Move, Handle::middle, {}}, pixel, hit->point);
    return std::nullopt;
}

GizmoDrag::GizmoDrag(const Workbench& bench, Handle handle, Vec2 pixel, Point3 grabbed)
    : handle_(std::move(handle)),
      start_(pixel),
      grabbed_(grabbed),
      jointToWorld_(jointOfGizmo(bench)),
      selection_(bench.session.selection()) {
    if (const auto point = chosenPathPoint(bench)) {
        pose_.position = placeOfPathPoint(bench, *point);
    } else if (const auto index = bench.session.selectedLight()) {
        const Light& light = bench.scene().lights[*index];
        pose_.position = light.source.xyz;
        lightDirection_ = light.spot ? light.spot->axis : -light.source.xyz;
    } else {
        pose_ = bench.objects().poseOf(bench.session.selectedObject());
    }
}

Vec3 GizmoDrag::positionAt(const Workbench& bench, Vec2 pixel) const {
    const Lens lens = bench.lens();
    const bool isFree = handle_.axis == Handle::middle;
    const Vec3 axis = isFree ? Vec3{} : normalized(jointToWorld_.axis(handle_.axis));
    const Vec3 sight = grabbed_ - lens.camera.eye();

    // The pointer slides on a plane through the grabbed point. For the middle handle that plane is level. For an arrow
    // it holds the arrow, and faces the eye as well as it can.
    const Vec3 normal = isFree ? Vec3{0, 1, 0} : sight - axis * dot(sight, axis);
    const auto pointOnPlane = [&](Vec2 place) {
        const Ray ray = lens.rayThrough(place);
        const double travel = dot(sight, normal) / dot(ray.direction, normal);
        const double farthest = 5 * length(sight);  // or the object would fly off as the pointer nears the horizon
        return ray.start + ray.direction * (travel > 0 ? std::min(travel, farthest) : farthest);
    };
    const Vec3 slide = pointOnPlane(pixel) - pointOnPlane(start_);
    const Vec3 worldOffset = isFree ? Vec3{slide.x, 0, slide.z} : axis * dot(slide, axis);
    const Vec3 offset = worldOffset * inverse(jointToWorld_);

    const double viewSize = lens.camera.focus / maxStretch(jointToWorld_);
    const double step = bench.editor.snaps ? roundSize(viewSize / 30) : fineStepFor(viewSize);
    Vec3 position = pose_.position;
    for (std::size_t i = 0; i < 3; ++i)
        if (std::abs(offset[i]) > fineStepFor(viewSize)) position[i] = rounded(position[i] + offset[i], step);
    return position;
}

Matrix GizmoDrag::turnAt(const Workbench& bench, Vec2 pixel) const {
    const Vec2 tangent = nearestSegment(handle_.line, start_).direction;
    const double radians = dot(pixel - start_, tangent) / gizmoPixels(bench.viewport);
    Vec3 degrees;
    degrees[handle_.axis] = rounded(180 / pi * radians, bench.editor.snaps ? 15 : 0.1);
    return rotationXYZ(degrees);
}

Vec3 GizmoDrag::scaleAt(const Workbench& bench, Vec2 pixel) const {
    const bool isEven = handle_.axis == Handle::middle;
    const Vec2 outwards = isEven ? Vec2{0.7, -0.7} : nearestSegment(handle_.line, start_).direction;
    const double doublings = dot(pixel - start_, outwards) / gizmoPixels(bench.viewport);
    const double step = bench.editor.snaps ? 0.25 : 0.01;
    const double factor = std::max(step, rounded(std::exp2(doublings), step));
    Vec3 scale = pose_.scale;
    for (std::size_t i = 0; i < 3; ++i)
        if (isEven || i == handle_.axis) scale[i] *= factor;
    return scale;
}

void GizmoDrag::moveTo(Workbench& bench, Vec2 pixel) const {
    if (bench.session.selection() != selection_) return;
    bench.rig.takeOver();  // a camera that followed what is dragged would pull it away from the pointer
    if (const auto point = chosenPathPoint(bench))
        movePathPoint(bench, *point, pixel);
    else if (const auto light = bench.session.selectedLight())
        moveLight(bench, *light, pixel);
    else if (bench.session.selectedObject() != noObject)
        moveObject(bench, pixel);
}

void GizmoDrag::movePathPoint(Workbench& bench, std::size_t point, Vec2 pixel) const {
    const Address address = selectedMover(bench)->table / "path" / point;
    bench.session.editInDrag([&](SceneSource& source) { source.setTriple(address, positionAt(bench, pixel)); });
}

void GizmoDrag::moveLight(Workbench& bench, std::size_t light, Vec2 pixel) const {
    const Address table = top() / "light" / light;
    bench.session.editInDrag([&](SceneSource& source) {
        writeDefaultLight(source);
        if (handle_.kind == HandleKind::Move)
            source.setTriple(table / "position", positionAt(bench, pixel));
        else
            source.setTriple(table / "direction", allRounded(lightDirection_ * turnAt(bench, pixel), 0.001));
    });
}

void GizmoDrag::moveObject(Workbench& bench, Vec2 pixel) const {
    Pose pose = pose_;
    switch (handle_.kind) {
        case HandleKind::Move: pose.position = positionAt(bench, pixel); break;
        case HandleKind::Turn:
            pose.rotation = anglesXYZ(rotationXYZ(pose.rotation) * turnAt(bench, pixel), pose.rotation);
            break;
        case HandleKind::Scale: pose.scale = scaleAt(bench, pixel); break;
    }
    dragSelectedTo(bench, pose);
}

}  // namespace mirrorlab
