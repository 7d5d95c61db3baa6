#include "io/scene/scene_file.hpp"

#include <new>

#include "io/archive/zip_candidates.hpp"
#include "io/model/model_scene.hpp"
#include "io/scene/camera_reader.hpp"
#include "io/scene/light_reader.hpp"
#include "io/scene/object_reader.hpp"
#include "io/scene/scene_text.hpp"
#include "io/scene/scenery_reader.hpp"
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

LoadedScene readTables(const toml::table& root, const fs::path& path, Loading& loading) {
    const TomlValue given(root, "the scene", path);
    // The format is checked first. A newer one may have keys that we do not know, and those are not the real problem.
    if (const auto value = given["format"]) checkFormat(*value);
    const TomlValue file = given.checkedAgainst(sceneKeys);

    LoadedScene loaded;
    Scene& scene = loaded.scene;
    readSkies(file, scene, loading);
    readAir(file, scene);
    loaded.settings = readSettings(file);
    scene.lights = readLights(file, loading);

    scene.objects = readObjects(file, defaultShadingUnder(scene.lights, scene.fog), loading);
    findParents(scene.lights, file, scene.objects, loading);
    if (scene.objects.meshCount() == 0 && !loading.toleratesEmptyScene)
        loading.warnings.add(toText(path) + ": the scene has nothing to draw");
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
