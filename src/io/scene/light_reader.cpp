#include "io/scene/light_reader.hpp"

#include <algorithm>

#include "io/scene/references.hpp"
#include "text/text.hpp"

namespace mirrorlab {

Light readLight(const TomlValue& given, bool hasParent, Loading& loading) {
    const TomlValue table = given.checkedAgainst(lightKeys);
    Light light{defaultLight().source};
    const auto direction = table["direction"];
    const auto position = table["position"];
    if (position)
        light.source = Source::at(origin + position->triple());
    else if (direction)
        light.source = Source::towards(-direction->direction());
    else if (hasParent)
        light.source = Source::at(origin);
    if (const auto value = table["color"]) light.color = value->color();
    if (const auto value = table["shadows"]) light.castsShadows = value->boolean();

    Spot spot;
    if (const auto value = table["angle"]) spot.halfAngle = {value->number()};
    if (const auto value = table["focus"]) spot.focus = value->number();
    if (position && direction) light.spot = Spot{direction->direction(), spot.halfAngle, spot.focus};
    for (const char* key : {"angle", "focus"}) {
        const auto value = table[key];
        if (value && !light.spot)
            loading.warnings.add(fmt::format("{}: '{}' is for a spot, which has both a 'position' and a 'direction'",
                                             value->where(), key));
    }

    if (const auto value = table["falloff"]) {
        const double falloff = value->number();
        if (light.source.isPoint())
            light.falloff = falloff;
        else
            loading.warnings.add(value->where() + ": 'falloff' does nothing on a sun; give the light a 'position'");
    }
    return light;
}

std::vector<Light> readLights(const TomlValue& file, Loading& loading) {
    std::vector<Light> lights;
    const std::vector<TomlValue> tables = tablesOf(file, "light");
    for (const TomlValue& table : tables) {
        if (lights.size() == maxLights)
            table.fail(fmt::format("the scene has more than the limit of {} lights", maxLights));
        lights.push_back(readLight(table, table["parent"].has_value(), loading));
        lights.back().name = uniqueNameOf(tables, lights.size() - 1);
    }
    return lights.empty() ? std::vector{defaultLight()} : lights;
}

void findParents(std::span<Light> lights, const TomlValue& file, const Hierarchy& objects, Loading& loading) {
    const std::vector<TomlValue> tables = tablesOf(file, "light");
    for (std::size_t i = 0; i < tables.size(); ++i) {
        lights[i].parent = carrierOf(tables[i], objects);
        const auto parent = tables[i]["parent"];
        if (parent && objects.find(parent->text() + " #2") != noObject)
            loading.warnings.add(parent->where() +
                                 ": 'repeat' copies no lights, so only the first copy carries this one");
    }
}

Shading defaultShadingUnder(std::span<const Light> lights, const std::optional<Fog>& fog) {
    const auto needsEveryPixel = [&](const Light& light) {
        const bool makesPoolOfLight = light.spot || light.falloff != infinity;
        const bool isLampInFog = fog && light.source.isPoint();
        return makesPoolOfLight || isLampInFog;
    };
    return std::any_of(lights.begin(), lights.end(), needsEveryPixel) ? Shading::Phong : Shading::Gouraud;
}

std::shared_ptr<const Image> readPanorama(const TomlValue& name, Loading& loading) {
    const auto image = loading.sceneTexture(name.text(), name.file().parent_path(), name.where()).image;
    if (!image) return nullptr;
    std::shared_ptr<const Image> panorama = loading.assets.panorama(image);
    if (std::abs(panorama->width - 2 * panorama->height) > panorama->width / 20)
        loading.warnings.add(
            fmt::format("{}: {} is {}x{}, so it is stretched. A sky is a panorama twice as wide as it is high, or a "
                        "cube map laid out as a cross",
                        name.where(), inQuotes(name.text()), image->width, image->height));
    return panorama;
}

std::optional<Sky> readSky(const TomlValue& given, Loading& loading) {
    const TomlValue table = given.checkedAgainst(skyKeys);
    if (const auto image = table["image"]) {
        if (table.entries().size() > 1) image->fail("a sky has either an 'image' or colours, not both");
        const auto panorama = readPanorama(*image, loading);
        return panorama ? std::optional(panoramaSky(panorama)) : std::nullopt;
    }
    const auto colorOf = [&](std::string_view key, Color otherwise) {
        const auto value = table[key];
        return value ? value->color() : otherwise;
    };
    return gradientSky(colorOf("zenith", {0.2F, 0.4F, 0.8F}), colorOf("horizon", {0.75F, 0.85F, 0.95F}),
                       colorOf("ground", {0.3F, 0.3F, 0.3F}));
}

Fog readFog(const TomlValue& given, Color defaultColor) {
    const TomlValue table = given.checkedAgainst(fogKeys);
    const auto color = table["color"];
    const auto density = table["density"];
    Fog fog{defaultColor, 0.05F};
    if (color) fog.color = color->color();
    if (density) fog.density = static_cast<float>(density->number());
    return fog;
}

}  // namespace mirrorlab
