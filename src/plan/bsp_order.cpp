#include "plan/bsp_order.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <utility>

#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

constexpr std::size_t mostTrianglesToSort = 512;
constexpr std::size_t mostTrianglesToCut = 20'000;

/// Whether a solid is sorted face by face. Any other counts as curved, and is sorted as a whole.
bool isPolyhedron(const Object& object) {
    const Mesh& mesh = *object.mesh;
    if (mesh.flat || mesh.triangleCount() > mostTrianglesToSort || object.material->isPartlySolid()) return false;
    if (mesh.triangleCount() <= mostTrianglesToSort / 8 || object.material->shading == Shading::Flat) return true;
    for (std::size_t i = 0; i < 3 * mesh.triangleCount(); i += 3) {
        const auto normalAt = [&](std::size_t corner) {
            return toVector(mesh.vertices[mesh.indices[i + corner]].normal);
        };
        const bool isShadedSmooth = length(normalAt(1) - normalAt(0)) + length(normalAt(2) - normalAt(0)) > 0.01;
        if (isShadedSmooth) return false;
    }
    return true;
}

/// How far an object reaches from its middle along a direction, if it is as round as its box allows.
double reachAlong(Vec3 direction, ObjectId id, const Hierarchy& objects) {
    const Matrix toWorld = objects.meshToWorld(id);
    const Vec3 half = objects[id].mesh->bounds.size() / 2;
    return std::hypot(dot(direction, toWorld.axis(0)) * half.x, dot(direction, toWorld.axis(1)) * half.y,
                      dot(direction, toWorld.axis(2)) * half.z);
}

/// A reflection, and all those that are seen in it.
std::size_t viewsIn(const View* reflection, std::span<const View> views) {
    if (reflection == nullptr) return 0;
    std::size_t count = 1;
    for (const ViewId inner : reflection->reflections) count += viewsIn(&views[inner], views);
    return count;
}

}  // namespace

BspOrder::BspOrder(const Frame& frame, const View& view, std::span<const View> views, std::size_t& viewsLeft)
    : objects_(frame.objects()), view_(view), views_(views), viewsLeft_(viewsLeft) {
    // A frame may have a thousand views, so a small or dim one gets fewer pieces.
    const double shareOfPicture = view.strength * view.area / frame.viewport.width / frame.viewport.height;
    piecesLeft_ = static_cast<double>(frame.budget.glassPieces) * std::clamp(16 * shareOfPicture, 1.0 / 32, 1.0);
    piecesKeptForFlat_ = piecesLeft_ / 2;
}

std::vector<SeeThrough> BspOrder::farToNear(std::vector<SeeThrough> group) {
    const Object& first = objects_[group.front().visible.object];
    const bool isRightAlready = group.size() == 1 && (first.mesh->convex || !isPolyhedron(first));
    if (isRightAlready || piecesLeft_ < 0) return group;

    std::vector<Piece> pieces = piecesOf(group);
    piecesLeft_ -= static_cast<double>(pieces.size());
    sorted_.clear();
    sort(std::move(pieces));
    return piecesLeft_ < 0 ? group : sorted_;
}

/// Only what is in view. Those that come first are cut least: mirrors, and then the larger things.
std::vector<BspOrder::Piece> BspOrder::piecesOf(std::span<const SeeThrough> group) const {
    std::vector<SeeThrough> things(group.begin(), group.end());
    const auto importanceOf = [&](const SeeThrough& thing) {
        return std::pair(thing.reflection != nullptr, objects_.boundsOf(thing.visible.object).radius());
    };
    std::stable_sort(things.begin(), things.end(),
                     [&](const SeeThrough& a, const SeeThrough& b) { return importanceOf(a) > importanceOf(b); });

    std::vector<Piece> pieces;
    for (const SeeThrough& thing : things) {
        const ObjectId id = thing.visible.object;
        const Mesh& mesh = *objects_[id].mesh;
        if (mesh.flat) {
            pieces.push_back({thing, view_.frustum.clip(objects_.hullOf(id)), objects_.planeOf(id)});
        } else if (isPolyhedron(objects_[id])) {
            const Matrix toWorld = objects_.meshToWorld(id);
            for (Index first = 0; first < 3 * mesh.triangleCount(); first += 3) {
                const auto [a, b, c] = mesh.triangleAt(first);
                const std::vector<Point3> corners{a * toWorld, b * toWorld, c * toWorld};
                if (areaVector(corners) == Vec3{}) continue;
                pieces.push_back({thing, view_.frustum.clip(corners), Plane::through(corners[0], areaVector(corners))});
                const std::span<const Index> indices = mesh.indicesIn({first, 3});
                pieces.back().thing.portion.indices.assign(indices.begin(), indices.end());
            }
        } else {
            pieces.push_back({thing, objects_.hullOf(id), std::nullopt});
        }
    }
    std::erase_if(pieces, [](const Piece& piece) { return piece.corners.size() < 3; });
    return pieces;
}

void BspOrder::sort(std::vector<Piece> pieces) {
    if (piecesLeft_ < 0) return;
    const auto splitter = std::find_if(pieces.begin(), pieces.end(), [](const Piece& piece) { return piece.plane; });
    if (splitter == pieces.end()) {
        addCurved(pieces);
        return;
    }
    const Plane own = splitter->plane.value_or(Plane{});
    const Plane plane = own.heightOf(view_.eye) < 0 ? own.flipped() : own;
    const double planeSize = objects_.boundsOf(splitter->thing.visible.object).radius();

    Partition partition;
    partition.inPlane.push_back(std::move(*splitter));
    pieces.erase(splitter);
    for (Piece& piece : std::exchange(pieces, {})) share(std::move(piece), plane, planeSize, partition);

    sort(std::move(partition.farSide));
    addCoplanar(std::move(partition.inPlane));
    sort(std::move(partition.nearSide));
}

/// Puts a piece on its side of a plane that faces the eye, or cuts it in two.
void BspOrder::share(Piece piece, const Plane& plane, double planeSize, Partition& partition) {
    const double size = objects_.boundsOf(piece.thing.visible.object).radius();
    const double tolerance = 1e-4 * std::min(size, planeSize) + 1e-6 * std::max(size, planeSize);
    double lowest = infinity;
    double highest = -infinity;
    for (const Point3 corner : piece.corners) {
        lowest = std::min(lowest, plane.heightOf(corner));
        highest = std::max(highest, plane.heightOf(corner));
    }

    const bool reachesFarSide = lowest < -tolerance;
    const bool reachesNearSide = highest > tolerance;
    if (!reachesFarSide && !reachesNearSide) {
        partition.inPlane.push_back(std::move(piece));
    } else if (reachesFarSide && reachesNearSide && mayCut(piece)) {
        const auto partInFrontOf = [&](const Plane& cut) {
            Piece part = piece;
            part.thing.portion.cuts.push_back(cut);
            if (piece.plane) part.corners = clipPolygon(piece.corners, cut);
            return part;
        };
        partition.farSide.push_back(partInFrontOf(plane.flipped()));
        partition.nearSide.push_back(partInFrontOf(plane));
        viewsLeft_ -= viewsIn(piece.thing.reflection, views_);
        // Each part of a large mesh means going through all of its triangles again.
        const std::size_t triangles = objects_[piece.thing.visible.object].mesh->triangleCount();
        piecesLeft_ -= 1 + static_cast<double>(triangles) / 1024;
    } else if (lowest + highest < 0) {
        partition.farSide.push_back(std::move(piece));
    } else {
        partition.nearSide.push_back(std::move(piece));
    }
}

bool BspOrder::mayCut(const Piece& piece) const {
    if (viewsIn(piece.thing.reflection, views_) > viewsLeft_) return false;
    if (objects_[piece.thing.visible.object].mesh->triangleCount() > mostTrianglesToCut) return false;
    return piece.plane || piecesLeft_ > piecesKeptForFlat_;
}

/// In one plane the smaller object shows, so it comes later. The triangles of one object become one portion.
void BspOrder::addCoplanar(std::vector<Piece> pieces) {
    const auto objectOf = [](const Piece& piece) { return piece.thing.visible.object; };
    std::stable_sort(pieces.begin(), pieces.end(),
                     [&](const Piece& a, const Piece& b) { return showsOver(objectOf(b), objectOf(a), objects_); });
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (i == 0 || objectOf(pieces[i]) != objectOf(pieces[i - 1])) {
            sorted_.push_back(pieces[i].thing);
            continue;
        }
        Portion& joined = sorted_.back().portion;
        const Portion& more = pieces[i].thing.portion;
        joined.indices.insert(joined.indices.end(), more.indices.begin(), more.indices.end());
        for (const Plane& cut : more.cuts)
            if (std::find(joined.cuts.begin(), joined.cuts.end(), cut) == joined.cuts.end()) joined.cuts.push_back(cut);
    }
}

/// No plane is left to part these. So each is taken as a far half and a near half, and the halves are sorted by their
/// distances. That is right for round things, whether they stand apart or one is inside the other.
void BspOrder::addCurved(std::span<const Piece> pieces) {
    std::multimap<double, SeeThrough, std::greater<>> halves;
    for (const Piece& piece : pieces) {
        const ObjectId id = piece.thing.visible.object;
        const Vec3 toMiddle = objects_.boundsOf(id).center() - view_.eye;
        const double reach = reachAlong(normalized(toMiddle), id, objects_);
        SeeThrough half = piece.thing;
        half.portion.faces = Faces::Back;
        halves.emplace(length(toMiddle) + reach, half);
        half.portion.faces = Faces::Front;
        halves.emplace(length(toMiddle) - reach, half);
    }
    for (const auto& [range, half] : halves) sorted_.push_back(half);
}

}  // namespace mirrorlab
