#include "edit/pack/pack_layout.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "edit/pack/drawn_content.hpp"
#include "edit/pack/folder_mask.hpp"
#include "io/archive/portable_names.hpp"
#include "io/disk.hpp"
#include "io/limits.hpp"
#include "io/model/path_list.hpp"
#include "io/scene/toml_text.hpp"

namespace mirrorlab {
namespace {

/// Whether a name that stands in `folder` of the pack is an absolute path, or climbs out of the pack.
bool leadsOutOfPack(std::string typed, const fs::path& folder) {
    std::replace(typed.begin(), typed.end(), '\\', '/');
    const fs::path way = (folder / toPath(typed)).lexically_normal();
    const bool climbsOut = !way.empty() && *way.begin() == "..";
    return way.has_root_path() || climbsOut || typed.find(':') != std::string::npos;
}

class PackLayout {
public:
    Pack layOut(const PackedFiles& files, const fs::path& sceneName) {
        pack_.scene = paths_.addFile(sceneName);
        paths_.addFile(reportInPack);
        paths_.addFile(recordingInPack);
        files_ = &files;
        pack_.files->put(pack_.scene, addFilesOfScene(""));
        return finish();
    }

    Pack layOutProject(const FileContents& others, std::span<const PlacedScene> scenes) {
        hasShippedFiles_ = true;
        for (const auto& [place, bytes] : others) {
            placeOf_[place] = paths_.addFile(place);
            pack_.files->put(placeOf_[place], bytes);
        }
        for (const PlacedScene& scene : scenes) {
            files_ = scene.files.get();
            std::string text = addFilesOfScene(scene.place.parent_path());
            if (!scene.place.empty()) pack_.files->put(scene.place, std::move(text));
        }
        return finish();
    }

private:
    Pack finish() {
        maskFolders();

        // Only when all the files are in place can it be known where a model's names lead.
        FileSearch search(pack_.files);
        for (const auto& [model, places] : models_) addPathList(model, places, search);
        return std::move(pack_);
    }

    using Use = PackedFiles::Use;
    /// For a model and each of the files that it names: the place in the pack, by the place on the disk.
    using Places = std::map<fs::path, fs::path>;

    /// Returns the scene's text, with the paths that it needs in that folder of the pack.
    std::string addFilesOfScene(const fs::path& folder) {
        std::vector<std::pair<Address, std::string>> paths;
        std::vector<Address> notDrawn;
        for (const auto& [named, use] : files_->named()) {
            const std::string typed = files_->source().textAt(named.address).value_or("");
            if (hasShippedFiles_ && named.file && named.file->how == Found::AmongShipped) continue;
            if (use == Use::Drawn && named.file) {
                const fs::path file = disk_.placeOf(named.file->path);
                const fs::path place = named.isModel ? addModel(file) : add(file, file.parent_path());
                const fs::path way = place.lexically_relative(folder);
                if (typed != toPortableText(way)) paths.emplace_back(named.address, tomlPath(way));
                continue;
            }
            if (named.file) pack_.namedButNotDrawn.insert(disk_.realPath(named.file->path));
            // Under its own name, it might be taken for another file, such as a shipped one.
            const std::string name = portableName(typed.substr(typed.find_last_of("/\\") + 1));
            if (use == Use::NotDrawn)
                notDrawn.push_back(named.address);
            else if (!typed.ends_with(leftOutMark) || name != typed)
                paths.emplace_back(named.address, tomlText(name + leftOutMark));
        }
        SceneSource packed = files_->source();
        packed.replace(paths);
        for (const Address& address : notDrawn) packed.remove(address);
        return packed.text();
    }

    /// The files under a model's folder move along with it, so that other programs find them too.
    fs::path addModel(const fs::path& model) {
        if (models_.contains(model)) return models_.at(model).at(model);
        const fs::path folder = model.parent_path();
        Places& places = models_[model];
        readerOf_[model] = files_;
        places[model] = add(model, folder);
        for (const auto& [name, link] : files_->linksOf(model)) {
            if (!link.file) continue;
            const fs::path file = disk_.placeOf(link.file->path);
            if (files_->useOf(name.kind, link) == Use::Drawn)
                places[file] = add(file, isWithin(file, folder) ? folder : file.parent_path());
            else
                pack_.namedButNotDrawn.insert(disk_.realPath(file));
        }
        return places.at(model);
    }

    /// Adds a file under `base`, which is one of the folders that it lies in. Returns its place.
    fs::path add(const fs::path& file, const fs::path& base) {
        const bool isUnderSceneFolder = isWithin(file, files_->sceneFolder());
        const fs::path wanted = isUnderSceneFolder ? file.lexically_relative(files_->sceneFolder())
                                                   : folderElsewhereFor(base) / file.lexically_relative(base);
        fs::path& place = placeOf_[wanted];
        if (!place.empty()) return place;
        place = paths_.addFile(wanted);
        pack_.files->put(place, disk_.read(file, maxModelBytes));
        return place;
    }

    /// It gets a number, because its name may be private.
    fs::path folderElsewhereFor(const fs::path& folder) {
        fs::path& place = foldersElsewhere_[folder];
        while (place.empty()) {
            ++lastNumber_;
            const fs::path candidate = fs::path("elsewhere") / std::to_string(lastNumber_);
            if (!disk_.isFolder(files_->sceneFolder() / candidate)) place = candidate;
        }
        return place;
    }

    /// In the models and their material files, hides the folders that are not the pack's own.
    void maskFolders() {
        std::map<fs::path, std::set<std::string>> pathsToMask;  // by the packed file in which they stand
        for (const auto& [model, places] : models_) {
            const bool isElsewhere = !isWithin(model, files_->sceneFolder());
            for (const auto& [name, link] : readerOf_.at(model)->linksOf(model)) {
                const auto namer = places.find(disk_.placeOf(name.namer));
                if (namer == places.end()) continue;  // a material file that was left out
                // Nothing above the folder of a file from elsewhere is in the pack.
                const fs::path folder = isElsewhere ? fs::path() : namer->second.parent_path();
                if (leadsOutOfPack(name.typed, folder)) pathsToMask[namer->second].insert(name.typed);
            }
        }
        for (const auto& [place, paths] : pathsToMask) {
            std::string bytes = pack_.files->contents().at(place);
            masks_.try_emplace(place, paths, bytes);
            pack_.files->put(place, std::move(bytes));
        }
    }

    /// Lists the names that would not lead where they did, if there are any.
    void addPathList(const fs::path& model, const Places& places, FileSearch& search) {
        const fs::path& packedModel = places.at(model);
        const fs::path modelFolder = packedModel.parent_path();
        PathList list;
        for (const auto& [name, link] : readerOf_.at(model)->linksOf(model)) {
            const auto namer = places.find(disk_.placeOf(name.namer));
            if (namer == places.end()) continue;  // a material file that was left out
            const fs::path folder = namer->second.parent_path();
            const auto mask = masks_.find(namer->second);
            const std::string typed = mask == masks_.end() ? name.typed : mask->second.masked(name.typed);
            const ModelLink::Name key = pathListKey({name.kind, namer->second, typed}, packedModel);

            const Use use = readerOf_.at(model)->useOf(name.kind, link);
            if (use == Use::NotDrawn) {
                list[key].notDrawn = link.texture.alpha;
            } else if (use == Use::Drawn && link.file) {
                const fs::path& place = places.at(disk_.placeOf(link.file->path));
                if (!leadsTo(place, typed, folder, search))
                    list[key].file = toPortableText(place.lexically_relative(modelFolder));
            } else if (search.locate(typed, folder) || search.locate(typed, modelFolder) ||
                       !search.guess(typed, folder).empty()) {
                list[key] = {};  // another file must not take the place of a missing one
            }
        }
        if (!list.empty()) pack_.files->put(pathListOf(packedModel), textOfPathList(list));
    }

    /// Whether it does so wherever the pack is unpacked, and whatever lies around it there.
    static bool leadsTo(const fs::path& place, const std::string& typed, const fs::path& folder, FileSearch& search) {
        const std::optional<FoundFile> found = search.locate(typed, folder);
        const bool isFoundThere =
            found && found->how == Found::AsNamed && search.source().realPath(found->path) == place;
        return isFoundThere && !leadsOutOfPack(typed, folder);
    }

    static constexpr const char* leftOutMark = " (left out)";

    const PackedFiles* files_ = nullptr;               // of the scene that is being added
    std::map<fs::path, const PackedFiles*> readerOf_;  // for each model, a scene that has read it
    bool hasShippedFiles_ = false;
    Disk disk_;
    Pack pack_;
    PortablePaths paths_;
    std::map<fs::path, fs::path> placeOf_;  // by the place that was wanted
    std::map<fs::path, Places> models_;
    std::map<fs::path, FolderMask> masks_;  // by the place of the file
    std::map<fs::path, fs::path> foldersElsewhere_;
    std::size_t lastNumber_ = 0;
};

}  // namespace

Pack layOutPack(const PackedFiles& files, const fs::path& sceneName) { return PackLayout().layOut(files, sceneName); }

Pack layOutProject(const FileContents& others, std::span<const PlacedScene> scenes) {
    return PackLayout().layOutProject(others, scenes);
}

Scene readBack(const Pack& pack, const fs::path& scene, const Scene& original) {
    Loading loading;
    loading.files.search = FileSearch(pack.files);
    loading.files.shippedFolder = pack.shippedFolder;
    Scene packed = readScene(pack.files->read(scene, maxSceneBytes), scene, loading).scene;
    if (!haveSameContent(packed, original)) throw std::runtime_error("its models or textures differ from the scene's");
    return packed;
}

}  // namespace mirrorlab
