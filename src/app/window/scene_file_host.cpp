#include "app/window/scene_file_host.hpp"

namespace mirrorlab {

void SceneFileHost::openShipped(std::string_view name, const std::function<void()>& then) {
    leaveScene([this, file = shippedScenePath(name), then] {
        if (openScene->open(file)) then();
    });
}

void SceneFileHost::open(const fs::path& file) {
    leaveScene([this, file] { openScene->open(file); });
}

void SceneFileHost::openNew() {
    leaveScene([this] { openScene->openNew(); });
}

void SceneFileHost::openOwn() {
    if (openScene->ownFile().empty())
        bench.say("No scene of your own has been open yet; Ctrl+o opens one");
    else
        open(fs::path(openScene->ownFile()));
}

void SceneFileHost::switchUpAxis() {
    if (isSceneFile(toPath(bench.status.title)))
        openScene->switchUpAxis();  // which only gives advice, so no work is lost
    else
        leaveScene([this] { openScene->switchUpAxis(); });
}

void SceneFileHost::leaveScene(const Action& then) {
    if (!bench.session.hasUnsavedWork()) {
        then();
        return;
    }
    bench.dialog = Question{fmt::format("{} has changes that are not saved.", printable(bench.status.title)),
                            {{"Save", [this, then] { saveAndThen(then); }}, {"Don't save", then}, {"Cancel"}}};
}

fs::path SceneFileHost::saveAsNew() {
    const fs::path name = sceneNameFor(toPath(bench.status.title));
    fs::path file = unusedName(toText(name.stem()), ".toml");
    openScene->writeTo(file);
    return file;
}

void SceneFileHost::save() {
    saveAndThen([] {});
}

void SceneFileHost::saveAndThen(const Action& then) {
    const Action asNew = [this, then] {
        saveAsNew();
        then();
    };
    const Action inPlace = [this, then] {
        openScene->writeTo(fs::path(openScene->file()));
        then();
    };
    if (!openScene->hasFileToSaveIn())
        asNew();
    else if (!openScene->hasChangedOnDisk())
        inPlace();
    else
        bench.dialog = Question{fmt::format("{} has been changed by another program.", printable(bench.status.title)),
                                {{"Save mine as a new file", asNew},
                                 {"Overwrite it", inPlace},
                                 {"Drop mine and load it", [this] { openScene->reload(); }},
                                 {"Cancel"}}};
}

void SceneFileHost::saveAs(const fs::path& file) {
    const fs::path named = isSceneFile(file) ? file : fs::path(file).concat(".toml");
    const Action write = [this, named] { openScene->writeTo(named); };
    if (!fs::exists(named)) {
        write();
        return;
    }
    bench.dialog = Question{.text = fmt::format("{} is there already.", printable(toText(named.filename()))),
                            .answers = {{"Overwrite it", write}, {"Cancel"}},
                            .chosen = 1};
}

}  // namespace mirrorlab
