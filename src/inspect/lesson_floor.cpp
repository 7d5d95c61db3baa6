// Fits the lesson to any scene: which mirror plays the floor, what is left out, and which stages cannot be seen.
#include <algorithm>
#include <cstdlib>

#include "inspect/lesson.hpp"
#include "plan/view_tree.hpp"
#include "scene/rounding.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

// Counted from 0.
constexpr std::size_t clipStage = 8;
constexpr std::size_t lastStage = 9;

/// A stage that changes a smaller share of the pixels would go unnoticed.
constexpr double noticeableChange = 0.001;

/// The plane of a floor, facing the camera, and how far GL may draw it from there.
struct FloorPlane {
    Plane plane;
    double tolerance;

    FloorPlane(const Frame& frame, const LessonFloor& floor)
        : plane(frontOf(floor.tiles.back(), Source::at(frame.camera.eye()), frame.objects())),
          tolerance(planeTolerance(frame, floor.tiles.back(), frame.camera.eye())) {}

    bool facesUp() const { return plane.normal.y > 0.9; }
};

enum class Role { Floor, OtherMirror, OnTheFloor, PartlyUnder, WhollyUnder };

/// One for each object.
std::vector<Role> rolesIn(const Frame& frame, const LessonFloor& floor) {
    const Hierarchy& objects = frame.objects();
    const auto [plane, tolerance] = FloorPlane(frame, floor);
    std::vector<Role> roles(objects.size(), Role::OnTheFloor);
    for (ObjectId id = 0; id < objects.size(); ++id) {
        const Object& object = objects[id];
        if (!object.mesh) continue;
        const Plane underside = intoObjectSpace(plane.raised(-tolerance), objects.meshToWorld(id));
        if (object.material->isMirror() || object.material->isCurvedMirror())
            roles[id] = Role::OtherMirror;
        else if (liesBehind(objects, id, plane.raised(tolerance)))
            roles[id] = Role::WhollyUnder;
        else if (object.mesh->bounds.lowestAbove(underside) < 0)
            roles[id] = Role::PartlyUnder;
    }
    for (const ObjectId tile : floor.tiles) roles[tile] = Role::Floor;
    return roles;
}

/// The planes of mirrors that the camera sees: those that face up come first, and then the largest on screen.
std::vector<LessonFloor> candidateFloors(Frame frame) {
    constexpr std::size_t mostCandidates = 4;
    frame.settings = {.bounces = 1, .visibility = Visibility::Objects};
    Culler culler(frame);
    const std::vector<View> views = chooseViews(frame, culler).nodes;

    std::vector<LessonFloor> floors;
    for (const View& view : std::span(views).subspan(1)) {
        LessonFloor& floor = floors.emplace_back();
        for (const VisibleObject tile : view.reflector.members) floor.tiles.push_back(tile.object);
        if (floors.size() == 4 * mostCandidates) break;
    }
    std::stable_partition(floors.begin(), floors.end(),
                          [&](const LessonFloor& floor) { return FloorPlane(frame, floor).facesUp(); });
    floors.resize(std::min(floors.size(), mostCandidates));
    return floors;
}

Image thumbnailOf(std::size_t stage, Frame frame, const LessonFloor& floor, const DrawPicture& draw) {
    constexpr int side = 200;
    const double scale = static_cast<double>(side) / std::max(frame.viewport.width, frame.viewport.height);
    frame.viewport.width = static_cast<int>(std::ceil(scale * frame.viewport.width));
    frame.viewport.height = static_cast<int>(std::ceil(scale * frame.viewport.height));
    frame.settings = settingsAtStage(stage, frame.settings);
    frame.settings.antialiasing = false;
    frame.budget.fineMeshes = false;
    return draw(planFrame(frameAtStage(stage, frame, floor)));
}

double shareChanged(const Image& before, const Image& after) {
    constexpr int faint = 12;
    double changed = 0;
    for (std::size_t i = 0; i < before.pixels.size(); ++i) {
        const Pixel a = before.pixels[i];
        const Pixel b = after.pixels[i];
        if (std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > faint) ++changed;
    }
    return changed / static_cast<double>(before.pixels.size());
}

/// How many stages can be seen on that floor. One that changes a hundredth of the picture counts in full.
double stagesSeenOn(const LessonFloor& floor, const Frame& frame, const DrawPicture& draw) {
    double seen = 0;
    Image before = thumbnailOf(0, frame, floor, draw);
    for (std::size_t stage = 1; stage < clipStage; ++stage) {
        Image after = thumbnailOf(stage, frame, floor, draw);
        seen += std::min(1.0, 100 * shareChanged(before, after));
        before = std::move(after);
    }
    return seen;
}

LessonRemark remarkOnWhatShows(std::size_t stage, const Frame& frame, const LessonFloor& floor,
                               const DrawPicture& draw) {
    const std::vector<Role> roles = rolesIn(frame, floor);
    const auto has = [&](Role role) { return std::find(roles.begin(), roles.end(), role) != roles.end(); };

    if (stage == 0) return {};
    if (stage == lastStage) {
        if (has(Role::OtherMirror)) return {};
        return {"This scene has no second mirror.", true};
    }
    if (stage == clipStage && has(Role::WhollyUnder))
        return {"So the things that lie wholly under it can now be drawn too."};
    if (stage == clipStage && !has(Role::PartlyUnder))
        return {"Nothing lies under it in this scene, so nothing changes.", true};

    const auto thumbnail = [&](std::size_t at) { return thumbnailOf(at, frame, floor, draw); };
    if (draw && shareChanged(thumbnail(stage - 1), thumbnail(stage)) < noticeableChange)
        return {"Seen from here, this stage changes almost nothing.", true};
    if (stage == 1 && has(Role::PartlyUnder))
        return {"What reaches under the floor has a copy above it, until stage 9."};
    return {};
}

}  // namespace

Frame frameAtStage(std::size_t stage, const Frame& frame, const LessonFloor& floor) {
    Frame staged = frame;
    staged.settings.shortcuts = false;
    if (stage == lastStage) return staged;

    staged.settings.shadows = false;
    staged.budget.blurAndRipple = false;
    if (floor.tiles.empty()) return staged;
    for (const Role role : rolesIn(frame, floor))
        staged.leftOut.push_back(role == Role::OtherMirror || (role == Role::WhollyUnder && stage < clipStage));
    return staged;
}

LessonFloor chooseFloor(const Frame& frame, const DrawPicture& draw) {
    const std::vector<LessonFloor> candidates = candidateFloors(frame);
    if (candidates.empty()) return {};
    if (candidates.size() == 1 || !draw) return candidates.front();

    LessonFloor best;
    double mostSeen = -infinity;
    for (const LessonFloor& floor : candidates) {
        // The captions speak of a floor, so a wall has to be better by a whole stage.
        const double seen = stagesSeenOn(floor, frame, draw) + (FloorPlane(frame, floor).facesUp() ? 1 : 0);
        if (seen <= mostSeen) continue;
        mostSeen = seen;
        best = floor;
    }
    return best;
}

LessonRemark remarkOnStage(std::size_t stage, const Frame& frame, const LessonFloor& floor, const DrawPicture& draw) {
    if (floor.tiles.empty()) return {"No mirror faces the camera here, so there is no copy to see.", true};

    LessonRemark remark = remarkOnWhatShows(stage, frame, floor, draw);
    if (stage < lastStage && !FloorPlane(frame, floor).facesUp())
        remark.text += fmt::format("{}Here {} plays the floor, and y is its normal.", remark.text.empty() ? "" : " ",
                                   inQuotes(frame.objects()[floor.tiles.back()].name));
    return remark;
}

}  // namespace mirrorlab
