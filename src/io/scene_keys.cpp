#include "io/scene_keys.hpp"

#include <algorithm>
#include <span>

#include "scene/settings.hpp"

namespace mirrorlab {

bool isSetting(std::string_view key) {
    const std::span<const Setting> settings = allSettings();
    return std::any_of(settings.begin(), settings.end(), [&](const Setting& setting) { return setting.name == key; });
}

std::string whereKeyBelongs(std::string_view key) {
    std::string places;
    const auto add = [&](bool belongs, std::string_view place) {
        if (belongs) places.append(places.empty() ? "; it belongs " : ", or ").append(place);
    };
    const auto isIn = [&](std::span<const std::string_view> keys) {
        return std::find(keys.begin(), keys.end(), key) != keys.end();
    };
    add(isIn(materialKeys), "in a material, as in material = { " + std::string(key) + " = ... }");
    add(isIn(objectKeys), "under [[object]]");
    add(isIn(sceneKeys), "at the top of the file, above the first [table]");
    add(isIn(cameraKeys), "under [camera]");
    add(isIn(lightKeys), "under [[light]]");
    add(isIn(skyKeys), "under [sky]");
    add(isIn(fogKeys), "under [fog]");
    add(isSetting(key), "under [settings]");
    return places;
}

}  // namespace mirrorlab
