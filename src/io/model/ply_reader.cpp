#include <algorithm>
#include <map>

#include "io/limits.hpp"
#include "io/model/ply_table.hpp"
#include "io/model/readers.hpp"

namespace mirrorlab {
namespace {

double valueOf(const PlyColumn* column, std::size_t record) { return column != nullptr ? column->values[record] : 0; }

/// One for each record, or none at all.
std::vector<Color> colorsOf(const PlyElement& element) {
    const std::array channels{element.numbers({"red", "r", "diffuse_red"}),
                              element.numbers({"green", "g", "diffuse_green"}),
                              element.numbers({"blue", "b", "diffuse_blue"})};
    double brightest = 0;
    for (const PlyColumn* channel : channels) {
        if (channel == nullptr) return {};
        if (channel->type.kind != BinaryNumber::Kind::Real) brightest = std::max(brightest, 255.0);
        for (const double value : channel->values) brightest = std::max(brightest, value);
    }
    const double full = fullScaleFor(brightest);
    std::vector<Color> colors(element.count);
    for (std::size_t i = 0; i < colors.size(); ++i)
        colors[i] =
            toColor(channels[0]->values[i] / full, channels[1]->values[i] / full, channels[2]->values[i] / full);
    return colors;
}

class PlyReader {
public:
    PlyReader(PlyTable table, const ModelSource& source) : table_(std::move(table)), source_(source) {}

    ModelData read() {
        readVertices();
        readFaces();
        readStrips();
        if (!hasUvs_)
            for (ModelData::Part& part : model_.parts) source_.dropTextures(part.material);
        return std::move(model_);
    }

private:
    void readVertices() {
        const PlyElement& element = table_["vertex"];
        const auto vectors = [&](std::string_view x, std::string_view y, std::string_view z) {
            return [xs = element.numbers({x}), ys = element.numbers({y}), zs = element.numbers({z})](std::size_t i) {
                return Vec3{valueOf(xs, i), valueOf(ys, i), valueOf(zs, i)};
            };
        };
        const auto position = vectors("x", "y", "z"), normal = vectors("nx", "ny", "nz");
        const PlyColumn *u = element.numbers({"s", "u", "tx", "texture_u", "texture_s"}),
                        *v = element.numbers({"t", "v", "ty", "texture_v", "texture_t"});
        const std::vector<Color> colors = colorsOf(element);
        const Vec3 shift = element.count > 0 ? recentringShift(position(0)) : Vec3{};
        for (std::size_t i = 0; i < element.count; ++i)
            vertices_.push_back({toFloats(position(i) - shift),
                                 toFloats(normal(i)),
                                 {static_cast<float>(valueOf(u, i)), static_cast<float>(valueOf(v, i))},
                                 colors.empty() ? white : colors[i]});
        model_.nodes.front().nodeToParent = translation(shift);
        hasUvs_ = u != nullptr;
        hasColors_ = !colors.empty();
    }

    void readFaces() {
        const PlyElement& element = table_["face"];
        const PlyColumn *indices = element.lists({"vertex_indices", "vertex_index"}),
                        *uvs = element.lists({"texcoord"});
        const PlyColumn *texture = element.numbers({"texnumber"}), *material = element.numbers({"material_index"});
        const std::vector<Color> colors = colorsOf(element),
                                 materialColors = hasColors_ ? std::vector<Color>{} : colorsOf(table_["material"]);
        hasUvs_ |= uvs != nullptr;
        hasColors_ |= !colors.empty() || !materialColors.empty();

        for (std::size_t face = 0; indices != nullptr && face < element.count; ++face) {
            const std::span<Vertex> corners = addFace(indices->list(face), valueOf(texture, face));
            for (std::size_t i = 0; i < corners.size(); ++i) {
                if (const double index = valueOf(material, face); isIndexInto(index, materialColors.size()))
                    corners[i].color = materialColors[static_cast<std::size_t>(index)];
                if (!colors.empty()) corners[i].color = colors[face];
                if (uvs != nullptr && uvs->list(face).size() == 2 * corners.size())
                    corners[i].uv = {static_cast<float>(uvs->list(face)[2 * i]),
                                     static_cast<float>(uvs->list(face)[2 * i + 1])};
            }
        }
    }

    /// An index of -1 starts a strip anew.
    void readStrips() {
        const PlyElement& element = table_["tristrips"];
        const PlyColumn* strips = element.lists({"vertex_indices", "vertex_index"});
        for (std::size_t record = 0; strips != nullptr && record < element.count; ++record) {
            const std::span<const double> strip = strips->list(record);
            for (std::size_t i = 0, length = 0; i < strip.size(); ++i) {
                length = strip[i] < 0 ? 0 : length + 1;
                if (length >= 3) addFace(std::array{strip[i - 1 - length % 2], strip[i - 2 + length % 2], strip[i]}, 0);
            }
        }
    }

    std::span<Vertex> addFace(std::span<const double> indices, double texture) {
        if (indices.size() < 3) {
            source_.warn("a face needs three corners; those with fewer are left out");
            return {};
        }
        if ((triangles_ += indices.size() - 2) > maxTriangles) throw tooManyTriangles(source_.path);
        ModelData::Part& part = partWith(
            isIndexInto(texture, table_.textures.size()) ? static_cast<std::size_t>(texture) : table_.textures.size());
        part.faces.push_back({static_cast<Index>(indices.size())});
        for (const double index : indices) {
            if (!isIndexInto(index, vertices_.size())) source_.fail("a face names a vertex that does not exist");
            part.corners.push_back(vertices_[static_cast<std::size_t>(index)]);
        }
        return std::span(part.corners).last(indices.size());
    }

    ModelData::Part& partWith(std::size_t texture) {
        const auto [entry, isNew] = partOfTexture_.try_emplace(texture, model_.parts.size());
        if (isNew) {
            const LoadedTexture loaded =
                texture < table_.textures.size() ? source_.texture(table_.textures[texture]) : LoadedTexture{};
            model_.nodes.front().parts.push_back(entry->second);
            model_.parts.push_back(
                {"", {.color = white, .texture = loaded.image, .alpha = loaded.alpha, .vertexColors = hasColors_}});
        }
        return model_.parts[entry->second];
    }

    PlyTable table_;
    const ModelSource& source_;
    ModelData model_;
    std::vector<Vertex> vertices_;
    std::map<std::size_t, std::size_t> partOfTexture_;
    std::size_t triangles_ = 0;
    bool hasUvs_ = false, hasColors_ = false;
};

}  // namespace

ModelData readPly(std::string_view bytes, const ModelSource& source) {
    return PlyReader(readPlyTable(bytes, source), source).read();
}

}  // namespace mirrorlab
