#include "io/loading.hpp"

#include "io/image/image_file.hpp"
#include "io/limits.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {

std::optional<fs::path> Loading::sceneFile(const std::string& typed, const fs::path& folder, const std::string& where) {
    const std::optional<FoundFile> file = files.findOwnOrShipped(typed, folder);
    if (!file) return std::nullopt;
    noteStandIn(*file, typed, folder, where);
    return file->path;
}

void Loading::noteStandIn(const FoundFile& file, const std::string& typed, const fs::path& folder,
                          const std::string& where) {
    if (file.how == Found::AsNamed) return;
    const std::string name = file.how == Found::AmongShipped
                                 ? "the shipped " + inQuotes(toText(file.path.filename()))
                                 : inQuotes(toPortableText(file.path.lexically_proximate(folder).lexically_normal()));
    standIns.emplace(name, fmt::format("{}: {} is not there, so {} is used", where, inQuotes(asUtf8(typed)), name));
}

LoadedTexture Loading::sceneTexture(const std::string& typed, const fs::path& folder, const std::string& where) {
    const std::optional<fs::path> file = sceneFile(typed, folder, where);
    if (file) return textureInFile(*file, where);
    warnOfMissingTexture(typed, where);
    return {};
}

LoadedTexture Loading::textureInFile(const fs::path& file, const std::string& where) {
    const FileSource& source = files.source();
    return decodedTexture(toText(source.realPath(file)), where,
                          [&] { return decodeImage(source.read(file, maxModelBytes), toText(file)); });
}

void Loading::warnOfMissingTexture(const std::string& typed, const std::string& where, const std::string& outcome) {
    warnings.add(fmt::format("{}: cannot find the texture {}; {}", where, inQuotes(asUtf8(typed)), outcome));
}

LoadedTexture Loading::decodedTexture(const std::string& key, const std::string& where,
                                      const std::function<Image()>& decode) {
    const auto [entry, isNew] = assets.textures.try_emplace(key);
    if (!isNew) return entry->second;
    try {
        entry->second = withGuessedAlpha(decode());
    } catch (const LimitError& error) {
        throw LimitError(fmt::format("{}: {}", where, error.what()));
    } catch (const std::runtime_error& error) {
        warnings.add(fmt::format("{}: {}", where, error.what()));
    }
    return entry->second;
}

}  // namespace mirrorlab
