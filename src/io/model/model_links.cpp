#include "io/model/model_links.hpp"

#include <memory>
#include <vector>

#include "io/limits.hpp"

namespace mirrorlab {
namespace {

/// A texture that is not drawn still decides things, such as the colour of a material that gives none. So one that was
/// left out of a pack is replaced by two white pixels, with the same kind of alpha.
LoadedTexture standInTexture(Alpha alpha) {
    Image image(2, 1);
    image.pixels = {toPixel(white), toPixel(white)};
    if (alpha != Alpha::Ignore) image.pixels[1].a = alpha == Alpha::Cutout ? 0 : 128;
    return {std::make_shared<const Image>(std::move(image)), alpha};
}

}  // namespace

ModelLinker::ModelLinker(fs::path model, Loading& loading) : model_(std::move(model)), loading_(loading) {
    const fs::path file = pathListOf(model_);
    const FileSource& source = loading_.files.source();
    if (!source.isFile(file)) return;
    loading_.files.noteUsed(file);
    pathList_ = parsePathList(source.read(file, maxSceneBytes), file);
}

bool ModelLinker::leadsAnywhere(ModelLink::Kind kind, const std::string& typed) const {
    const auto listed = pathList_.find(pathListKey({kind, model_, typed}, model_));
    if (listed != pathList_.end()) return listed->second.file || listed->second.notDrawn;
    return loading_.files.search.locate(typed, model_.parent_path()).has_value();
}

bool ModelLinker::followPathList(const ModelLink::Name& name, ModelLink& link) {
    const auto listed = pathList_.find(pathListKey(name, model_));
    if (listed == pathList_.end()) return false;
    const PathListEntry& entry = listed->second;
    if (entry.file) link.file = loading_.files.find(*entry.file, model_.parent_path());
    link.wasLeftOut = entry.notDrawn.has_value();
    if (entry.notDrawn) link.texture = standInTexture(*entry.notDrawn);
    return true;
}

ModelLink& ModelLinker::follow(ModelLink::Kind kind, const std::string& typed) {
    const auto [entry, isNew] = links_.try_emplace({kind, model_, typed});
    ModelLink& link = entry->second;
    if (!isNew) return link;
    const bool isListed = followPathList(entry->first, link);
    if (!isListed) link.file = loading_.files.find(typed, model_.parent_path());
    return link;
}

const ModelLink& ModelLinker::texture(const std::string& typed, const fs::path& namer, const std::string& where) {
    const auto [entry, isNew] = links_.try_emplace({ModelLink::Kind::Texture, namer, typed});
    ModelLink& link = entry->second;
    if (!isNew) return link;
    const bool isListed = followPathList(entry->first, link);
    if (!isListed)
        link.file = searchForTexture(entry->first, where);
    else if (!link.file && !link.wasLeftOut)
        loading_.warnOfMissingTexture(typed, where);
    if (link.file) link.texture = loading_.textureInFile(link.file->path, where);
    return link;
}

std::optional<FoundFile> ModelLinker::searchForTexture(const ModelLink::Name& name, const std::string& where) {
    FileFinder& files = loading_.files;
    const fs::path folder = name.namer.parent_path();
    std::optional<FoundFile> file = files.find(name.typed, folder);
    if (!file && folder != model_.parent_path()) file = files.find(name.typed, model_.parent_path());
    if (file) return file;

    const std::vector<FileSearch::Guess> guesses = files.search.guess(name.typed, folder);
    if (guesses.empty()) {
        loading_.warnOfMissingTexture(name.typed, where);
        return std::nullopt;
    }
    const std::string likeliest = inQuotes(toText(guesses[0].file));
    if (guesses.size() > 1) {
        loading_.warnOfMissingTexture(name.typed, where,
                                      fmt::format("it may be {} or {}, so copy the right one beside the model",
                                                  likeliest, inQuotes(toText(guesses[1].file))));
        return std::nullopt;
    }
    if (!guesses[0].isCertain) loading_.warnOfMissingTexture(name.typed, where, "using " + likeliest + " instead");
    files.noteUsed(guesses[0].file);
    return FoundFile{guesses[0].file, Found::BySearching};
}

}  // namespace mirrorlab
