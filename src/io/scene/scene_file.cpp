#include "io/scene/scene_file.hpp"

#include <new>

#include "io/archive/zip_candidates.hpp"
#include "io/model/model_scene.hpp"
#include "io/scene/camera_reader.hpp"
#include "io/scene/light_reader.hpp"
#include "io/scene/object_reader.hpp"
#include "io/scene/scene_text.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

void checkFormat(const TomlValue& format) {
    if (!format.node().is_integer() || format.number() < 1) format.failAs("a whole number, from 1");
    if (format.number() > sceneFormat)
        format.fail(
            fmt::format("the scene is in format {}, which is newer than this mirrorlab's format {}; update mirrorlab",
                        format.number(), sceneFormat));
}

Settings readSettings(const TomlValue& table) {
    Settings settings;
    for (const auto& [name, value] : table.entries()) {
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

/// By default the box stands where the camera looks, and fills about half the picture's height.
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

About readAbout(const TomlValue& given) {
    const TomlValue table = given.checkedAgainst(aboutKeys);
    const auto textOf = [&](std::string_view key) {
        const auto value = table[key];
        return value ? value->text() : "";
    };
    return {textOf("title"), textOf("author"), textOf("notes")};
}

LoadedScene readTables(const toml::table& root, const fs::path& path, Loading& loading) {
    const TomlValue given(root, "the scene", path);
    // The format is checked first. A newer one may have keys that we do not know, and those are not the real problem.
    if (const auto value = given["format"]) checkFormat(*value);
    const TomlValue file = given.checkedAgainst(sceneKeys);

    LoadedScene loaded;
    Scene& scene = loaded.scene;
    if (const auto value = file["about"]) scene.about = readAbout(*value);
    if (const auto value = file["background"]) scene.background = value->color();
    if (const auto value = file["ambient"]) scene.ambient = value->color();
    if (const auto value = file["sky"]) scene.sky = readSky(*value, loading);
    if (const auto value = file["fog"])
        scene.fog = readFog(*value, scene.sky ? scene.sky->horizon() : scene.background);
    if (const auto value = file["environment"]) scene.environment = readPanorama(*value, loading);
    if (!scene.environment && scene.sky) scene.environment = scene.sky->panorama;
    if (const auto value = file["settings"]) loaded.settings = readSettings(*value);
    scene.lights = readLights(file, loading);

    scene.objects = readObjects(file, defaultShadingUnder(scene.lights, scene.fog), loading);
    findParents(scene.lights, file, scene.objects, loading);
    if (scene.objects.meshCount() == 0) loading.warnings.add(toText(path) + ": the scene has nothing to draw");
    scene.cameras = readCameras(file, scene.objects, loading);
    scene.chooseCamera(0);
    scene.maskBoxToWorld = readMaskBox(file["mask_box"], scene.camera);
    return loaded;
}

}  // namespace

bool isSceneFile(const fs::path& path) {
    const std::string name = lowerCase(toText(path.filename()));
    return name.ends_with(".toml") || name.ends_with(".toml.txt");  // as Notepad saves it
}

fs::path sceneNameFor(const fs::path& path) {
    return isSceneFile(path.stem()) ? path.stem() : path.stem().concat(".toml");
}

LoadedScene readScene(std::string text, const fs::path& path, Loading& loading) {
    // The editor reads again with the same `loading`.
    loading.files.search.forgetFolders();
    loading.warnings.clear();
    loading.standIns.clear();
    LoadedScene loaded = readTables(parseSceneText(text, path), path, loading);
    loaded.scene.prepare();
    loaded.text = std::move(text);
    loaded.home = path;
    return loaded;
}

LoadedScene loadScene(const fs::path& path, Loading& loading, const ModelAlone& alone) {
    try {
        loading.files.noteUsed(path);
        const fs::path file = fileMeantBy(path, Wanted::SceneOrModel, loading.files.source());
        if (isSceneFile(file)) return readScene(readSceneText(file, loading.files.source()), file, loading);
        LoadedScene loaded = sceneAroundModel(file, loading, alone);
        loaded.home = file;
        loaded.scene.maskBoxToWorld = readMaskBox(std::nullopt, loaded.scene.camera);
        loaded.scene.prepare();
        return loaded;
    } catch (const std::bad_alloc&) {
        throw std::runtime_error(toText(path) + ": there is not enough memory to load it");
    }
}

}  // namespace mirrorlab
