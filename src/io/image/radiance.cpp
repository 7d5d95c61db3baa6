#include "io/image/radiance.hpp"

#include <stb_image.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <stdexcept>

namespace mirrorlab {
namespace {

/// A mean of logarithms, because the sun would outweigh all the rest in a plain one. Black is left out: it is the
/// empty part of a cross, or the ground under a sky that has none.
float typicalBrightness(std::span<const float> light) {
    double sum = 0;
    double count = 0;
    for (std::size_t i = 0; i < light.size(); i += 3) {
        const float brightness = 0.21F * light[i] + 0.72F * light[i + 1] + 0.07F * light[i + 2];
        if (!std::isnormal(brightness)) continue;
        sum += std::log(brightness);
        ++count;
    }
    return count == 0 ? 1 : static_cast<float>(std::exp(sum / count));
}

/// Bright values get ever nearer to 1, so that clouds near the sun keep their shapes.
float withSoftHighlights(float value) {
    constexpr float knee = 0.7F;
    return value <= knee ? value : 1 - (1 - knee) * std::exp((knee - value) / (1 - knee));
}

Image exposed(std::span<const float> light, int width, int height) {
    // Between these, the picture is as dark or as bright as its author meant. A grey card has 0.18.
    const float typical = typicalBrightness(light);
    const float gain = std::clamp(typical, 0.05F, 0.3F) / typical;
    const bool overflows = gain * *std::max_element(light.begin(), light.end()) > 1;
    const auto onScreen = [&](float amount) {
        const float value = overflows ? withSoftHighlights(gain * amount) : gain * amount;
        return std::pow(value, 1 / 2.2F);  // a screen's gamma
    };

    Image image(width, height);
    for (std::size_t i = 0; i < image.pixels.size(); ++i)
        image.pixels[i] = toPixel({onScreen(light[3 * i]), onScreen(light[3 * i + 1]), onScreen(light[3 * i + 2])});
    return image;
}

/// Past the end of a file, stb_image reads zeros, and takes each for a run of no pixels, for ever. So it is given bytes
/// that it cannot get stuck on.
struct RadianceInput {
    std::string_view rest;
    bool ranOut = false;

    static int read(void* self, char* buffer, int size) {
        RadianceInput& input = *static_cast<RadianceInput*>(self);
        if (input.rest.empty()) {
            input.ranOut = true;
            std::fill_n(buffer, size, '\xFF');
            return size;
        }
        const std::size_t count = input.rest.copy(buffer, static_cast<std::size_t>(size));
        input.rest.remove_prefix(count);
        return static_cast<int>(count);
    }
};

}  // namespace

Image decodeRadiance(std::string_view bytes, const std::string& name) {
    RadianceInput input{bytes};
    const auto skip = [](void*, int) {};  // this format never does
    const auto isAtEnd = [](void*) { return 0; };
    const stbi_io_callbacks callbacks{RadianceInput::read, skip, isAtEnd};
    int width = 0;
    int height = 0;
    const std::unique_ptr<float, void (*)(void*)> light(
        stbi_loadf_from_callbacks(&callbacks, &input, &width, &height, nullptr, 3), stbi_image_free);
    if (!light || input.ranOut || height <= 0)
        throw std::runtime_error(name + ": cannot decode the Radiance image; it is damaged or cut off");
    const std::size_t count = 3 * static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    return exposed({light.get(), count}, width, height);
}

}  // namespace mirrorlab
