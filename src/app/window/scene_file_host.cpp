#include "app/window/scene_file_host.hpp"

#include <algorithm>
#include <system_error>

#include "io/disk.hpp"
#include "io/scene/toml_text.hpp"

namespace mirrorlab {
namespace {

bool isWorkOn(const fs::path& file, const RecoveryCopy& copy) {
    const fs::path& workFile = copy.work().file;
    return !file.empty() && !workFile.empty() && Disk().realPath(workFile) == Disk().realPath(file);
}

}  // namespace

void SceneFileHost::openFirst(Options options, const OpenScene::Listener& listener) {
    try {
        openScene = std::make_unique<OpenScene>(bench, options, listener);
        mentionRecovery();
    } catch (const std::runtime_error& error) {
        std::vector<RecoveryCopy> copies = RecoveryCopy::abandonedIn(recoveryFolder);
        const auto copy = std::find_if(copies.begin(), copies.end(), std::bind_front(isWorkOn, options.file));
        if (copy == copies.end() || options.game != nullptr) throw;
        options.file = shippedScenePath(shippedScenes().front());
        openScene = std::make_unique<OpenScene>(bench, options, listener);
        bench.status.problems[ProblemSource::Loading] = error.what();
        askAbout(std::move(*copy));
    }
}

void SceneFileHost::openShipped(std::string_view name, const std::function<void()>& then) {
    leaveScene([this, file = shippedScenePath(name), then] {
        if (openScene->open(file)) then();
    });
}

void SceneFileHost::open(const fs::path& file) {
    leaveScene([this, file] { openScene->open(file); });
}

void SceneFileHost::openNew(std::string_view starter) {
    leaveScene([this, starter] { openScene->openNew(starter); });
}

void SceneFileHost::openOwn() {
    if (bench.game != nullptr)
        leaveScene([this] { openScene->openGamesLevel(); });
    else if (openScene->ownFile().empty())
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

void SceneFileHost::updateGame() {
    if (bench.game == nullptr) return;
    bench.updateGame();
    openScene->followGame();
    // With unsaved work, the first call asks what to do with it, and the second keeps it in a new file.
    if (bench.game->hasEnded()) quit();
}

void SceneFileHost::leaveScene(const Action& then) {
    const Action leave = [this, then] {
        recordings.setAside(openScene->file());
        then();
    };
    if (!bench.session.hasUnsavedWork()) {
        leave();
        return;
    }
    bench.dialog = Question{fmt::format("{} has changes that are not saved.", printable(bench.status.title)),
                            {{"Save", [this, leave] { saveAndThen(leave); }}, {"Don't save", leave}, {"Cancel"}}};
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

fs::path SceneFileHost::writeRecoveryCopy() {
    SceneSource source = bench.session.sourceAsShown();
    if (const auto& typing = bench.editor.typing) source.set(typing->first, tomlText(typing->second));
    if (!recoveryCopy_) recoveryCopy_ = RecoveryCopy::makeIn(recoveryFolder);
    recoveryCopy_->write({source, openScene->file(), bench.status.title, openScene->bytesOnDisk()});
    return recoveryCopy_->sceneFile();
}

void SceneFileHost::discardRecoveryCopy() {
    if (recoveryCopy_) recoveryCopy_->discard();
    recoveryCopy_.reset();
}

void SceneFileHost::keepRecoveryCopy() {
    using Clock = std::chrono::steady_clock;
    if (!bench.session.hasUnsavedWork() && !bench.editor.typing) {
        discardRecoveryCopy();
        return;
    }
    const Clock::time_point start = Clock::now();
    if (recoveryFolder.empty() || start < nextRecoveryCopy_) return;

    // A failure, or a scene so large that its copy would make a drag stutter, is tried less often.
    constexpr Clock::duration longestWait = std::chrono::seconds(5);
    nextRecoveryCopy_ = start + longestWait;
    writeRecoveryCopy();
    nextRecoveryCopy_ = start + std::min(longestWait, 20 * (Clock::now() - start));
}

void SceneFileHost::askAbout(RecoveryCopy abandoned) {
    const auto copy = std::make_shared<RecoveryCopy>(std::move(abandoned));
    const Action discard = [copy] { copy->discard(); };
    const Action recover = [this, copy, discard] {
        leaveScene([this, copy, discard] {
            openScene->recover(copy->work());
            writeRecoveryCopy();  // first, so that there is always one
            discard();
        });
    };
    bench.dialog =
        Question{fmt::format("mirrorlab ended before your changes to {} were saved.", printable(copy->work().title)),
                 {{"Recover them", recover}, {"Throw them away", discard}, {"Decide later"}}};
}

void SceneFileHost::offerRecovery() {
    std::vector<RecoveryCopy> copies = RecoveryCopy::abandonedIn(recoveryFolder);
    if (copies.empty())
        bench.say("There is no unsaved work to recover");
    else
        askAbout(std::move(copies.front()));
}

void SceneFileHost::mentionRecovery() {
    std::vector<RecoveryCopy> copies = RecoveryCopy::abandonedIn(recoveryFolder);
    for (RecoveryCopy& copy : copies) {
        std::error_code missing;
        const bool userNamedNoFile = openScene->ownFile().empty();
        const bool folderIsThere = fs::exists(fileOnDisk(copy.work().source.home().parent_path()), missing);
        if (isWorkOn(openScene->file(), copy) || (userNamedNoFile && folderIsThere)) {
            askAbout(std::move(copy));
            return;
        }
    }
    if (!copies.empty())
        bench.say(
            fmt::format("Ctrl+r recovers your unsaved changes to {}", printable(copies.front().work().title, 40)));
}

}  // namespace mirrorlab
