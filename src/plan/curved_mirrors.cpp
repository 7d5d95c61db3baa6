#include "plan/curved_mirrors.hpp"

#include <algorithm>
#include <map>

#include "plan/frame_plan.hpp"
#include "plan/surface_state.hpp"

namespace mirrorlab {
namespace {

bool reflectsIn(const View& view, const Settings& settings) {
    return settings.reflections && settings.blending && view.level < settings.bounces &&
           settings.shading != ShadingMode::Wireframe;
}

/// The curved mirrors that reflect in any view, each with the largest radius that it has on the screen, in pixels.
std::map<ObjectId, double> curvedMirrorsSeen(const Frame& frame, std::span<const View> views) {
    std::map<ObjectId, double> seen;
    for (const View& view : views)
        for (const VisibleObject visible : view.objects) {
            if (!frame.objects()[visible.object].material->isCurvedMirror() || !reflectsIn(view, frame.settings))
                continue;
            const Bounds& bounds = frame.objects().boundsOf(visible.object);
            const double pixels =
                frame.focalLength() * bounds.radius() / std::max(bounds.radius(), distance(bounds.center(), view.eye));
            seen[visible.object] = std::max(seen[visible.object], pixels);
        }
    return seen;
}

using CubeFaces = std::bitset<6>;

/// Normally all six. When frames are too slow, the budget has the old cube maps used again, and only one face among
/// them all is drawn in each frame. `index` is this cube map's place among the frame's `count`.
CubeFaces facesToDraw(ObjectId id, std::size_t index, std::size_t count, const Budget& budget) {
    CubeFaces faces;
    if (!budget.keptCubeMaps.contains(id)) return faces.set();
    if (budget.cubeFaceTurn) {
        const std::size_t turn = *budget.cubeFaceTurn % (faces.size() * count);
        if (turn / faces.size() == index) faces.set(turn % faces.size());
    }
    return faces;
}

/// From the mirror's middle, what is inside it would hide the whole scene: the seats of a car, say. A room around the
/// mirror is not inside it.
void leaveOutWhatIsInside(Frame& frame, ObjectId mirror) {
    const Hierarchy& objects = frame.objects();
    const Bounds& outer = objects.boundsOf(mirror);
    for (ObjectId id = 0; id < objects.size(); ++id) {
        const Bounds& inner = objects.boundsOf(id);
        if (id == mirror || objects[id].original == mirror || inner.empty() || inner.radius() > 1.2 * outer.radius())
            continue;
        const Vec3 offset = inner.center() - outer.center();
        const Vec3 share{offset.x / outer.size().x, offset.y / outer.size().y, offset.z / outer.size().z};
        const bool isInItsEllipsoid = length(share) < 0.45;
        const bool holdsItsMiddle = inner.distanceTo(outer.center()) == 0;
        if (!isInItsEllipsoid && !holdsItsMiddle) continue;
        frame.leftOut.resize(objects.size());
        frame.leftOut[id] = true;
    }
}

/// For a mirror of that radius on the screen, in pixels. There are few sizes, since a change redraws all six faces.
int sideFor(double pixels) {
    for (const int side : {64, 96, 128, 192, 256, 384})
        if (side >= pixels) return side;
    return 512;
}

CubeMap cubeMapOf(ObjectId id, double pixels, const Frame& outer, CubeFaces wanted) {
    const int side = sideFor(pixels);

    // Each face is a whole frame of its own, with a square picture.
    Frame frame = outer;
    frame.around = id;
    leaveOutWhatIsInside(frame, id);
    frame.viewport.width = side;
    frame.viewport.height = side;
    frame.viewport.stencilBits = 8;
    frame.settings.mask = Mask::Off;
    frame.settings.antialiasing = false;
    frame.settings.bounces = outer.settings.bounces - 1;
    const bool isRough = !outer.budget.fineMeshes;
    if (isRough) frame.settings.bounces = std::min(frame.settings.bounces, 2);

    const Bounds& bounds = outer.objects().boundsOf(id);
    const Vec3 x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1};
    std::vector<FramePlan> faces;
    // The directions, and which way is up in each, are those that GL lays down for a cube map.
    for (const auto& [forward, up] : {std::pair(x, -y), {-x, -y}, {y, z}, {-y, -z}, {z, -y}, {-z, -y}}) {
        frame.camera = lookAt(bounds.center(), bounds.center() + forward * (4 * bounds.radius()), up, {90});
        faces.push_back(wanted[faces.size()] ? planFrame(frame) : FramePlan{frame});
    }
    return {id, std::make_shared<const std::vector<FramePlan>>(std::move(faces))};
}

}  // namespace

CurvedMirrors::CurvedMirrors(const Frame& frame, std::span<const View> views) : frame_(frame) {
    // The faces of a cube map get no cube maps of their own. Two mirror balls would each need the other's first.
    if (!frame.scene->hasCurvedMirrors() || frame.around != noObject || !frame.viewport.capabilities.framebuffers)
        return;
    std::multimap<double, ObjectId, std::greater<>> bySize;
    for (const auto& [id, pixels] : curvedMirrorsSeen(frame, views)) bySize.emplace(pixels, id);
    const std::size_t count = std::min(bySize.size(), frame.budget.cubeMaps);
    leftOut_ = bySize.size() - count;
    for (const auto& [pixels, id] : bySize) {
        if (mapped_.size() == count) break;
        const CubeFaces faces = facesToDraw(id, mapped_.size(), count, frame.budget);
        mapped_.insert(id);
        Step& step = steps_.emplace_back();
        step.kind = StepKind::CubeMap;
        step.work.emplace<CubeMap>(cubeMapOf(id, pixels, frame, faces));
    }
}

void CurvedMirrors::appendReflection(Steps& steps, const Surface& surface, const View& view) const {
    const Material& material = surface.draw.material;
    if (!material.isCurvedMirror() || (frame_.around == noObject && !reflectsIn(view, frame_.settings))) return;

    // A curved mirror without a cube map shows the sky, or else the background.
    const bool hasCubeMap = mapped_.contains(surface.draw.object);
    const Color tint = hasCubeMap || frame_.scene->sky ? white : frame_.scene->background;
    TexturedOverlay overlay{overlayShapeOf(surface.draw, tint), hasCubeMap ? surface.draw.object : noObject,
                            material.fresnel};
    overlay.shape.material.opacity = frame_.settings.mirrorSurface ? 1 - material.curvedReflectivity : 0;
    overlay.shape.material.blur = material.blur;

    Step& step = steps.emplace_back(Step{
        .kind = StepKind::CurvedReflection, .view = view.id, .state = surface.step.state, .work = std::move(overlay)});
    step.state.blend = Blend::Under;
    step.state.depth.write = false;
    // If a vertex shader drew the surface, fixed function may give it slightly different depths now.
    step.state.depth.bias = surface.step.state.depth.bias.nearerBy(1);
}

}  // namespace mirrorlab
