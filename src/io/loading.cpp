#include "io/loading.hpp"

#include "io/image/image_file.hpp"
#include "io/limits.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

std::string cannotFind(const std::string& typed, const std::string& where) {
    return fmt::format("{}: cannot find the texture {}", where, inQuotes(asUtf8(typed)));
}

LoadedTexture textureFromFile(Loading& loading, const std::string& typed, const fs::path& folder,
                              const std::string& where) {
    const std::optional<fs::path> path = loading.files.find(typed, folder);
    if (!path) {
        loading.warnings.add(cannotFind(typed, where) + "; drawing without it");
        return {};
    }
    return loading.decodedTexture(toText(path->lexically_normal()), where, [&] { return readImage(*path); });
}

}  // namespace

LoadedTexture Loading::sceneTexture(const std::string& typed, const fs::path& folder, const std::string& where) {
    const std::optional<fs::path> path = files.findOwnOrShipped(typed, folder);
    if (path) return textureFromFile(*this, toText(*path), {}, where);
    return textureFromFile(*this, typed, folder, where);  // which warns that it is missing
}

LoadedTexture Loading::modelTexture(const std::string& typed, const fs::path& folder, const std::string& where) {
    if (files.find(typed, folder)) return textureFromFile(*this, typed, folder, where);

    const std::vector<Neighbourhood::Find> nearby = files.findNearby(typed, folder);
    if (nearby.empty()) return textureFromFile(*this, typed, folder, where);  // which warns that it is missing
    const std::string likeliest = inQuotes(toText(nearby[0].file));
    if (nearby.size() > 1) {
        warnings.add(fmt::format("{}; it may be {} or {}, so copy the right one beside the model",
                                 cannotFind(typed, where), likeliest, inQuotes(toText(nearby[1].file))));
        return {};
    }
    if (!nearby[0].isCertain) warnings.add(fmt::format("{}; using {} instead", cannotFind(typed, where), likeliest));
    return textureFromFile(*this, toText(nearby[0].file.lexically_relative(folder)), folder, where);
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
