#include <algorithm>
#include <charconv>
#include <memory>
#include <set>
#include <utility>

#include "io/limits.hpp"
#include "io/model/mtl_reader.hpp"
#include "io/model/obj_alpha.hpp"
#include "io/model/readers.hpp"
#include "io/model/wavefront_statements.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

/// A face may use a vertex that is defined further down, so corners are kept as indices until the file ends.
/// The indices count from 1, and 0 means that there is none.
struct Corner {
    Index position = 0;
    Index uv = 0;
    Index normal = 0;
};

/// The faces of one part of the model.
struct Faces {
    std::string material;
    std::vector<ModelData::Face> faces{};
    std::vector<std::size_t> lines{};  // where each face is in the file, for messages
    std::vector<Corner> corners{};
};

class ObjReader {
public:
    ObjReader(std::string_view text, const ModelSource& source)
        : in_(text, source.path, source.loading), source_(source) {}

    ModelData read() {
        model_.nodes.front().name = toText(source_.path.filename());
        while (in_.next()) {
            try {
                readStatement();
            } catch (const std::invalid_argument& error) {
                throw std::runtime_error(fmt::format("{}: {}", in_.where(), error.what()));
            }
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
        if (keyword == "v")
            readPosition();
        else if (keyword == "vt")
            readUv();
        else if (keyword == "vn")
            readNormal();
        else if (keyword == "f")
            readFace();
        else if (keyword == "s")
            readSmoothing();
        else if (keyword == "o" || keyword == "g")
            startObject(std::string(spanOf(in_.arguments())));
        else if (keyword == "usemtl")
            useMaterial(asUtf8(spanOf(in_.arguments())));
        else if (keyword == "mtllib")
            readLibraries();
        else if (in_.isOneOf({"l", "p", "curv", "curv2", "surf"}))
            in_.warnOfKeyword("makes no polygon");
        else
            in_.warnOfKeyword("is not supported");
    }

    /// A position is "x y z". After that may come a weight "w", a colour "r g b", or a colour with alpha "r g b a".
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
        const bool seemsToRunToOne = brightest_ < 2;
        if (darkest < 0 || brightest > 255 || (seemsToRunToOne && brightest > 1.01))
            in_.warnOnce("colour", "a colour that is not from 0 to 1, or to 255, is cut to fit");
    }

    void readUv() {
        const std::span<const double> numbers = in_.numbers(1, 3);
        uvs_.push_back({static_cast<float>(numbers[0]), static_cast<float>(numbers.size() > 1 ? numbers[1] : 0)});
    }

    void readNormal() {
        normals_.emplace_back();  // even a faulty normal takes its index, or all the later ones would shift
        try {
            const std::span<const double> numbers = in_.numbers(3, 3);
            normals_.back() = toFloats(Vec3{numbers[0], numbers[1], numbers[2]});
        } catch (const std::invalid_argument& error) {
            in_.warnOnce("normal", fmt::format("{}; the normal is made anew", error.what()));
        }
    }

    void readFace() {
        const Words words = in_.arguments();
        if (words.size() < 3) {
            in_.warn("a face needs three corners; the line is left out");
            return;
        }
        triangles_ += words.size() - 2;
        if (triangles_ > maxTriangles) throw tooManyTriangles(source_.path);

        Faces& faces = currentFaces();
        faces.faces.push_back({static_cast<Index>(words.size()), smoothing_});
        faces.lines.push_back(in_.line());
        for (const std::string_view word : words) {
            std::string_view rest = word;
            Corner corner;
            corner.position = takeIndex(rest, positions_.size());
            corner.uv = takeIndex(rest, uvs_.size());
            corner.normal = takeIndex(rest, normals_.size());
            if (!rest.empty())
                throw std::invalid_argument(inQuotes(asUtf8(word)) + " is not a number, or up to three with / between");
            if (corner.position == 0)
                throw std::invalid_argument(
                    fmt::format("the vertex index {} is out of range: they count from 1", inQuotes(word)));
            faces.corners.push_back(corner);
        }
    }

    /// Removes one index and its slash from the front of a corner such as "7/2/5". It gives 0 if the index is left out,
    /// as in "7//5". A negative index counts backwards: -1 is the last of the `count` items defined so far.
    static Index takeIndex(std::string_view& text, std::size_t count) {
        if (text.starts_with('+')) text.remove_prefix(1);
        std::int32_t number = 0;
        const std::from_chars_result parsed = std::from_chars(text.data(), text.data() + text.size(), number);
        text.remove_prefix(static_cast<std::size_t>(parsed.ptr - text.data()));
        if (text.starts_with('/')) text.remove_prefix(1);
        if (number >= 0) return static_cast<Index>(number);

        constexpr Index outOfRange = ~Index{0};
        const std::int64_t index = static_cast<std::int64_t>(count) + 1 + number;
        return index >= 1 ? static_cast<Index>(index) : outOfRange;
    }

    void readSmoothing() {
        const std::string group = lowerCase(std::string(spanOf(in_.arguments())));
        if (group == "off" || group == "0") {
            smoothing_ = ModelData::faceted;
            return;
        }
        const auto next = static_cast<SmoothingGroup>(smoothingGroups_.size() + 1);
        smoothingGroups_.try_emplace(group, next);
        smoothing_ = smoothingGroups_.at(group);
    }

    void startObject(std::string name) {
        if (name == objectName_ || name.empty()) return;
        objectName_ = std::move(name);
        partsOfObject_.clear();
        part_.reset();
    }

    void useMaterial(std::string name) {
        const bool meansNoMaterial = name.empty() || name == "(null)" || name == "None";
        if (!meansNoMaterial) whereUsed_.try_emplace(name, in_.where());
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
        part_ = entry->second;
        return faces_[*part_];
    }

    /// An mtllib line may hold several names, or one name with spaces in it.
    void readLibraries() {
        const Words words = in_.arguments();
        const std::string_view whole = spanOf(words);
        const auto isMtlName = [](std::string_view word) { return lowerCase(std::string(word)).ends_with(".mtl"); };
        const bool holdsSeveral = !source_.linker.leadsAnywhere(ModelLink::Kind::Materials, std::string(whole)) &&
                                  std::all_of(words.begin(), words.end(), isMtlName);
        if (holdsSeveral) {
            for (const std::string_view name : words) readLibrary(name);
        } else {
            readLibrary(whole);
        }
    }

    void readLibrary(std::string_view name) {
        ModelLink& link = source_.linker.follow(ModelLink::Kind::Materials, std::string(name));
        if (!link.file && !link.wasLeftOut) {
            // If a user renames car.obj and car.mtl, the OBJ still holds the old name. So try the model's own name.
            link.file = source_.loading.files.find(toText(source_.path.stem()) + ".mtl", source_.path.parent_path());
            if (link.file) link.file->how = Found::BySearching;
            const std::string remedy =
                link.file ? "; using " + inQuotes(toText(link.file->path.filename())) + " instead" : "";
            in_.warn(fmt::format("cannot find the material file {}{}", inQuotes(asUtf8(name)), remedy));
        }
        if (!link.file) {
            lacksLibrary_ = true;
            return;
        }
        const auto [library, isNew] = libraries_.try_emplace(source_.loading.files.source().realPath(link.file->path));
        library->second.insert(&link);
        if (isNew) readMtl(link.file->path, source_, materials_);
    }

    /// Turns a part's indices into vertices, now that the whole file is known.
    void fill(ModelData::Part& part, Faces faces) {
        const WavefrontMaterial& look = materials_[faces.material];
        part.material = look.material;
        part.materialName = faces.material;
        // A library's links are marked only once, and so they are dropped from the list.
        for (ModelLink* link : std::exchange(libraries_[look.file], {})) link->definesUsedMaterial = true;
        part.corners.reserve(faces.corners.size());
        bool hasUvs = false;
        bool hasWarned = false;
        auto corner = faces.corners.begin();
        for (std::size_t face = 0; face < faces.faces.size(); ++face) {
            const auto message = [&](std::string_view cause) {
                return fmt::format("{}: {}", in_.whereIs(faces.lines[face]), cause);
            };
            for (Index i = 0; i < faces.faces[face].cornerCount; ++i, ++corner) {
                if (corner->position > positions_.size())
                    throw std::runtime_error(message(
                        fmt::format("a vertex index is out of range: the file has {}", withCommas(positions_.size()))));
                const bool namesMissingItem = corner->uv > uvs_.size() || corner->normal > normals_.size();
                if (namesMissingItem && !hasWarned) {
                    hasWarned = true;
                    source_.loading.warnings.add(message(
                        "the face names a 'vt' or a 'vn' that does not exist; it and others like it go without"));
                }
                part.corners.push_back(vertexAt(*corner, look));
                if (hasUv(*corner)) hasUvs = true;
                if (hasColor(*corner)) part.material.vertexColors = true;
            }
        }
        part.faces = std::move(faces.faces);
        if (!hasUvs) source_.dropTextures(part.material);
        if (look.hasDoubtfulAlpha && isPainted(part.material.texture) && isSolid(part))
            part.material.alpha = Alpha::Ignore;
    }

    /// Many parts may share a texture, so each texture is looked at only once.
    bool isPainted(const std::shared_ptr<const Image>& texture) {
        if (!texture) return false;
        const auto [entry, isNew] = paintedTextures_.try_emplace(texture);
        if (isNew) entry->second = isPaintedWhereClear(*texture);
        return entry->second;
    }

    bool hasUv(const Corner& corner) const { return corner.uv > 0 && corner.uv <= uvs_.size(); }
    bool hasNormal(const Corner& corner) const { return corner.normal > 0 && corner.normal <= normals_.size(); }
    bool hasColor(const Corner& corner) const {
        return corner.position <= colors_.size() && colors_[corner.position - 1].has_value();
    }

    Vertex vertexAt(const Corner& corner, const WavefrontMaterial& look) const {
        Vertex vertex{.position = positions_[corner.position - 1], .color = look.material.color};
        if (hasNormal(corner)) vertex.normal = normals_[corner.normal - 1];
        if (hasUv(corner)) {
            const Float2& uv = uvs_[corner.uv - 1];
            for (const std::size_t axis : {0U, 1U})
                vertex.uv[axis] = uv[axis] * look.uvScale[axis] + look.uvOffset[axis];
        }
        if (hasColor(corner)) {
            const double fullScale = std::min(fullScaleFor(brightest_), 255.0);
            const Vec3 color = toVector(*colors_[corner.position - 1]) / fullScale;
            vertex.color = toColor(color.x, color.y, color.z);
        }
        return vertex;
    }

    WavefrontStatements in_;
    const ModelSource& source_;
    ModelData model_;

    std::vector<Float3> positions_;
    std::vector<Float3> normals_;
    std::vector<std::optional<Float3>> colors_;
    std::vector<Float2> uvs_;
    Vec3 shift_;            // has been subtracted from every position
    double brightest_ = 0;  // the highest channel of any vertex colour

    std::vector<Faces> faces_;  // for each part
    std::size_t triangles_ = 0;
    std::string objectName_ = "defaultobject";
    std::string material_;
    std::map<std::string, std::size_t> partsOfObject_;  // by material
    std::optional<std::size_t> part_;                   // where the next face goes, if that is known
    std::map<std::string, SmoothingGroup> smoothingGroups_;
    SmoothingGroup smoothing_ = noSmoothingGroup;

    std::map<fs::path, std::set<ModelLink*>> libraries_;  // by real path, with the links that lead to each
    bool lacksLibrary_ = false;
    WavefrontMaterials materials_;
    std::map<std::shared_ptr<const Image>, bool> paintedTextures_;
    std::map<std::string, std::string> whereUsed_;  // for each material's name: the first line that uses it
};

}  // namespace

ModelData readObj(std::string_view text, const ModelSource& source) { return ObjReader(text, source).read(); }

}  // namespace mirrorlab
