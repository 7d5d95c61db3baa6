#include "io/load_log.hpp"

#include <algorithm>

#include "io/image/image_file.hpp"
#include "io/image/texture_content.hpp"
#include "io/limits.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

LoadedTexture withGuessedAlpha(Image image) {
    const Alpha alpha = guessAlpha(image);
    return {std::make_shared<const Image>(std::move(image)), alpha};
}

}  // namespace

void LoadLog::warn(const std::string& warning) {
    constexpr std::size_t mostWarnings = 50;
    if (warnings_.size() > mostWarnings || std::find(warnings_.begin(), warnings_.end(), warning) != warnings_.end())
        return;
    warnings_.push_back(warnings_.size() < mostWarnings ? warning : "more warnings follow these; mend these first");
}

std::optional<fs::path> LoadLog::use(const std::string& typed, const fs::path& folder) {
    auto found = locateFile(typed, folder);
    const bool isNew = files_.insert(found.value_or(folder / toPath(typed))).second;
    if (found && isNew) finds_.push_back({folder, *found, toPath(typed).is_absolute() && *found == toPath(typed)});
    return found;
}

LoadedTexture LoadLog::texture(const std::string& typed, const fs::path& folder, const std::string& where) {
    const auto path = use(typed, folder);
    if (path) return texture(toText(path->lexically_normal()), where, [&] { return readImage(*path); });
    warn(fmt::format("{}: cannot find the texture {}; drawing without it", where, inQuotes(asUtf8(typed))));
    return {};
}

std::optional<fs::path> LoadLog::useOwnOrShipped(const std::string& typed, const fs::path& folder) {
    auto own = use(typed, folder);
    const bool isBare = typed.find_first_of("/\\") == std::string::npos;
    return own || !isBare || shippedFolder.empty() ? own : locateFile(typed, shippedFolder);
}

LoadedTexture LoadLog::sceneTexture(const std::string& typed, const fs::path& folder, const std::string& where) {
    const auto path = useOwnOrShipped(typed, folder);
    return path ? texture(toText(*path), {}, where) : texture(typed, folder, where);
}

LoadedTexture LoadLog::modelTexture(const std::string& typed, const fs::path& folder, const std::string& where) {
    if (use(typed, folder)) return texture(typed, folder, where);

    const auto found = neighbourhoods_.try_emplace(folder, folder).first->second.filesNamed(typed);
    const auto nameOf = [&](std::size_t index) { return inQuotes(toText(found[index].file)); };
    const std::string missing = fmt::format("{}: cannot find the texture {}", where, inQuotes(asUtf8(typed)));
    if (found.empty()) return texture(typed, folder, where);
    if (found.size() > 1) {
        warn(fmt::format("{}; it may be {} or {}, so copy the right one beside the model", missing, nameOf(0),
                         nameOf(1)));
        return {};
    }
    if (!found.front().isCertain) warn(fmt::format("{}; using {} instead", missing, nameOf(0)));
    return texture(toText(found.front().file.lexically_relative(folder)), folder, where);
}

LoadedTexture LoadLog::maskedTexture(const LoadedTexture& color, const LoadedTexture& mask) {
    if (!mask.image || mask.image == color.image) return color;
    const auto [entry, isNew] = masked_.try_emplace({color.image, mask.image});
    if (isNew) entry->second = withGuessedAlpha(masked(color.image.get(), *mask.image));
    return entry->second;
}

std::shared_ptr<const Image> LoadLog::tintedTexture(const std::shared_ptr<const Image>& image, Color factor) {
    if (!image || factor == white) return image;
    std::shared_ptr<const Image>& made = tinted_[{image, factor}];
    if (!made) made = std::make_shared<const Image>(multiplied(*image, factor));
    return made;
}

LoadedTexture LoadLog::texture(const std::string& key, const std::string& where, const std::function<Image()>& decode) {
    const auto [entry, isNew] = textures_.try_emplace(key);
    if (!isNew) return entry->second;
    try {
        entry->second = withGuessedAlpha(decode());
    } catch (const LimitError& error) {
        throw LimitError(fmt::format("{}: {}", where, error.what()));
    } catch (const std::runtime_error& error) {
        warn(fmt::format("{}: {}", where, error.what()));
    }
    return entry->second;
}

std::shared_ptr<const Image> LoadLog::checker(Color first, Color second) {
    std::shared_ptr<const Image>& image = checkers_[{first, second}];
    if (!image) image = std::make_shared<const Image>(checkerImage(first, second));
    return image;
}

std::size_t LoadLog::textureCount() const {
    return static_cast<std::size_t>(std::count_if(textures_.begin(), textures_.end(),
                                                  [](const auto& entry) { return entry.second.image != nullptr; }));
}

}  // namespace mirrorlab
