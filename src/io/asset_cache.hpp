#pragma once

#include <compare>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "io/file_search.hpp"
#include "scene/facets.hpp"
#include "scene/object.hpp"

namespace mirrorlab {

struct LoadedTexture {
    std::shared_ptr<const Image> image;  // null if it could not be loaded
    Alpha alpha = Alpha::Ignore;         // what its alpha channel seems to be meant for
};

LoadedTexture withGuessedAlpha(Image image);

/// Another file that a model names, and what was read from it.
struct ModelLink {
    enum class Kind { Texture, Materials, Data };

    struct Name {
        Kind kind = Kind::Texture;
        fs::path namer;  // the file in which the name stands
        std::string typed;

        std::strong_ordering operator<=>(const Name&) const = default;
    };

    std::optional<FoundFile> file;  // none if it is missing
    bool wasLeftOut = false;        // of the pack that the model came in

    LoadedTexture texture;
    bool definesUsedMaterial = false;
};

using ModelLinks = std::map<ModelLink::Name, ModelLink>;

struct Model {
    /// Each parent comes before its children, which name it by its index in this list. The first object is the root,
    /// and has no transform.
    std::vector<Object> objects;
    /// The same with all its bones and skins, for when they are to move. `objects` has only what shows at rest, so a
    /// crowd of still figures costs no more than one of statues.
    std::vector<Object> rigged;
    std::shared_ptr<const Rig> rig;
    Matrix toUpright;  // turns the axis that the file declares to be up to +y
    ModelLinks links;
};

/// A colour texture, and a map whose red says where the surface lets light through.
struct Transmission {
    std::shared_ptr<const Image> color;  // null for white
    std::shared_ptr<const Image> map;
    float share = 0;           // of the light that passes where the map is at its brightest
    bool alphaCounts = false;  // that of the colour texture

    std::partial_ordering operator<=>(const Transmission&) const = default;
};

/// Takes out of a map of shared pointers those that nothing else holds.
template <class Map>
void eraseUnused(Map& map) {
    std::erase_if(map, [](const auto& entry) { return entry.second.use_count() == 1; });
}

/// The models and textures of one scene. The editor reads a scene's text again after every change. Loading its models
/// and textures again each time would be slow, so they are kept here.
class AssetCache {
public:
    std::map<fs::path, Model> models;
    std::map<std::string, LoadedTexture> textures;                          // by file, or by place in a model
    std::map<std::pair<std::shared_ptr<const Mesh>, bool>, Facets> facets;  // of a mesh, with all faces flat or not

    // These make a texture out of others, or out of colours. Each result is made once, and then kept.
    LoadedTexture maskedTexture(const LoadedTexture& color, const LoadedTexture& mask);
    std::shared_ptr<const Image> tintedTexture(const std::shared_ptr<const Image>& image, Color factor);
    std::shared_ptr<const Image> scaledNormalMap(const std::shared_ptr<const Image>& image, float scale);
    std::shared_ptr<const Image> transmittingTexture(const Transmission& transmission);
    /// The image itself, unless it is a cube map laid out as a cross.
    std::shared_ptr<const Image> panorama(const std::shared_ptr<const Image>& image);
    std::shared_ptr<const Image> checker(Color first, Color second);

    /// The mean colour of a texture. A material may depend on it without drawing the texture.
    Color meanOf(const std::shared_ptr<const Image>& image);

    /// Adds the images that those were made from, and those whose mean was taken.
    void addIngredients(std::set<std::shared_ptr<const Image>>& images) const;

    /// Frees what was made for materials and meshes that have gone. A program may make new ones in every step.
    void forgetUnused();

    /// Counts the textures that could be loaded.
    std::size_t textureCount() const;

private:
    using SharedImage = std::shared_ptr<const Image>;

    std::map<std::pair<SharedImage, SharedImage>, LoadedTexture> masked_;
    std::map<std::pair<SharedImage, Color>, SharedImage> tinted_;
    std::map<std::pair<SharedImage, float>, SharedImage> scaled_;
    std::map<Transmission, SharedImage> transmitting_;
    std::map<SharedImage, Color> means_;
    std::map<SharedImage, SharedImage> panoramas_;
    std::map<std::pair<Color, Color>, SharedImage> checkers_;
};

}  // namespace mirrorlab
