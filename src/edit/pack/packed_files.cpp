#include "edit/pack/packed_files.hpp"

#include <algorithm>
#include <system_error>

#include "edit/pack/drawn_content.hpp"
#include "io/archive/zip_candidates.hpp"
#include "io/disk.hpp"
#include "io/image/image_file.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

bool hasUsualNameFor(ModelLink::Kind kind, const fs::path& file) {
    if (kind == ModelLink::Kind::Texture) return isNamedLikeImage(file);
    return lowerCase(toText(file.extension())) == (kind == ModelLink::Kind::Materials ? ".mtl" : ".bin");
}

}  // namespace

bool isWithin(const fs::path& path, const fs::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

PackedFiles::PackedFiles(const SceneSource& source, const fs::path& shippedFolder, fs::path project)
    : source_(source.text(), Disk().placeOf(source.home())), project_(std::move(project)) {
    loading_.files.shippedFolder = shippedFolder;
    scene_ = readScene(source_.text(), source_.home(), loading_).scene;
    drawnImages_ = imagesDrawnIn(scene_);
    loading_.assets.addIngredients(drawnImages_);

    for (const NamedFile& named : filesNamedIn(source_, shippedFolder)) {
        if (!named.file) {
            named_.emplace_back(named, Use::Unreadable);
            continue;
        }
        const fs::path& path = named.file->path;
        const Use use = named.isModel ? Use::Drawn : useOf(loading_.textureInFile(path, ""));
        named_.emplace_back(named, use);
        if (use == Use::Drawn)
            checkDrawnFile(*named.file, named.isModel ? isNamedLikeModel(path) : isNamedLikeImage(path));
    }
    for (const auto& [path, model] : loading_.assets.models)
        for (const auto& [name, link] : model.links)
            if (link.file && useOf(name.kind, link) == Use::Drawn)
                checkDrawnFile(*link.file, hasUsualNameFor(name.kind, link.file->path));
}

const ModelLinks& PackedFiles::linksOf(const fs::path& model) const {
    return loading_.assets.models.at(Disk().placeOf(model)).links;
}

PackedFiles::Use PackedFiles::useOf(const LoadedTexture& texture) const {
    if (!texture.image) return Use::Unreadable;
    return drawnImages_.contains(texture.image) ? Use::Drawn : Use::NotDrawn;
}

PackedFiles::Use PackedFiles::useOf(ModelLink::Kind kind, const ModelLink& link) const {
    if (link.wasLeftOut) return Use::NotDrawn;
    if (!link.file) return Use::Unreadable;
    if (kind == ModelLink::Kind::Texture) return useOf(link.texture);
    return kind == ModelLink::Kind::Data || link.definesUsedMaterial ? Use::Drawn : Use::NotDrawn;
}

void PackedFiles::checkDrawnFile(const FoundFile& file, bool hasUsualName) {
    const std::string reason = whyItNeedsConsent(file, hasUsualName);
    if (!reason.empty()) needingConsent_.emplace(Disk().realPath(file.path), reason);
}

std::string PackedFiles::whyItNeedsConsent(const FoundFile& file, bool hasUsualName) const {
    const fs::path real = Disk().realPath(file.path);
    const fs::path& shippedFolder = loading_.files.shippedFolder;
    if (!shippedFolder.empty() && isWithin(real, Disk().realPath(shippedFolder))) return "";

    if (file.how == Found::BySearching) return "found by searching";
    if (!isWithin(real, sceneFolder())) return "outside the scene's folder";
    if (isReachedByLink(file.path)) return "reached by a link";
    if (!hasUsualName) return "not named like the kind of file that it is read as";
    return "";
}

bool PackedFiles::isReachedByLink(const fs::path& file) const {
    std::error_code ignored;
    for (fs::path path = file; path != sceneFolder() && path.has_relative_path(); path = path.parent_path())
        if (fs::is_symlink(path, ignored)) return true;
    return false;
}

ConsentReasons withoutAgreed(ConsentReasons reasons, const std::vector<fs::path>& agreed) {
    for (const fs::path& path : agreed) {
        const fs::path real = Disk().realPath(path);
        std::erase_if(reasons, [&](const auto& entry) { return isWithin(entry.first, real); });
    }
    return reasons;
}

}  // namespace mirrorlab
