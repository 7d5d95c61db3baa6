#include "io/load_log.hpp"

#include <algorithm>

#include "io/image_file.hpp"
#include "io/limits.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

Alpha guessAlpha(const Image& image) {
    std::size_t clear = 0, partial = 0;
    for (const Pixel pixel : image.pixels) {
        clear += pixel.a < 8 ? 1 : 0;
        partial += pixel.a >= 8 && pixel.a < 248 ? 1 : 0;
    }
    if (clear == image.pixels.size() || clear + partial == 0) return Alpha::Ignore;  // an unused channel
    return partial > clear ? Alpha::Blend : Alpha::Cutout;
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
    use(found.value_or(folder / toPath(typed)));
    return found;
}

LoadedTexture LoadLog::texture(const std::string& typed, const fs::path& folder, const std::string& where) {
    const auto path = use(typed, folder);
    if (path) return texture(toText(path->lexically_normal()), where, [&] { return readImage(*path); });
    warn(fmt::format("{}: cannot find the texture {}; drawing without it", where, inQuotes(typed)));
    return {};
}

LoadedTexture LoadLog::texture(const std::string& key, const std::string& where, const std::function<Image()>& decode) {
    const auto [entry, isNew] = textures_.try_emplace(key);
    if (!isNew) return entry->second;
    try {
        const auto image = std::make_shared<const Image>(decode());
        entry->second = {image, guessAlpha(*image)};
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
