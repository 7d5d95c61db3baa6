#include "io/scene/scenery_reader.hpp"

#include "io/scene/light_reader.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

About readAbout(const TomlValue& given) {
    const TomlValue table = given.checkedAgainst(aboutKeys);
    const auto textOf = [&](std::string_view key) {
        const auto value = table[key];
        return value ? value->text() : "";
    };
    return {textOf("title"), textOf("author"), textOf("notes")};
}

}  // namespace

void readSkies(const TomlValue& file, Scene& scene, Loading& loading) {
    const auto sky = file["sky"];
    const auto environment = file["environment"];
    scene.sky = sky ? readSky(*sky, loading) : std::nullopt;
    scene.environment = environment ? readPanorama(*environment, loading) : nullptr;
    if (!scene.environment && scene.sky) scene.environment = scene.sky->panorama;
}

void readAir(const TomlValue& file, Scene& scene) {
    const auto about = file["about"];
    const auto background = file["background"];
    const auto ambient = file["ambient"];
    const auto fog = file["fog"];
    scene.about = about ? readAbout(*about) : About{};
    scene.background = background ? background->color() : Scene::defaultBackground;
    scene.ambient = ambient ? ambient->color() : Scene::defaultAmbient;
    scene.fog.reset();
    if (fog) scene.fog = readFog(*fog, scene.sky ? scene.sky->horizon() : scene.background);
}

Settings readSettings(const TomlValue& file) {
    Settings settings;
    const auto table = file["settings"];
    if (!table) return settings;
    for (const auto& [name, value] : table->entries()) {
        const std::string home = whereKeyBelongs(name);
        if (!isSetting(name) && !home.empty()) value.fail(fmt::format("unknown setting {}{}", inQuotes(name), home));
        try {
            const Setting& setting = findSetting(name);
            switch (setting.type) {
                case Setting::Type::Switch: setting.assign(settings, value.boolean() ? "true" : "false"); break;
                case Setting::Type::Number: setting.assign(settings, fmt::format("{}", value.number())); break;
                case Setting::Type::Choice: setting.assign(settings, value.text()); break;
            }
        } catch (const std::invalid_argument& error) {
            value.fail(error.what());
        }
    }
    return settings;
}

Matrix readMaskBox(const std::optional<TomlValue>& given, const Camera& camera) {
    Vec3 size = Vec3{0.9, 0.9, 0.9} * (camera.focus * std::sin(Radians(camera.fov).value / 2));
    Vec3 rotation;
    Vec3 position = camera.target() - origin;
    if (given) {
        const TomlValue table = given->checkedAgainst(maskBoxKeys);
        if (const auto value = table["size"]) size = value->tripleOrOne();
        if (const auto value = table["rotation"]) rotation = value->triple();
        if (const auto value = table["position"]) position = value->triple();
    }
    return scaling(size) * rotationXYZ(rotation) * translation(position);
}

}  // namespace mirrorlab
