#include "app/window/scene_file_host.hpp"

#include "ui/editing.hpp"

namespace mirrorlab {

void SceneFileHost::openShipped(std::string_view name, const std::function<void()>& then) {
    leaveScene([this, file = shippedScenePath(name), then] {
        if (scene->open(file)) then();
    });
}

void SceneFileHost::open(const fs::path& file) {
    leaveScene([this, file] { scene->open(file); });
}

void SceneFileHost::openNew() {
    leaveScene([this] { scene->openNew(); });
}

void SceneFileHost::openOwn() {
    if (scene->ownFile().empty())
        bench.say("No scene of your own has been open yet; Ctrl+o opens one");
    else
        open(fs::path(scene->ownFile()));
}

void SceneFileHost::switchUpAxis() {
    isSceneFile(toPath(bench.title)) ? scene->switchUpAxis() : leaveScene([this] { scene->switchUpAxis(); });
}

void SceneFileHost::leaveScene(const Action& then) {
    commitDrag(bench);
    if (!bench.hasUnsavedWork()) return then();
    bench.fileChoice.reset();
    bench.question = {fmt::format("{} has changes that are not saved.", printable(bench.title)),
                      {{"Save", [this, then] { saveAndThen(then); }}, {"Don't save", then}, {"Cancel"}}};
}

fs::path SceneFileHost::saveAsNew() {
    const fs::path name = sceneNameFor(toPath(bench.title));
    fs::path file = unusedName(toText(name.stem()), ".toml");
    scene->writeTo(file);
    return file;
}

void SceneFileHost::saveAndThen(const Action& then) {
    commitDrag(bench);
    const Action asNew = [this, then] {
        saveAsNew();
        then();
    };
    const Action inPlace = [this, then] {
        scene->writeTo(fs::path(scene->file()));
        then();
    };
    if (!scene->hasFileToSaveIn()) return asNew();
    if (!scene->hasChangedOnDisk()) return inPlace();
    bench.question = {fmt::format("{} has been changed by another program.", printable(bench.title)),
                      {{"Save mine as a new file", asNew},
                       {"Overwrite it", inPlace},
                       {"Drop mine and load it", [this] { scene->reload(); }},
                       {"Cancel"}}};
}

void SceneFileHost::saveAs(const fs::path& file) {
    commitDrag(bench);
    const fs::path named = isSceneFile(file) ? file : fs::path(file).concat(".toml");
    const Action write = [this, named] { scene->writeTo(named); };
    if (!fs::exists(named)) return write();
    bench.question = {fmt::format("{} is there already.", printable(toText(named.filename()))),
                      {{"Overwrite it", write}, {"Cancel"}},
                      1};
}

}  // namespace mirrorlab
