#include "io/model/assimp_3mf.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <pugixml.hpp>
#include <set>
#include <sstream>
#include <string_view>
#include <utility>
#include <vector>

#include "io/archive/zip_file.hpp"

namespace mirrorlab {
namespace {

/// A resource's number.
using Id3mf = std::int64_t;

fs::path placeInPackage(std::string_view path) { return toPath(std::string(path)).relative_path().lexically_normal(); }

fs::path mainFileOf(std::string_view relationships) {
    pugi::xml_document xml;
    xml.load_buffer(relationships.data(), relationships.size());
    for (const pugi::xml_node relationship : xml.document_element())
        if (std::string_view(relationship.attribute("Type").value()).ends_with("/3dmodel"))
            return placeInPackage(relationship.attribute("Target").value());
    return {};
}

/// Assimp passes over an element whose name it does not know.
void hideFromAssimp(pugi::xml_node element) { element.set_name("hidden"); }

/// Joins the resources of several XML files. Each file numbers its own, so those of the other files get new numbers.
class Joiner3mf {
public:
    Joiner3mf(const FileContents& files, fs::path main, const ModelSource& source)
        : files_(files), main_(std::move(main)), source_(source) {}

    std::string join() {
        const pugi::xml_document main = parse(main_);
        pugi::xml_node resources = main.document_element().child("resources");
        for (const pugi::xml_node resource : resources)
            lastId_ = std::max<Id3mf>(lastId_, resource.attribute("id").as_int());
        for (const pugi::xml_node resource : resources) mendResource(resource, main_);

        std::vector<Id3mf> built;
        for (const pugi::xml_node item : main.document_element().child("build").children("item"))
            built.push_back(objectPlacedBy(item, main_));

        // A resource must come before those that use it.
        const pugi::xml_node firstOwn = resources.prepend_child("hidden");
        for (const fs::path& file : std::exchange(otherFiles_, {})) {
            const pugi::xml_document other = parse(file);
            for (const pugi::xml_node resource : other.document_element().child("resources")) {
                mendResource(resource, file);
                resources.insert_copy_before(resource, firstOwn);
            }
        }

        for (const Id3mf object : built) checkContents(object, 1);
        std::ostringstream text;
        main.save(text, "", pugi::format_raw);
        return text.str();
    }

private:
    pugi::xml_document parse(const fs::path& file) const {
        const std::string part = "its part " + inQuotes(toPortableText(file));
        const auto found = files_.find(file);
        if (found == files_.end()) source_.fail(part + " is missing");
        pugi::xml_document xml;
        const pugi::xml_parse_result result = xml.load_buffer(found->second.data(), found->second.size());
        if (!result) source_.fail(fmt::format("{} is damaged: {}", part, result.description()));
        return xml;
    }

    void mendResource(pugi::xml_node resource, const fs::path& file) {
        const std::string name = resource.name();
        if (name.ends_with(":colorgroup")) source_.warn("its colour groups are left out");
        if (name.ends_with(":texture2d")) source_.warn("its textures are left out");
        if (name.find(":tex") != std::string::npos) hideFromAssimp(resource);

        const Id3mf id = renumber(resource.attribute("id"), file);
        if (name == "basematerials")
            materialCounts_.try_emplace(
                id, std::distance(resource.children("base").begin(), resource.children("base").end()));
        mendMaterial(resource, "pindex", file);
        for (const pugi::xml_node component : resource.child("components").children("component"))
            components_[id].push_back(objectPlacedBy(component, file));
        for (const pugi::xml_node part : resource.child("mesh"))
            if (std::string_view(part.name()).ends_with(":beamlattice")) source_.warn("its beam lattices are left out");

        // Bambu Studio's modifiers, negative parts and support blockers have this type. They are not to be built.
        const bool isBuilt = std::string_view(resource.attribute("type").value()) != "other";
        for (const pugi::xml_node triangle : resource.child("mesh").child("triangles")) {
            mendMaterial(triangle, "p1", file);
            if (!isBuilt) hideFromAssimp(triangle);
        }
    }

    /// The attribute `pid` names a list of materials, and another one gives a place in that list.
    void mendMaterial(pugi::xml_node element, const char* placeAttribute, const fs::path& file) {
        const auto list = materialCounts_.find(renumber(element.attribute("pid"), file));
        if (list == materialCounts_.end() || element.attribute(placeAttribute).empty()) return;
        const int place = element.attribute(placeAttribute).as_int();
        if (place < 0 || place >= list->second) source_.fail("it names a material that does not exist");
    }

    /// For an item or a component. Its attribute p:path may say that the object is in another file.
    Id3mf objectPlacedBy(pugi::xml_node element, fs::path file) {
        for (const pugi::xml_attribute attribute : element.attributes()) {
            const std::string_view path = attribute.value();
            if (std::string_view(attribute.name()).ends_with(":path") && !path.empty()) file = placeInPackage(path);
        }
        if (pugi::xml_attribute transform = element.attribute("transform")) {
            std::istringstream words(transform.value());
            if (std::distance(std::istream_iterator<std::string>(words), {}) != 12)
                source_.fail("a transform must have 12 numbers");
        }
        if (file != main_) otherFiles_.insert(file);
        return renumber(element.attribute("objectid"), file);
    }

    /// Returns the number that it has in the joined file.
    Id3mf renumber(pugi::xml_attribute id, const fs::path& file) {
        if (id.empty() || file == main_) return id.as_int();
        const auto [entry, isNew] = newIds_.try_emplace({file, id.as_int()}, lastId_ + 1);
        if (isNew) ++lastId_;
        id.set_value(std::to_string(entry->second).c_str());
        return entry->second;
    }

    void checkContents(Id3mf object, std::size_t depth) {
        if (depth > maxDepth) throw tooDeep(source_.path);
        ++objectsPlaced_;
        if (objectsPlaced_ > maxObjects)
            source_.fail(fmt::format("it places more than the limit of {} objects", withCommas(maxObjects)));
        for (const Id3mf component : components_[object]) checkContents(component, depth + 1);
    }

    const FileContents& files_;
    fs::path main_;
    const ModelSource& source_;

    std::set<fs::path> otherFiles_;
    std::map<std::pair<fs::path, Id3mf>, Id3mf> newIds_;
    Id3mf lastId_ = 0;

    std::map<Id3mf, std::vector<Id3mf>> components_;  // of each object
    std::map<Id3mf, std::ptrdiff_t> materialCounts_;  // of each list of them
    std::size_t objectsPlaced_ = 0;
};

}  // namespace

std::string mended3mf(std::string zip, const ModelSource& source) {
    const FileContents files = decodeZip(zip, source.path, maxModelBytes);
    const auto relationships = files.find("_rels/.rels");
    if (relationships == files.end()) return zip;
    const fs::path main = mainFileOf(relationships->second);
    if (main.empty()) source.fail("it does not say which of its parts is the model");

    // Assimp ends the program if it cannot find the model, so it gets a list of parts that is certain to be right.
    const std::string list = R"(<Relationships><Relationship Id="only" Target="/3D/3dmodel.model" )"
                             R"(Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>)";
    const FileContents kept{{"_rels/.rels", list}, {"3D/3dmodel.model", Joiner3mf(files, main, source).join()}};
    return encodeZip(kept, source.path, Compression::None);
}

}  // namespace mirrorlab
