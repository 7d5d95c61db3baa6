#include <algorithm>
#include <charconv>

#include "io/limits.hpp"
#include "io/model/mtl_reader.hpp"
#include "io/model/readers.hpp"
#include "io/model/wavefront_statements.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

/// A face may name what is defined further down, so faces are kept as indices until the file ends. Those count from 1.
struct Corner {
    Index position = 0, uv = 0, normal = 0;
};

struct Faces {
    std::string material;
    std::vector<ModelData::Face> faces{};
    std::vector<std::size_t> lines{};
    std::vector<Corner> corners{};
};

class ObjReader {
public:
    ObjReader(std::string_view text, const ModelSource& source)
        : in_(text, source.path, source.loading), source_(source) {}

    ModelData read() {
        model_.nodes.front().name = toText(source_.path.filename());
        while (in_.next()) try {
                readStatement();
            } catch (const std::invalid_argument& error) {
                throw std::runtime_error(fmt::format("{}: {}", in_.where(), error.what()));
            }
        for (const auto& [name, where] : whereUsed_)
            if (!lacksLibrary_ && !materials_.contains(name))
                source_.loading.warnings.add(
                    fmt::format("{}: no material file defines {}; drawing it grey", where, inQuotes(name)));
        for (std::size_t part = 0; part < faces_.size(); ++part) fill(model_.parts[part], std::move(faces_[part]));
        model_.nodes.front().nodeToParent = translation(shift_);
        return std::move(model_);
    }

private:
    void readStatement() {
        const std::string& keyword = in_.keyword();
        if (keyword == "v") return readPosition();
        if (keyword == "vt") return readUv();
        if (keyword == "vn") return readNormal();
        if (keyword == "f") return readFace();
        if (keyword == "s") return readSmoothing();
        if (keyword == "o" || keyword == "g") return startObject(std::string(spanOf(in_.arguments())));
        if (keyword == "usemtl") return useMaterial(asUtf8(spanOf(in_.arguments())));
        if (keyword == "mtllib") return readLibraries();
        in_.warnOfKeyword(in_.isOneOf({"l", "p", "curv", "curv2", "surf"}) ? "makes no polygon" : "is not supported");
    }

    /// Three numbers, then a weight, a colour, or a colour and an alpha.
    void readPosition() {
        const std::span<const double> numbers = in_.numbers(3, 7);
        Vec3 position{numbers[0], numbers[1], numbers[2]};
        if (numbers.size() == 4 && numbers[3] != 0) position = position / numbers[3];
        if (numbers.size() == 5) in_.warnOnce("five", "the two numbers after a position are left out");
        if (positions_.empty()) shift_ = recentringShift(position);
        positions_.push_back(toFloats(position - shift_));
        if (numbers.size() < 6) return;

        colors_.resize(positions_.size());
        colors_.back() = toFloats(Vec3{numbers[3], numbers[4], numbers[5]});
        const auto [darkest, brightest] = std::minmax({numbers[3], numbers[4], numbers[5]});
        brightest_ = std::max(brightest_, brightest);
        if (darkest < 0 || brightest > 255 || (brightest > 1.01 && brightest_ < 2))
            in_.warnOnce("colour", "a colour that is not from 0 to 1, or to 255, is cut to fit");
    }

    void readUv() {
        const std::span<const double> numbers = in_.numbers(1, 3);
        uvs_.push_back({static_cast<float>(numbers[0]), static_cast<float>(numbers.size() > 1 ? numbers[1] : 0)});
    }

    void readNormal() {
        normals_.emplace_back();
        try {
            const std::span<const double> numbers = in_.numbers(3, 3);
            normals_.back() = toFloats(Vec3{numbers[0], numbers[1], numbers[2]});
        } catch (const std::invalid_argument& error) {
            in_.warnOnce("normal", fmt::format("{}; the normal is made anew", error.what()));
        }
    }

    void readFace() {
        const Words words = in_.arguments();
        if (words.size() < 3) return in_.warn("a face needs three corners; the line is left out");
        if ((triangles_ += words.size() - 2) > maxTriangles) throw tooManyTriangles(source_.path);

        Faces& faces = currentFaces();
        faces.faces.push_back({static_cast<Index>(words.size()), smoothing_});
        faces.lines.push_back(in_.line());
        for (const std::string_view word : words) {
            std::string_view rest = word;
            const Corner corner{takeIndex(rest, positions_.size()), takeIndex(rest, uvs_.size()),
                                takeIndex(rest, normals_.size())};
            if (!rest.empty())
                throw std::invalid_argument(inQuotes(asUtf8(word)) + " is not a number, or up to three with / between");
            if (corner.position == 0)
                throw std::invalid_argument(
                    fmt::format("the vertex index {} is out of range: they count from 1", inQuotes(word)));
            faces.corners.push_back(corner);
        }
    }

    /// A negative one counts back from the last of the `count` so far. Gives 0 for none.
    static Index takeIndex(std::string_view& text, std::size_t count) {
        if (text.starts_with('+')) text.remove_prefix(1);
        std::int32_t number = 0;
        text.remove_prefix(static_cast<std::size_t>(
            std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data()));
        if (text.starts_with('/')) text.remove_prefix(1);
        const std::int64_t index = number < 0 ? static_cast<std::int64_t>(count) + 1 + number : number;
        return number < 0 && index < 1 ? ~Index{0} : static_cast<Index>(index);
    }

    void readSmoothing() {
        const std::string group = lowerCase(std::string(spanOf(in_.arguments())));
        const auto next = static_cast<SmoothingGroup>(smoothingGroups_.size() + 1);
        smoothing_ = group == "off" || group == "0" ? ModelData::faceted
                                                    : smoothingGroups_.try_emplace(group, next).first->second;
    }

    void startObject(std::string name) {
        if (name == objectName_ || name.empty()) return;
        objectName_ = std::move(name);
        partsOfObject_.clear();
        part_.reset();
    }

    void useMaterial(std::string name) {
        if (!name.empty() && name != "(null)" && name != "None") whereUsed_.try_emplace(name, in_.where());
        material_ = std::move(name);
        part_.reset();
    }

    /// An object has one part for each of its materials.
    Faces& currentFaces() {
        if (part_) return faces_[*part_];
        if (partsOfObject_.empty()) model_.addNode(0, {objectName_});
        const auto [entry, isNew] = partsOfObject_.try_emplace(material_, faces_.size());
        if (isNew) {
            model_.nodes.back().parts.push_back(faces_.size());
            model_.parts.push_back({objectName_});
            faces_.push_back({material_});
        }
        return faces_[part_.emplace(entry->second)];
    }

    /// The line holds several names, or one with spaces in it.
    void readLibraries() {
        const Words words = in_.arguments();
        const std::string_view whole = spanOf(words);
        const auto find = [&](std::string_view name) {
            return source_.loading.files.find(std::string(name), source_.path.parent_path());
        };
        const bool several = !find(whole) && std::all_of(words.begin(), words.end(), [](std::string_view word) {
            return lowerCase(std::string(word)).ends_with(".mtl");
        });
        for (const std::string_view name : several ? words : Words(&whole, 1)) {
            std::optional<fs::path> file = find(name);
            if (!file) {  // both may have been renamed
                file = find(toText(source_.path.stem()) + ".mtl");
                lacksLibrary_ |= !file;
                in_.warn(fmt::format("cannot find the material file {}{}", inQuotes(asUtf8(name)),
                                     file ? "; using " + inQuotes(toText(file->filename())) + " instead" : ""));
            }
            if (file && libraries_.insert(*file).second) readMtl(*file, source_, materials_);
        }
    }

    void fill(ModelData::Part& part, Faces faces) {
        const WavefrontMaterial& look = materials_[faces.material];
        part.material = look.material;
        part.materialName = faces.material;
        part.corners.reserve(faces.corners.size());
        const double fullScale = std::min(fullScaleFor(brightest_), 255.0);
        bool hasUvs = false, hasWarned = false;
        auto corner = faces.corners.begin();
        for (std::size_t face = 0; face < faces.faces.size(); ++face)
            for (Index i = 0; i < faces.faces[face].cornerCount; ++i, ++corner) {
                const auto say = [&](std::string_view cause) {
                    return fmt::format("{}: {}", in_.whereIs(faces.lines[face]), cause);
                };
                if (corner->position > positions_.size())
                    throw std::runtime_error(say(
                        fmt::format("a vertex index is out of range: the file has {}", withCommas(positions_.size()))));
                if ((corner->uv > uvs_.size() || corner->normal > normals_.size()) && !std::exchange(hasWarned, true))
                    source_.loading.warnings.add(
                        say("the face names a 'vt' or a 'vn' that does not exist; it and others like it go without"));

                Vertex& vertex = part.corners.emplace_back(
                    Vertex{.position = positions_[corner->position - 1], .color = look.material.color});
                if (corner->normal > 0 && corner->normal <= normals_.size())
                    vertex.normal = normals_[corner->normal - 1];
                if (corner->uv > 0 && corner->uv <= uvs_.size()) {
                    for (const std::size_t axis : {0U, 1U})
                        vertex.uv[axis] = uvs_[corner->uv - 1][axis] * look.uvScale[axis] + look.uvOffset[axis];
                    hasUvs = true;
                }
                if (const auto color =
                        corner->position <= colors_.size() ? colors_[corner->position - 1] : std::nullopt) {
                    vertex.color = toColor((*color)[0] / fullScale, (*color)[1] / fullScale, (*color)[2] / fullScale);
                    part.material.vertexColors = true;
                }
            }
        part.faces = std::move(faces.faces);
        if (!hasUvs) source_.dropTextures(part.material);
    }

    WavefrontStatements in_;
    const ModelSource& source_;
    ModelData model_;

    std::vector<Float3> positions_, normals_;
    std::vector<std::optional<Float3>> colors_;
    std::vector<Float2> uvs_;
    Vec3 shift_;
    double brightest_ = 0;

    std::vector<Faces> faces_;  // of each part
    std::size_t triangles_ = 0;
    std::string objectName_ = "defaultobject", material_;
    std::map<std::string, std::size_t> partsOfObject_;  // by material
    std::optional<std::size_t> part_;
    std::map<std::string, SmoothingGroup> smoothingGroups_;
    SmoothingGroup smoothing_ = noSmoothingGroup;

    std::set<fs::path> libraries_;
    bool lacksLibrary_ = false;
    WavefrontMaterials materials_;
    std::map<std::string, std::string> whereUsed_;
};

}  // namespace

ModelData readObj(std::string_view text, const ModelSource& source) { return ObjReader(text, source).read(); }

}  // namespace mirrorlab
