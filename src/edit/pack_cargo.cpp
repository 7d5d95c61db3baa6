#include "edit/pack_cargo.hpp"

#include <algorithm>
#include <cstdint>

#include "edit/drawn_content.hpp"
#include "io/limits.hpp"

namespace mirrorlab {

bool isWithin(const fs::path& path, const fs::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

Cargo::Cargo(const SceneSource& source, const fs::path& shippedFolder)
    : source_(source), home_(theDisk()->realPath(source.home().parent_path())) {
    loading_.files.shippedFolder = shippedFolder;
    scene_ = readScene(source.text(), source.home(), loading_).scene;
    drawnImages_ = imagesDrawnIn(scene_);
    loading_.assets.addIngredients(drawnImages_);

    for (const NamedFile& named : filesNamedIn(source, shippedFolder))
        named_.emplace_back(named, named.isModel ? Use::Drawn : useOf(loading_.textureInFile(named.file, "")));
    for (const auto& [path, model] : loading_.assets.models)
        for (const auto& [name, link] : model.links)
            if (name.kind == ModelLink::Kind::Data) noteNumbers(link, path);
}

const ModelLinks& Cargo::linksOf(const fs::path& model) const {
    return loading_.assets.models.at(theDisk()->placeOf(model)).links;
}

Cargo::Use Cargo::useOf(const LoadedTexture& texture) const {
    if (!texture.image) return Use::Unreadable;
    return drawnImages_.contains(texture.image) ? Use::Drawn : Use::NotDrawn;
}

Cargo::Use Cargo::useOf(ModelLink::Kind kind, const ModelLink& link) const {
    if (link.wasLeftOut) return Use::NotDrawn;
    if (!link.file) return Use::Unreadable;
    if (kind == ModelLink::Kind::Texture) return useOf(link.texture);
    return kind == ModelLink::Kind::Data || link.definesUsedMaterial ? Use::Drawn : Use::NotDrawn;
}

void Cargo::noteNumbers(const ModelLink& link, const fs::path& model) {
    if (!link.file) return;
    const fs::path file = theDisk()->realPath(*link.file);
    Numbers& numbers = numbers_[file];
    numbers.rangesRead.insert(link.rangesRead.begin(), link.rangesRead.end());
    if (!link.declaredSize) numbers.isReadWhole = true;

    constexpr std::uintmax_t mostPadding = 7;
    const std::uintmax_t size = theDisk()->read(file, maxModelBytes).size();
    const bool hasItsSize = link.declaredSize && size >= *link.declaredSize && size <= *link.declaredSize + mostPadding;
    const bool isNear = isWithin(file, model.parent_path()) || isWithin(file, home_);
    if (hasItsSize && isNear && lowerCase(toText(file.extension())) == ".bin") numbers.looksOwn = true;
}

std::vector<fs::path> Cargo::doubtfulFiles() const {
    std::vector<fs::path> files;
    for (const auto& [file, numbers] : numbers_)
        if (!numbers.looksOwn) files.push_back(file);
    return files;
}

bool Cargo::isDoubtful(const fs::path& file) const {
    const auto found = numbers_.find(theDisk()->realPath(file));
    return found != numbers_.end() && !found->second.looksOwn;
}

std::string Cargo::bytesOf(const fs::path& file) const {
    std::string bytes = theDisk()->read(file, maxModelBytes);
    if (!isDoubtful(file)) return bytes;
    const Numbers& numbers = numbers_.at(theDisk()->realPath(file));
    if (numbers.isReadWhole) return bytes;

    std::string kept;
    for (const auto& [begin, end] : numbers.rangesRead) {
        if (kept.size() < begin) kept.resize(begin);
        if (kept.size() < end) kept.append(bytes, kept.size(), end - kept.size());
    }
    kept.resize(bytes.size());
    return kept;
}

}  // namespace mirrorlab
