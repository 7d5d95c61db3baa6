#include "tools/figure_surfaces.hpp"

#include <cmath>
#include <utility>

namespace mirrorlab::figure {
namespace {

void addTriangle(Piece& piece, std::array<std::size_t, 3> corners, bool mirrored) {
    // A matrix that mirrors would turn the surface inside out.
    if (mirrored) std::swap(corners[1], corners[2]);
    const Point3 a = piece.vertices[corners[0]].position;
    const Point3 b = piece.vertices[corners[1]].position;
    const Point3 c = piece.vertices[corners[2]].position;
    const Vec3 normal = normalized(cross(b - a, c - a));
    for (const std::size_t corner : corners) {
        piece.corners.push_back(static_cast<std::uint16_t>(corner));
        piece.vertices[corner].normal += normal;
    }
}

}  // namespace

void addTube(Piece& piece, const std::vector<Hoop>& hoops, std::size_t around, const Weigher& weigher,
             const Matrix& place) {
    const std::size_t last = hoops.size() - 1;
    const auto countIn = [&](std::size_t row) { return row == 0 || row == last ? 1 : around; };

    std::vector<std::size_t> starts;
    for (std::size_t row = 0; row <= last; ++row) {
        starts.push_back(piece.vertices.size());
        const Hoop& hoop = hoops[row];
        for (std::size_t i = 0; i < countIn(row); ++i) {
            const double angle = 2 * pi * static_cast<double>(i) / static_cast<double>(around);
            const Point3 point{hoop.x + hoop.width * std::sin(angle), hoop.y, hoop.z + hoop.depth * std::cos(angle)};
            const Point3 placed = point * place;
            piece.vertices.push_back({placed, {}, weigher(placed)});
        }
    }

    const bool mirrored = determinant(place) < 0;
    const auto at = [&](std::size_t row, std::size_t i) { return starts[row] + i % countIn(row); };
    for (std::size_t row = 0; row < last; ++row)
        for (std::size_t i = 0; i < around; ++i) {
            // Next to an end, half of each quad has no area.
            if (row > 0) addTriangle(piece, {at(row, i), at(row, i + 1), at(row + 1, i + 1)}, mirrored);
            if (row + 1 < last) addTriangle(piece, {at(row, i), at(row + 1, i + 1), at(row + 1, i)}, mirrored);
        }

    for (std::size_t i = starts.front(); i < piece.vertices.size(); ++i)
        piece.vertices[i].normal = normalized(piece.vertices[i].normal);
}

void addBall(Piece& piece, Vec3 radii, std::size_t around, BoneIndex bone, const Matrix& place) {
    const std::size_t rows = around / 2 + 1;
    std::vector<Hoop> hoops;
    for (std::size_t row = 0; row <= rows; ++row) {
        const double angle = pi * static_cast<double>(row) / static_cast<double>(rows);
        hoops.push_back({-radii.y * std::cos(angle), radii.x * std::sin(angle), radii.z * std::sin(angle)});
    }
    Weights weights{};
    weights[bone] = 1;
    const Weigher rigid = [&](Point3) { return weights; };
    addTube(piece, hoops, around, rigid, place);
}

}  // namespace mirrorlab::figure
