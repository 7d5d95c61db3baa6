#include "bench/workloads.hpp"

#include <cmath>
#include <ios>
#include <sstream>
#include <utility>

#include "mirrorlab/angle.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

constexpr std::string_view polished = "{ color = [0.85, 0.85, 0.85], reflectivity = 0.7 }";
constexpr std::string_view ground = "{ color = [0.45, 0.45, 0.5] }";

/// A bumpy torus of 2 * columns * rows triangles, standing upright in a unit cube.
std::string bumpyTorus(int columns, int rows) {
    std::ostringstream obj;
    obj << std::fixed;
    for (int column = 0; column < columns; ++column)
        for (int row = 0; row < rows; ++row) {
            const double u = column * 2 * pi / columns, v = row * 2 * pi / rows;
            const double tube = 0.15 + 0.015 * std::sin(9 * u) * std::sin(5 * v), ring = 0.33 + tube * std::cos(v);
            obj << "v " << ring * std::cos(u) << ' ' << ring * std::sin(u) << ' ' << tube * std::sin(v) << '\n';
        }
    const auto vertex = [&](int column, int row) { return column % columns * rows + row % rows + 1; };
    for (int column = 0; column < columns; ++column)
        for (int row = 0; row < rows; ++row)
            obj << "f " << vertex(column, row) << ' ' << vertex(column + 1, row) << ' ' << vertex(column + 1, row + 1)
                << "\nf " << vertex(column, row) << ' ' << vertex(column + 1, row + 1) << ' ' << vertex(column, row + 1)
                << '\n';
    return obj.str();
}

std::string head(std::string_view eye, std::string_view target) {
    return fmt::format(
        "format = 1\nbackground = [0.08, 0.1, 0.16]\nambient = [0.25, 0.25, 0.25]\n\n[settings]\nbounces = "
        "8\nantialiasing = false\nshadows = false\n\n[camera]\nposition = [{}]\nlook_at = [{}]\n\n[[light]]\ndirection "
        "= [-0.4, -1, -0.6]\ncolor = [0.75, 0.75, 0.75]\n",
        eye, target);
}

std::string rectangle(std::string_view size, std::string_view material, std::string_view position = "0, 0, 0",
                      int tilt = 0) {
    return fmt::format(
        "\n[[object]]\nshape = \"rectangle\"\nsize = [{}]\nposition = [{}]\nrotation = [{}, 0, 0]\nmaterial = {}\n",
        size, position, tilt, material);
}

std::string grid(std::string_view what, int side, double step) {
    constexpr std::array colors{"0.9, 0.25, 0.2", "0.25, 0.8, 0.3", "0.25, 0.4, 0.95", "0.95, 0.8, 0.2"};
    const auto place = [&](int cell) { return (cell - (side - 1) / 2.0) * step; };
    std::string objects;
    for (int i = 0; i < side * side; ++i)
        objects += fmt::format(
            "\n[[object]]\n{}\nposition = [{}, 0.55, {}]\nrotation = [0, {}, 0]\nmaterial = {{ color = [{}] }}\n", what,
            place(i % side), place(i / side), i * 37 % 360, colors[static_cast<std::size_t>(i * 7 % 11 % 4)]);
    return objects;
}

/// Four walls, a floor and a ceiling, all of them mirrors.
std::string mirrorRoom() {
    std::string room = "settings.bounces = 32\ncamera = { position = [1, 1.8, 2.4], look_at = [0, 1, 0], fov = 60 }\n";
    for (const auto& [position, rotation] : {std::pair("0, 0, 0", "0, 0, 0"),
                                             {"0, 3, 0", "180, 0, 0"},
                                             {"0, 0, -3", "90, 0, 0"},
                                             {"0, 0, 3", "-90, 0, 0"},
                                             {"-3, 0, 0", "0, 0, -90"},
                                             {"3, 0, 0", "0, 0, 90"}})
        room += fmt::format(
            "[[object]]\nshape = \"rectangle\"\nsize = 6\nposition = [{}]\nrotation = [{}]\nmaterial = {{ reflectivity "
            "= 0.85, casts_shadow = false }}\n",
            position, rotation);
    return room + grid("shape = \"box\"\nsize = 0.6\nspin = [0, 20, 0]", 1, 1) +
           grid("shape = \"sphere\"\nradius = 0.25", 2, 2);
}

/// Upright mirrors that face a lamp from all sides.
std::string ringOfMirrors(int count) {
    std::string ring = "settings = { light_bounces = 1, bounces = 1 }\n[[light]]\nposition = [0, 3, 0]\n" +
                       rectangle("14, 14", "{}") + "[[object]]\nshape = \"box\"\nposition = [1, 0.5, 0]\n";
    for (int i = 0; i < count; ++i) {
        const double angle = 2 * pi * i / count;
        ring += fmt::format(
            "[[object]]\nshape = \"rectangle\"\nsize = [{:f}, 2]\nrotation = [90, {:f}, 0]\nposition = [{:f}, 1, "
            "{:f}]\n"
            "material.reflectivity = 0.8\n",
            28.0 / count, 360.0 * i / count + 180, 5 * std::sin(angle), 5 * std::cos(angle));
    }
    return ring;
}

}  // namespace

void writeWorkloads(const fs::path& folder) {
    constexpr std::string_view box = "shape = \"box\"", ring = "model = \"ring.obj\"";
    fs::create_directories(folder);
    writeFile(folder / "statue.obj", bumpyTorus(1000, 250));
    writeFile(folder / "ring.obj", bumpyTorus(50, 25));
    writeFile(folder / "crates.toml", head("2.5, 2.6, 7", "0, 0, 0") + rectangle("8, 8", polished) + grid(box, 2, 2));
    writeFile(folder / "court.toml", head("2.5, 3.5, 10", "0, 0.5, 0") + rectangle("10, 8", polished) +
                                         rectangle("6, 3", polished, "0, 1.5, -4", 90) + grid(box, 2, 4) +
                                         grid(ring, 3, 1.2));
    for (const int count : {100, 1000}) writeFile(folder / fmt::format("ring-{}.toml", count), ringOfMirrors(count));
    writeFile(folder / "mirror-room.toml", mirrorRoom());
    writeFile(folder / "statue.toml",
              head("0.6, 1, 2.6", "0, 0.1, 0") + rectangle("4, 4", polished) + grid("model = \"statue.obj\"", 1, 1));
    writeFile(folder / "field.toml",
              head("1, 6, 40", "0, 0, 15") + rectangle("210, 210", polished) + grid(box, 100, 2));
    writeFile(folder / "gallery.toml", head("1.5, 2.2, 6", "0, 1.4, 0") + rectangle("3, 2", polished, "0, 1.6, 0", 90) +
                                           rectangle("44, 44", ground) + grid(ring, 20, 2));
    writeFile(folder / "corridor.toml",
              head("0.6, 1.9, 3.6", "0, 1.3, -4") + rectangle("4, 3", polished, "0, 1.5, -4", 90) +
                  rectangle("4, 3", polished, "0, 1.5, 4", -90) + rectangle("24, 24", ground) + grid(ring, 10, 2));
}

}  // namespace mirrorlab
