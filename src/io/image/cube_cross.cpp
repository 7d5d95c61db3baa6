#include "io/image/cube_cross.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "mirrorlab/matrix.hpp"

namespace mirrorlab {
namespace {

/// One square of the cross, and how it lies on the cube, seen from inside.
struct CrossFace {
    int column, row;
    Vec3 forward, right;
};

using CrossLayout = std::array<CrossFace, 6>;

class Squares {
public:
    Squares(const Image& image, int columns) : image_(image), side_(static_cast<double>(image.width) / columns) {}

    /// Whether it has one colour, or is see-through. Its rim is not looked at: a JPEG smears the neighbours into it.
    bool isBlank(int column, int row) const {
        constexpr int samples = 8;
        const Pixel middle = pixelAt(column, row, 0.5, 0.5);
        for (int down = 1; down < samples; ++down) {
            for (int across = 1; across < samples; ++across) {
                const Pixel other = pixelAt(column, row, 1.0 * across / samples, 1.0 * down / samples);
                const int difference =
                    std::abs(other.r - middle.r) + std::abs(other.g - middle.g) + std::abs(other.b - middle.b);
                if (other.a > 0 && difference > 12) return false;
            }
        }
        return true;
    }

    /// Mixes the four nearest pixels of that square. `u` and `v` run from 0 to 1.
    Color colorAt(int column, int row, double u, double v) const {
        const double x = u * side_ - 0.5;
        const double y = v * side_ - 0.5;
        const auto corner = [&](double right, double down) {
            return toColor(
                pixelAt(column, row, (std::floor(x) + right + 0.5) / side_, (std::floor(y) + down + 0.5) / side_));
        };
        const auto across = static_cast<float>(x - std::floor(x));
        const auto down = static_cast<float>(y - std::floor(y));
        return mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across), down);
    }

    Pixel pixelAt(int column, int row, double u, double v) const {
        const auto place = [&](int square, double share, int size) {
            return std::min(size - 1, static_cast<int>(square * side_ + std::clamp(share * side_, 0.5, side_ - 0.5)));
        };
        return image_.at(place(column, u, image_.width), place(row, v, image_.height));
    }

private:
    const Image& image_;
    double side_;
};

/// `front` is the column of the cross's upright bar.
CrossLayout layoutOf(bool isLying, int front) {
    const Vec3 x{1, 0, 0};
    const Vec3 y{0, 1, 0};
    const Vec3 z{0, 0, 1};
    const CrossFace back = isLying ? CrossFace{(front + 2) % 4, 1, z, -x} : CrossFace{front, 3, z, x};
    return {
        {{front, 1, -z, x}, {front - 1, 1, -x, -z}, {front + 1, 1, x, z}, {front, 0, y, x}, {front, 2, -y, x}, back}};
}

/// Whether all the other squares are blank, and alike.
bool fits(const CrossLayout& layout, const Squares& squares, int columns, int rows) {
    const Pixel corner = squares.pixelAt(0, 0, 0.5, 0.5);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const auto isHere = [&](const CrossFace& face) { return face.column == column && face.row == row; };
            if (std::any_of(layout.begin(), layout.end(), isHere)) continue;
            const Pixel here = squares.pixelAt(column, row, 0.5, 0.5);
            const int difference =
                std::abs(here.r - corner.r) + std::abs(here.g - corner.g) + std::abs(here.b - corner.b);
            if (!squares.isBlank(column, row) || (here.a > 0 && difference > 12)) return false;
        }
    }
    return true;
}

Image unfolded(const CrossLayout& layout, const Squares& squares, int width) {
    Image panorama(width, width / 2);
    for (int y = 0; y < panorama.height; ++y) {
        const double fromZenith = pi * (y + 0.5) / panorama.height;
        for (int x = 0; x < width; ++x) {
            const double heading = 2 * pi * ((x + 0.5) / width - 0.5);
            const Vec3 ray{std::sin(fromZenith) * std::sin(heading), std::cos(fromZenith),
                           -std::sin(fromZenith) * std::cos(heading)};
            const auto facesItLess = [&](const CrossFace& a, const CrossFace& b) {
                return dot(ray, a.forward) < dot(ray, b.forward);
            };
            const CrossFace& face = *std::max_element(layout.begin(), layout.end(), facesItLess);
            const Vec3 onFace = ray / dot(ray, face.forward);
            const double u = (dot(onFace, face.right) + 1) / 2;
            const double v = (dot(onFace, cross(face.forward, face.right)) + 1) / 2;
            panorama.at(x, y) = toPixel(squares.colorAt(face.column, face.row, u, v));
        }
    }
    return panorama;
}

}  // namespace

std::optional<Image> panoramaOfCross(const Image& cross) {
    const bool isLying = cross.width > cross.height;
    const int columns = isLying ? 4 : 3;
    const int rows = isLying ? 3 : 4;
    const int side = cross.width / columns;
    if (side < 2 || std::abs(cross.height / rows - side) > side / 100) return std::nullopt;

    const Squares squares(cross, columns);
    for (int front = 1; front < columns - 1; ++front) {
        const CrossLayout layout = layoutOf(isLying, front);
        if (fits(layout, squares, columns, rows)) return unfolded(layout, squares, std::clamp(6 * side, 256, 4096));
    }
    return std::nullopt;
}

}  // namespace mirrorlab
