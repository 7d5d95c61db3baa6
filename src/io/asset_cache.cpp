#include "io/asset_cache.hpp"

#include <algorithm>
#include <cstdint>

#include "io/image/cube_cross.hpp"
#include "io/image/texture_content.hpp"

namespace mirrorlab {

LoadedTexture withGuessedAlpha(Image image) {
    const Alpha alpha = guessAlpha(image);
    return {std::make_shared<const Image>(std::move(image)), alpha};
}

LoadedTexture AssetCache::maskedTexture(const LoadedTexture& color, const LoadedTexture& mask) {
    if (!mask.image || mask.image == color.image) return color;
    const auto [entry, isNew] = masked_.try_emplace({color.image, mask.image});
    if (isNew) entry->second = withGuessedAlpha(masked(color.image.get(), *mask.image));
    return entry->second;
}

std::shared_ptr<const Image> AssetCache::tintedTexture(const std::shared_ptr<const Image>& image, Color factor) {
    if (!image || factor == white) return image;
    std::shared_ptr<const Image>& made = tinted_[{image, factor}];
    if (!made) made = std::make_shared<const Image>(multiplied(*image, factor));
    return made;
}

std::shared_ptr<const Image> AssetCache::scaledNormalMap(const std::shared_ptr<const Image>& image, float scale) {
    if (!image || scale == 1) return image;
    std::shared_ptr<const Image>& made = scaled_[{image, scale}];
    if (!made) made = std::make_shared<const Image>(withScaledSlopes(*image, scale));
    return made;
}

std::shared_ptr<const Image> AssetCache::transmittingTexture(const Transmission& transmission) {
    std::shared_ptr<const Image>& made = transmitting_[transmission];
    if (made) return made;

    const auto& [color, map, share, alphaCounts] = transmission;
    Image opacities = *map;
    for (Pixel& pixel : opacities.pixels) pixel = toPixel(white * (1 - share * toColor(pixel).r));
    Image image = masked(color.get(), opacities);
    if (color && alphaCounts) {
        const Image own = resized(*color, image.width, image.height);
        for (std::size_t i = 0; i < image.pixels.size(); ++i)
            image.pixels[i].a = static_cast<std::uint8_t>(image.pixels[i].a * own.pixels[i].a / 255);
    }
    made = std::make_shared<const Image>(std::move(image));
    return made;
}

Color AssetCache::meanOf(const std::shared_ptr<const Image>& image) {
    const auto [entry, isNew] = means_.try_emplace(image);
    if (isNew) entry->second = meanColor(*image);
    return entry->second;
}

std::shared_ptr<const Image> AssetCache::panorama(const std::shared_ptr<const Image>& image) {
    const auto [entry, isNew] = panoramas_.try_emplace(image, image);
    if (!isNew) return entry->second;
    if (std::optional<Image> unfolded = panoramaOfCross(*image))
        entry->second = std::make_shared<const Image>(std::move(*unfolded));
    return entry->second;
}

std::shared_ptr<const Image> AssetCache::checker(Color first, Color second) {
    std::shared_ptr<const Image>& image = checkers_[{first, second}];
    if (!image) image = std::make_shared<const Image>(checkerImage(first, second));
    return image;
}

void AssetCache::addIngredients(std::set<SharedImage>& images) const {
    for (const auto& [image, mean] : means_) images.insert(image);
    for (const auto& [ingredients, made] : scaled_)
        if (images.contains(made)) images.insert(ingredients.first);
    for (const auto& [cross, made] : panoramas_)
        if (images.contains(made)) images.insert(cross);
    for (const auto& [ingredients, made] : tinted_)
        if (images.contains(made)) images.insert(ingredients.first);
    for (const auto& [ingredients, made] : transmitting_)
        if (images.contains(made)) images.insert({ingredients.color, ingredients.map});
    for (const auto& [ingredients, made] : masked_)
        if (images.contains(made.image)) images.insert({ingredients.first, ingredients.second});
}

void AssetCache::forgetUnused() {
    means_.clear();
    eraseUnused(checkers_);
    std::erase_if(facets, [](const auto& entry) {
        const std::shared_ptr<const Mesh>& solid = entry.first.first;
        const long heldHere = entry.second.curved == solid ? 2 : 1;
        const bool facesAreUnused = entry.second.flat.empty() || entry.second.flat.front().use_count() == 1;
        return solid.use_count() == heldHere && facesAreUnused;
    });
}

std::size_t AssetCache::textureCount() const {
    const auto wasLoaded = [](const auto& entry) { return entry.second.image != nullptr; };
    return static_cast<std::size_t>(std::count_if(textures.begin(), textures.end(), wasLoaded));
}

}  // namespace mirrorlab
