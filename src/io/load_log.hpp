#pragma once

#include <functional>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "io/file_search.hpp"
#include "scene/facets.hpp"
#include "scene/object.hpp"

namespace mirrorlab {

struct LoadedTexture {
    std::shared_ptr<const Image> image;  // null if it could not be had
    Alpha alpha = Alpha::Ignore;         // what its alpha channel seems to be meant for
};

struct Model {
    /// Parents come first, and are given by their place in this list. The first is the root, and has no transform.
    std::vector<Object> objects;
    Matrix toUpright;  // turns the axis that the file declares to be up to +y
};

/// A file that was found by a name in another.
struct Find {
    fs::path folder;  // of the file that named it
    fs::path file;
    bool byAbsolutePath;
};

/// What the readers of one scene share: its warnings, the files that it uses, and its models and textures.
/// Each of those is read once, however often the scene's text is.
class LoadLog {
public:
    /// A scene may use the meshes and textures in this folder by their bare names.
    fs::path shippedFolder;
    std::map<fs::path, Model> models;
    std::map<std::pair<std::shared_ptr<const Mesh>, bool>, Facets> facets;  // of a mesh, with all faces flat or not

    void warn(const std::string& warning);
    const std::vector<std::string>& warnings() const { return warnings_; }
    void forgetWarnings() { warnings_.clear(); }

    /// Locates a file, and notes it as used even if it is missing, for it may yet appear.
    std::optional<fs::path> use(const std::string& typed, const fs::path& folder);
    void use(const fs::path& file) { files_.insert(file); }
    /// For a name in a scene file: a file of the user's own, or else a shipped one.
    std::optional<fs::path> useOwnOrShipped(const std::string& typed, const fs::path& folder);
    const std::set<fs::path>& files() const { return files_; }
    const std::vector<Find>& finds() const { return finds_; }

    /// A texture that is missing or damaged is a warning, which begins with `where`.
    LoadedTexture texture(const std::string& typed, const fs::path& folder, const std::string& where);
    LoadedTexture texture(const std::string& key, const std::string& where, const std::function<Image()>& decode);
    LoadedTexture sceneTexture(const std::string& typed, const fs::path& folder, const std::string& where);
    /// Looks in the folders around, too: a model seldom knows where its textures have been unpacked.
    LoadedTexture modelTexture(const std::string& typed, const fs::path& folder, const std::string& where);
    LoadedTexture maskedTexture(const LoadedTexture& color, const LoadedTexture& mask);
    std::shared_ptr<const Image> tintedTexture(const std::shared_ptr<const Image>& image, Color factor);
    std::shared_ptr<const Image> checker(Color first, Color second);
    std::size_t textureCount() const;

private:
    using SharedImage = std::shared_ptr<const Image>;

    std::vector<std::string> warnings_;
    std::set<fs::path> files_;
    std::vector<Find> finds_;
    std::map<std::string, LoadedTexture> textures_;
    std::map<fs::path, Neighbourhood> neighbourhoods_;
    std::map<std::pair<SharedImage, SharedImage>, LoadedTexture> masked_;
    std::map<std::pair<SharedImage, Color>, SharedImage> tinted_;
    std::map<std::pair<Color, Color>, SharedImage> checkers_;
};

}  // namespace mirrorlab
