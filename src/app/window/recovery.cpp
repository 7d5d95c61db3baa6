#include "app/window/recovery.hpp"

#include <algorithm>
#include <random>
#include <system_error>
#include <utility>

#include "app/platform/platform.hpp"
#include "io/limits.hpp"
#include "io/scene/toml_text.hpp"
#include "text/text.hpp"

namespace mirrorlab {

RecoveryCopy::RecoveryCopy(fs::path folder) : folder_(std::move(folder)), lock_(lockFile(folder_ / "lock")) {}

RecoveryCopy RecoveryCopy::makeIn(const fs::path& recoveryFolder) {
    const fs::path folder = recoveryFolder / std::to_string(std::random_device{}());
    fs::create_directories(folder);
    std::error_code ignored;  // not every disk has permissions
    fs::permissions(folder, fs::perms::owner_all, ignored);
    return RecoveryCopy(folder);
}

std::vector<RecoveryCopy> RecoveryCopy::abandonedIn(const fs::path& recoveryFolder) {
    std::vector<RecoveryCopy> copies;
    std::error_code ignored;  // with no folder, there are none
    for (const fs::directory_entry& entry : fs::directory_iterator(recoveryFolder, ignored)) {
        if (!fs::exists(entry.path() / "scene.toml", ignored)) continue;
        RecoveryCopy copy(entry.path());
        if (!copy.lock_) continue;
        try {
            copy.read();
            copies.push_back(std::move(copy));
        } catch (const std::runtime_error&) {
            continue;  // a damaged copy must not stop the program from starting
        }
    }
    const auto isNewer = [](const RecoveryCopy& a, const RecoveryCopy& b) {
        return fs::last_write_time(a.sceneFile()) > fs::last_write_time(b.sceneFile());
    };
    std::sort(copies.begin(), copies.end(), isNewer);
    return copies;
}

void RecoveryCopy::write(const UnsavedWork& work) {
    const fs::path file = work.file.empty() ? fs::path() : fs::absolute(work.file);
    const fs::path home = fs::absolute(work.source.home());
    const bool hasSameStart = work.startedFrom == work_.startedFrom;
    if (hasSameStart && work.source.text() == work_.source.text() && home == work_.source.home()) return;
    writeFile(folder_ / "origin.toml", fmt::format("title = {}\nfile = {}\nhome = {}\n", tomlText(work.title),
                                                   tomlText(toText(file)), tomlText(toText(home))));
    writeFile(sceneFile(), work.source.text());
    // This comes last. If the program dies before it, the file counts as changed, and saving asks.
    if (!hasSameStart) writeFile(startFile(), work.startedFrom);
    work_ = {SceneSource(work.source.text(), home), file, work.title, work.startedFrom};
}

void RecoveryCopy::read() {
    const fs::path originFile = folder_ / "origin.toml";
    const SceneSource keys(readFile(originFile, maxSceneBytes), originFile);
    const auto textOf = [&](const char* key) { return keys.textAt(top() / key).value_or(""); };
    work_.source = SceneSource(readFile(sceneFile(), maxSceneBytes), toPath(textOf("home")));
    work_.file = toPath(textOf("file"));
    work_.title = textOf("title");
    if (fs::exists(startFile())) work_.startedFrom = readFile(startFile(), maxSceneBytes);
}

void RecoveryCopy::discard() {
    std::error_code ignored;
    fs::remove(sceneFile(), ignored);  // while it is still locked, so that no other window offers it
    lock_.reset();
    fs::remove_all(folder_, ignored);
}

}  // namespace mirrorlab
