#include "edit/key_edits.hpp"

#include <array>

#include "io/scene/light_reader.hpp"
#include "io/scene/toml_text.hpp"

namespace mirrorlab {
namespace {

void fitToShape(SceneSource& source, const Address& object) {
    const std::string shape = source.textAt(object / "shape").value_or("");
    for (const Key& key : objectKeys)
        if (!key.suits(shape)) source.remove(object / key.name);
    for (const char* key : {"upright", "materials", "parts", "clip", "in_place"}) source.remove(object / key);

    const std::vector<double> size = source.numbersAt(object / "size");
    if (shape == "box" && size.size() == 2)
        source.setTriple(object / "size", {size[0], std::min(size[0], size[1]), size[1]});
    if (shape == "rectangle" && size.size() == 3) source.setNumbers(object / "size", std::array{size[0], size[2]});
    if (shape == "polygon" && !source.has(object / "points"))
        source.set(object / "points", "[[-0.5, 0.4], [0.5, 0.4], [0, -0.5]]");
}

/// The value that the text gives a setting, in the words of `Setting::values`.
std::string settingIn(const SceneSource& source, const Setting& setting) {
    const Address key = top() / "settings" / setting.name;
    if (!source.has(key)) return setting.valueIn(Settings{});
    return source.textAt(key).value_or(source.sourceAt(key));
}

}  // namespace

void setKey(SceneSource& source, const Address& table, std::string_view key, const std::string& value) {
    using Rivals = std::pair<std::string_view, std::string_view>;  // keys that cannot stand together
    constexpr auto rivals = std::to_array<Rivals>({{"texture", "checker"},
                                                   {"one_sided", "double_sided"},
                                                   {"normal_map", "chrome"},
                                                   {"normal_map", "unlit"},
                                                   {"image", "zenith"},
                                                   {"image", "horizon"},
                                                   {"image", "ground"},
                                                   {"shape", "model"}});
    source.set(table / key, value);
    for (const auto& [one, other] : rivals)
        if ((key == one || key == other) && value != "false" && value != "0")
            source.remove(table / (key == one ? other : one));
    if (key == "shape" || key == "model") fitToShape(source, table);
}

Address materialOf(const SceneSource& source, const Address& object) {
    const auto name = source.textAt(object / "material");
    return name ? top() / "material" / *name : object / "material";
}

void copyNamedMaterial(SceneSource& source, const Address& object) {
    if (source.textAt(object / "material"))
        source.set(object / "material", source.sourceAt(materialOf(source, object)));
}

void writeDefaultLight(SceneSource& source) {
    if (source.countAt(top() / "light") > 0) return;
    source.append("light", {{{"direction", tomlTriple(findKey(lightKeys, "direction")->standard)},
                             {"color", tomlColor(defaultLightColor)}}});
}

Address addressOfCamera(const SceneSource& source, std::size_t index) {
    const Address cameras = top() / "camera";
    return source.countAt(cameras) > 0 ? cameras / index : cameras;
}

void writeSettings(SceneSource& source, const Settings& settings) {
    for (const Setting& setting : allSettings()) {
        const std::string& value = setting.valueIn(settings);
        if (value == settingIn(source, setting)) continue;
        source.set(top() / "settings" / setting.name, setting.type == Setting::Type::Choice ? tomlText(value) : value);
    }
}

}  // namespace mirrorlab
