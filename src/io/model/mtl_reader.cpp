#include "io/model/mtl_reader.hpp"

#include <algorithm>

#include "io/image/texture_content.hpp"
#include "io/limits.hpp"
#include "io/model/wavefront_statements.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

/// A statement that names a texture, such as map_Kd, with its options.
struct Map {
    LoadedTexture texture{};
    Float2 scale{1, 1};
    Float2 offset{};
    bool clamps = false;
    bool wasLeftOut = false;  // of a pack
    std::string where;
};

/// What a material's statements said. They are gathered first, so that their order does not matter.
struct Statements {
    std::optional<Color> diffuse;
    std::optional<Color> emission;
    Color specular = black;
    double shininess = 0;
    double illumination = 2;
    std::optional<float> dissolve;
    std::optional<float> transparency;
    std::string whereOpacity;
    std::optional<Map> colorMap;
    std::optional<Map> alphaMap;
    std::optional<Map> normalMap;
    std::optional<Map> emissionMap;
};

LoadedTexture textureOf(const std::optional<Map>& map) { return map ? map->texture : LoadedTexture{}; }

bool isMapOption(std::string_view word) {
    const auto options = {"-blendu",  "-blendv", "-bm", "-boost", "-cc", "-clamp",  "-colorspace",
                          "-imfchan", "-mm",     "-o",  "-s",     "-t",  "-texres", "-type"};
    return std::find(options.begin(), options.end(), lowerCase(std::string(word))) != options.end();
}

class MtlReader {
public:
    MtlReader(std::string_view text, const fs::path& file, const ModelSource& model)
        : in_(text, file, model.loading), file_(file), model_(model) {}

    void read(WavefrontMaterials& materials) {
        std::map<std::string, Statements> all;
        Statements* current = nullptr;
        while (in_.next()) {
            try {
                if (in_.keyword() == "newmtl")
                    current = &all[asUtf8(spanOf(in_.arguments()))];
                else if (current == nullptr)
                    throw std::invalid_argument("no 'newmtl' has named a material yet");
                else
                    readStatement(*current);
            } catch (const std::invalid_argument& error) {
                in_.warn(fmt::format("{}; the line is left out", error.what()));
            }
        }
        const fs::path realFile = model_.loading.files.source().realPath(file_);
        for (const auto& [name, statements] : all) {
            materials[name] = materialOf(statements);
            materials[name].file = realFile;
        }
    }

private:
    void readStatement(Statements& material) {
        const std::string& keyword = in_.keyword();
        if (keyword == "kd") {
            material.diffuse = color();
        } else if (keyword == "ks") {
            material.specular = color();
        } else if (keyword == "ke") {
            material.emission = color();
        } else if (keyword == "ns") {
            material.shininess = in_.numbers(1, 1)[0];
        } else if (keyword == "illum") {
            material.illumination = in_.numbers(1, 1)[0];
        } else if (keyword == "d") {
            material.dissolve = share();
            material.whereOpacity = in_.where();
        } else if (keyword == "tr") {
            material.transparency = share();
            if (!material.dissolve) material.whereOpacity = in_.where();  // d wins over Tr
        } else if (keyword == "map_kd") {
            material.colorMap = map();
        } else if (keyword == "map_d") {
            material.alphaMap = map();
        } else if (keyword == "map_ke") {
            material.emissionMap = map();
        } else if (in_.isOneOf({"norm", "map_kn"})) {
            material.normalMap = map();
        } else if (in_.isOneOf({"map_bump", "bump"})) {
            readBumpMap(material);
        } else if (!isQuietlyIgnored()) {
            in_.warnOfKeyword("is not supported");
        }
    }

    /// Exporters write these for every material, so a warning would only be noise. The scene's own ambient light stands
    /// in for Ka.
    bool isQuietlyIgnored() const {
        return in_.isOneOf(
            {"ka", "map_ka", "ni", "tf", "km", "sharpness", "pr", "pm", "ps", "pc", "pcr", "aniso", "anisor"});
    }

    /// A bump map was meant to be a height map, but many exporters put a normal map there.
    void readBumpMap(Statements& material) {
        const Map bump = map();
        if (bump.wasLeftOut) return;
        if (bump.texture.image && !looksLikeNormalMap(*bump.texture.image))
            throw std::invalid_argument("this is a height map, and only normal maps are drawn");
        if (!material.normalMap) material.normalMap = bump;
    }

    Color color() {
        const std::span<const double> given = in_.numbers(1, 3);
        if (given.size() == 2) throw std::invalid_argument("a colour is one number or three");
        Vec3 color = given.size() == 1 ? Vec3{1, 1, 1} * given[0] : Vec3{given[0], given[1], given[2]};
        const auto [darkest, brightest] = std::minmax({color.x, color.y, color.z});
        // A colour far above 1 usually runs to 255. Ke is the exception: Blender writes a strong glow like that.
        const bool inBytes = in_.keyword() != "ke" && fullScaleFor(brightest) == 255;
        if (darkest < 0 || brightest > 1)
            in_.warn(fmt::format("colours run from 0 to 1; this one is {}", inBytes ? "divided by 255" : "cut to fit"));
        if (inBytes) color = color / 255;
        return toColor(color.x, color.y, color.z);
    }

    float share() {
        const double value = in_.numbers(1, 1)[0];
        if (value < 0 || value > 1)
            in_.warn(fmt::format("{} is not from 0 to 1, and is read as {}", value, toShare(value)));
        return toShare(value);
    }

    /// Reads a file's name and the options around it, as in: map_Kd -s 2 2 old wood.png -clamp on
    Map map() {
        Map map{.where = in_.where()};
        Words words = in_.arguments();
        while (words.size() > 2 && words.front().starts_with('-'))
            words = words.subspan(readFirstOption(words.first(words.size() - 1), map));
        if (words.empty()) throw std::invalid_argument("it names no file");

        // A name may hold a dash, as in "wood - old.png". So only a known option ends it.
        const auto nameEnd = std::find_if(words.begin() + 1, words.end(), isMapOption);
        Words rest(nameEnd, words.end());
        words = Words(words.begin(), nameEnd);
        while (rest.size() >= 2 && isMapOption(rest.front())) rest = rest.subspan(readFirstOption(rest, map));
        if (!rest.empty()) in_.warn(fmt::format("{} is left out", inQuotes(asUtf8(spanOf(rest)))));

        const ModelLink& link = model_.linker.texture(std::string(spanOf(words)), file_, in_.where());
        map.texture = link.texture;
        map.wasLeftOut = link.wasLeftOut;
        return map;
    }

    /// An option has at least one argument, and any further ones are numbers. Returns how many words it took.
    std::size_t readFirstOption(Words words, Map& map) {
        std::size_t count = 2;
        while (count < words.size() && toNumber(words[count])) ++count;
        readOption(lowerCase(std::string(words.front())), words.subspan(1, count - 1), map);
        return count;
    }

    void readOption(const std::string& option, Words values, Map& map) {
        const auto numberOr = [&](std::size_t i, float otherwise) {
            if (i >= values.size()) return otherwise;
            const std::optional<double> value = toNumber(values[i]);
            if (!value) throw std::invalid_argument(inQuotes(asUtf8(values[i])) + " is not a number");
            return static_cast<float>(*value);
        };
        if (option == "-s")
            map.scale = {numberOr(0, 1), numberOr(1, 1)};
        else if (option == "-o")
            map.offset = {numberOr(0, 0), numberOr(1, 0)};
        else if (option == "-clamp")
            map.clamps = lowerCase(std::string(values.front())) == "on";
        else if (option != "-bm" || toNumber(values.front()) != 1.0)  // "-bm 1" changes nothing
            in_.warnOnce(option, fmt::format("the option {} is not followed", inQuotes(asUtf8(option))));
    }

    WavefrontMaterial materialOf(const Statements& said) const {
        WavefrontMaterial result;
        Material& material = result.material;
        Loading& loading = model_.loading;

        const LoadedTexture texture = loading.assets.maskedTexture(textureOf(said.colorMap), textureOf(said.alphaMap));
        material.texture = texture.image;
        material.alpha = texture.alpha;
        material.normalMap = textureOf(said.normalMap).image;
        // Exporters leave the colour out, or write black, to mean that the texture alone gives it.
        if (said.diffuse && (said.diffuse != black || !said.colorMap))
            material.color = *said.diffuse;
        else if (textureOf(said.colorMap).image)
            material.color = white;

        const Color emission = said.emission.value_or(black);
        if (said.emissionMap)
            material.emissionMap =
                loading.assets.tintedTexture(said.emissionMap->texture.image, emission == black ? white : emission);
        else
            material.emission = emission;

        // The illumination models 0 and 1 have no highlight.
        if (said.shininess > 1 && said.illumination >= 2) {
            material.shininess = static_cast<float>(std::min(said.shininess, 128.0));
            material.specular = said.specular;
        }

        // Exporters disagree on whether 0 means clear or opaque. Nobody means a model to be invisible, so 0 is ignored.
        const float opacity = said.dissolve.value_or(1 - said.transparency.value_or(0));
        if (opacity > 0)
            material.opacity = opacity;
        else
            loading.warnings.add(said.whereOpacity + ": this would make the material invisible; drawing it opaque");

        const bool saysOpaque = (said.dissolve || said.transparency) && opacity == 1 && !said.alphaMap;
        result.hasDoubtfulAlpha = saysOpaque && texture.alpha != Alpha::Ignore;

        takeUvTransform(said, result);
        return result;
    }

    /// All of a material's maps share one set of texture coordinates. So the first map's -s, -o and -clamp count for
    /// all.
    void takeUvTransform(const Statements& said, WavefrontMaterial& result) const {
        bool isFirst = true;
        for (const std::optional<Map>& map : {said.colorMap, said.alphaMap, said.emissionMap, said.normalMap}) {
            if (!map) continue;
            if (isFirst) {
                isFirst = false;
                result.uvScale = map->scale;
                result.uvOffset = map->offset;
                if (map->clamps) result.material.sampler.wrap = {Wrap::Clamp, Wrap::Clamp};
            } else if (map->scale != result.uvScale || map->offset != result.uvOffset) {
                model_.loading.warnings.add(
                    map->where + ": this map takes the -s and -o of the material's main texture, not its own");
            }
        }
    }

    WavefrontStatements in_;
    fs::path file_;
    const ModelSource& model_;
};

}  // namespace

void readMtl(const fs::path& file, const ModelSource& model, WavefrontMaterials& materials) {
    try {
        const std::string text = model.read(file);
        MtlReader(text, file, model).read(materials);
    } catch (const LimitError&) {
        throw;
    } catch (const std::runtime_error& error) {
        model.loading.warnings.add(error.what());
    }
}

}  // namespace mirrorlab
