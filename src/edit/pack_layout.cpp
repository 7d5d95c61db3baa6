#include "edit/pack_layout.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "io/archive/portable_names.hpp"
#include "io/model/path_list.hpp"
#include "io/scene/toml_text.hpp"

namespace mirrorlab {
namespace {

class PackLayout {
public:
    PackLayout(const Cargo& cargo, const std::set<fs::path>& blanked) : cargo_(cargo), blanked_(blanked) {}

    Pack layOut(const fs::path& sceneName) {
        pack_.scene = paths_.addFile(sceneName);
        paths_.addFile(reportInPack);
        paths_.addFile(recordingInPack);
        pack_.files->put(pack_.scene, addFilesOfScene());

        // Only when all the files are in place can it be known where a model's names lead.
        FileSearch search(pack_.files);
        for (const auto& [model, places] : models_) addPathList(model, places, search);
        return std::move(pack_);
    }

private:
    /// For a model and each of the files that it names: the place in the pack, by the place on the disk.
    using Places = std::map<fs::path, fs::path>;

    /// Returns the scene's text, with the paths that it needs in the pack.
    std::string addFilesOfScene() {
        std::vector<std::pair<Address, std::string>> paths;
        std::vector<Address> notDrawn;
        for (const auto& [named, use] : cargo_.named()) {
            const fs::path file = disk_.placeOf(named.file);
            if (use == Cargo::Use::Drawn) {
                const fs::path place = named.isModel ? addModel(file) : add(file, file.parent_path());
                if (cargo_.source().textAt(named.address) != toPortableText(place))
                    paths.emplace_back(named.address, tomlPath(place));
                continue;
            }
            pack_.leftOut.insert(disk_.realPath(file));
            if (use == Cargo::Use::NotDrawn)
                notDrawn.push_back(named.address);
            else  // Under its own name, it might be taken for another file, such as a shipped one.
                paths.emplace_back(named.address, tomlText(portableName(toText(file.filename())) + " (left out)"));
        }
        SceneSource packed = cargo_.source();
        packed.replace(paths);
        for (const Address& address : notDrawn) packed.remove(address);
        return packed.text();
    }

    /// A model and its files move as one, from the nearest folder that holds them all. So other programs find them too.
    fs::path addModel(const fs::path& model) {
        if (models_.contains(model)) return models_.at(model).at(model);
        fs::path base = model.parent_path();
        std::vector<fs::path> files{model};
        for (const auto& [name, link] : cargo_.linksOf(model)) {
            if (!link.file) continue;
            if (cargo_.useOf(name.kind, link) != Cargo::Use::Drawn) {
                pack_.leftOut.insert(disk_.realPath(*link.file));
                continue;
            }
            const fs::path file = disk_.placeOf(*link.file);
            files.push_back(file);
            const bool isByAbsolutePath = link.file->is_absolute() && *link.file == toPath(name.typed);
            const bool movesAlong = !isBlanked(file) && !isByAbsolutePath;
            while (movesAlong && !isWithin(file, base) && base.has_relative_path()) base = base.parent_path();
        }
        Places& places = models_[model];
        for (const fs::path& file : files) places[file] = add(file, isWithin(file, base) ? base : file.parent_path());
        return places.at(model);
    }

    bool isBlanked(const fs::path& file) const { return blanked_.contains(disk_.realPath(file)); }

    /// Adds a file under `base`, which is one of the folders that it lies in. Returns its place.
    fs::path add(const fs::path& file, const fs::path& base) {
        const bool isBlank = isBlanked(file);
        const fs::path wanted = isBlank ? fs::path("elsewhere/zeros.bin")
                                        : (folderFor(base) / file.lexically_relative(base)).lexically_normal();
        fs::path& place = placeOf_[{file, wanted}];
        if (!place.empty()) return place;

        place = paths_.addFile(wanted);
        std::string bytes = cargo_.bytesOf(file);
        if (isBlank) std::fill(bytes.begin(), bytes.end(), '\0');
        pack_.files->put(place, std::move(bytes));

        const fs::path real = disk_.realPath(file);
        if (isBlank)
            pack_.leftOut.insert(real);
        else if (!isWithin(real, cargo_.home()))
            pack_.fromOutside.insert(real);
        else if (cargo_.isDoubtful(real))
            pack_.doubtful.insert(real);
        return place;
    }

    fs::path folderFor(const fs::path& folder) {
        if (isWithin(folder, cargo_.home())) return folder.lexically_relative(cargo_.home());
        fs::path& place = foldersElsewhere_[folder];
        while (place.empty()) {
            ++lastNumber_;
            const fs::path candidate = fs::path("elsewhere") / std::to_string(lastNumber_);
            if (!disk_.isFolder(cargo_.home() / candidate)) place = candidate / folder.filename();
        }
        return place;
    }

    /// Lists the names that would not lead where they did, if there are any.
    void addPathList(const fs::path& model, const Places& places, FileSearch& search) {
        const fs::path& packedModel = places.at(model);
        const fs::path modelFolder = packedModel.parent_path();
        PathList list;
        for (const auto& [name, link] : cargo_.linksOf(model)) {
            const auto namer = places.find(disk_.placeOf(name.namer));
            if (namer == places.end()) continue;  // a material file that was left out
            const fs::path folder = namer->second.parent_path();
            const ModelLink::Name key = pathListKey({name.kind, namer->second, name.typed}, packedModel);

            const Cargo::Use use = cargo_.useOf(name.kind, link);
            if (use == Cargo::Use::NotDrawn) {
                list[key].notDrawn = link.texture.alpha;
            } else if (use == Cargo::Use::Drawn && link.file) {
                const fs::path& place = places.at(disk_.placeOf(*link.file));
                if (!leadsTo(place, name.typed, folder, search))
                    list[key].file = toPortableText(place.lexically_relative(modelFolder));
            } else if (search.locate(name.typed, folder) || search.locate(name.typed, modelFolder) ||
                       !search.guess(name.typed, folder).empty()) {
                list[key] = {};  // another file must not take the place of a missing one
            }
        }
        if (!list.empty()) pack_.files->put(pathListOf(packedModel), textOfPathList(list));
    }

    /// Whether it does so wherever the pack is unpacked, and whatever lies around it there.
    static bool leadsTo(const fs::path& place, std::string typed, const fs::path& folder, FileSearch& search) {
        const std::optional<fs::path> found = search.locate(typed, folder);
        if (!found || search.source().realPath(*found) != place) return false;
        std::replace(typed.begin(), typed.end(), '\\', '/');
        const fs::path way = (folder / toPath(typed)).lexically_normal();
        return !way.has_root_path() && *way.begin() != ".." && typed.find(':') == std::string::npos;
    }

    const Cargo& cargo_;
    const std::set<fs::path>& blanked_;
    const FileSource& disk_ = *theDisk();
    Pack pack_;
    PortablePaths paths_;
    std::map<std::pair<fs::path, fs::path>, fs::path> placeOf_;  // by a file, and the place that it wanted
    std::map<fs::path, Places> models_;
    std::map<fs::path, fs::path> foldersElsewhere_;
    std::size_t lastNumber_ = 0;
};

}  // namespace

Pack layOutPack(const Cargo& cargo, const fs::path& sceneName, const std::set<fs::path>& blanked) {
    return PackLayout(cargo, blanked).layOut(sceneName);
}

}  // namespace mirrorlab
