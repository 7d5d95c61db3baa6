#include "io/scene/object_reader.hpp"

#include <set>
#include <unordered_map>

#include "io/limits.hpp"
#include "io/scene/body_reader.hpp"
#include "io/scene/references.hpp"
#include "io/scene/repeats.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// An object that has no name is called after this: "box", "knight" for knight.obj, or "group".
std::string kindOfObject(const TomlValue& table) {
    if (const auto shape = table["shape"]) return shape->text();
    if (const auto model = table["model"]) return toText(toPath(model->text()).stem());
    return "group";
}

/// The names of the objects that carry something on a `joint`. A copy's name counts for its original too.
std::set<std::string> parentsWithJointsIn(const TomlValue& file) {
    std::set<std::string> names;
    for (const char* list : {"object", "light", "camera"})
        for (const TomlValue& table : tablesOf(file, list)) {
            const auto parent = table["parent"];
            if (!parent || !table["joint"]) continue;
            const std::string name = parent->text();
            names.insert({name, name.substr(0, name.find(" #"))});
        }
    return names;
}

class ObjectReader {
public:
    ObjectReader(const TomlValue& file, Shading shading, Loading& loading)
        : bodies_(file, shading, loading),
          loading_(loading),
          tables_(tablesOf(file, "object")),
          parentsWithJoints_(parentsWithJointsIn(file)) {
        if (tables_.size() > maxObjects)
            tables_[maxObjects].fail(fmt::format("the scene has {} objects, and the limit is {}",
                                                 withCommas(tables_.size()), withCommas(maxObjects)));
    }

    Hierarchy read() {
        objects_.resize(tables_.size());
        const auto count = static_cast<ObjectId>(tables_.size());
        // A parent may stand later in the file than its child, so all names are read first.
        for (ObjectId id = 0; id < count; ++id) readName(id);
        for (ObjectId id = 0; id < count; ++id) readParent(id);
        checkAncestry();

        // The copies are counted before any is made: too many would fill the memory.
        for (ObjectId id = 0; id < count; ++id)
            if (const auto repeat = readRepeat(tables_[id], id, loading_)) repeats_.push_back(*repeat);
        checkCopies(maxObjects);
        for (ObjectId id = 0; id < count; ++id) readBody(id);
        for (ObjectId id = 0; id < count; ++id) readJoint(id);
        checkCopies(maxObjectsWithModelParts);
        appendCopies(objects_, repeats_);
        checkSkins();

        Hierarchy hierarchy(std::move(objects_));
        for (ObjectId id = 0; id < count; ++id) checkScale(hierarchy, id);
        return hierarchy;
    }

private:
    struct IdRange {
        ObjectId first;
        ObjectId end;
    };

    void readName(ObjectId id) {
        tables_[id] = tables_[id].checkedAgainst(objectKeys);
        const auto name = tables_[id]["name"];
        if (!name) {
            objects_[id].name = fmt::format("{} {}", kindOfObject(tables_[id]), id + 1);
            return;
        }
        objects_[id].name = name->text();
        const auto [first, isNew] = idOfName_.emplace(objects_[id].name, id);
        if (!isNew)
            name->fail(fmt::format("duplicate name {}: the object at {} already has it", inQuotes(objects_[id].name),
                                   tables_[first->second].where()));
    }

    void readParent(ObjectId id) {
        const auto parent = tables_[id]["parent"];
        if (!parent) return;
        const auto found = idOfName_.find(parent->text());
        if (found == idOfName_.end())
            parent->fail(fmt::format("unknown parent {}: no object has that name{}", inQuotes(parent->text()),
                                     nearestKey(parent->text(), idOfName_)));
        objects_[id].parent = found->second;
    }

    /// Refuses a cycle of parents, and a hierarchy that is too deep. Each object is visited only once.
    void checkAncestry() const {
        constexpr std::size_t unknown = 0;
        constexpr std::size_t beingFollowed = ~std::size_t{0};
        std::vector<std::size_t> depths(objects_.size(), unknown);
        for (ObjectId start = 0; start < objects_.size(); ++start) {
            // Climb to the top, or to an object whose depth is known. Meeting this climb's own trail means a cycle.
            std::vector<ObjectId> chain;
            ObjectId id = start;
            while (id != noObject && depths[id] == unknown) {
                depths[id] = beingFollowed;
                chain.push_back(id);
                id = objects_[id].parent;
            }
            if (id != noObject && depths[id] == beingFollowed)
                failAt(id, "parent",
                       fmt::format("{} is its own ancestor: its parents form a cycle", inQuotes(objects_[id].name)));

            // Come down again, and note each depth on the way.
            std::size_t depth = id == noObject ? 0 : depths[id];
            std::reverse(chain.begin(), chain.end());
            for (const ObjectId link : chain) {
                ++depth;
                depths[link] = depth;
                if (depth > maxDepth)
                    failAt(link, "parent", "the hierarchy is deeper than the limit of " + withCommas(maxDepth));
            }
        }
    }

    void checkCopies(std::size_t limit) const {
        if (repeats_.empty() || countWithCopies(objects_, repeats_) <= static_cast<double>(limit)) return;
        const auto largest = std::max_element(repeats_.begin(), repeats_.end(),
                                              [](const Repeat& a, const Repeat& b) { return a.total() < b.total(); });
        failAt(largest->object, "repeat",
               fmt::format("with its copies, the scene passes the limit of {} objects", withCommas(limit)));
    }

    void readBody(ObjectId id) {
        const auto firstPart = static_cast<ObjectId>(objects_.size());
        bodies_.read(tables_[id], objects_, id, {parentsWithJoints_.contains(objects_[id].name)});
        if (objects_[id].rig) partsOfModel_[id] = {firstPart, static_cast<ObjectId>(objects_.size())};
        if (objects_.size() > maxObjectsWithModelParts)
            failAt(id, "model",
                   fmt::format("with the parts of its models and mirrors, the scene passes the limit of {} objects",
                               withCommas(maxObjectsWithModelParts)));
    }

    /// The parts and bones of an object's model. The names hold until another object is added.
    std::map<std::string_view, ObjectId> partsByName(ObjectId whole) const {
        std::map<std::string_view, ObjectId> parts;
        const auto range = partsOfModel_.find(whole);
        if (range == partsOfModel_.end()) return parts;
        for (ObjectId part = range->second.first; part < range->second.end; ++part)
            if (!objects_[part].partName.empty()) parts[objects_[part].partName] = part;
        return parts;
    }

    /// Moves an object from its parent to one of that model's parts.
    void readJoint(ObjectId id) {
        const auto joint = tables_[id]["joint"];
        if (!joint) return;
        const ObjectId parent = objects_[id].parent;
        const bool modelIsMissing = parent != noObject && tables_[parent]["model"] && !objects_[parent].rig;
        if (modelIsMissing) return;  // which is tolerated in recovered work
        objects_[id].parent = jointNamedBy(*joint, partsByName(parent));

        std::size_t depth = 0;
        for (ObjectId above = id; above != noObject; above = objects_[above].parent) ++depth;
        if (depth > maxDepth) joint->fail("the hierarchy is deeper than the limit of " + withCommas(maxDepth));
    }

    /// Each skin that moves needs a mesh of its own, in every frame.
    void checkSkins() const {
        std::size_t vertices = 0;
        for (const Object& object : objects_) {
            if (!object.skin) continue;
            vertices += object.mesh->levels.front().endVertex;
            if (vertices > maxBentVertices)
                tables_.back().fail(fmt::format("the scene's moving skins have more than the limit of {} vertices",
                                                withCommas(maxBentVertices)));
        }
    }

    /// Each scale in a hierarchy may be in range, and their product still be too large or too small for GL's floats.
    void checkScale(const Hierarchy& hierarchy, ObjectId id) const {
        constexpr double largest = 1e15;
        const Matrix toWorld = hierarchy.meshToWorld(id);
        if (hierarchy.movesWithClock(id) && determinant(toWorld) == 0) return;  // it may grow from nothing
        const Bounds& bounds = hierarchy.tree().nodeOf(id).own;
        const bool scaleFits = std::isnormal(determinant(toWorld)) && maxStretch(toWorld) < largest &&
                               maxStretch(inverse(toWorld)) < largest;
        const bool positionFits = bounds.empty() || bounds.farthestFrom(origin) < largest;
        if (!scaleFits || !positionFits)
            failAt(id, "scale",
                   fmt::format("with its parents' scales, {} is too large or too small to draw",
                               inQuotes(hierarchy[id].name)));
    }

    /// Fails at the line of that key, or at the object's first line if it has no such key.
    [[noreturn]] void failAt(ObjectId id, std::string_view key, const std::string& cause) const {
        tables_[id][key].value_or(tables_[id]).fail(cause);
    }

    BodyReader bodies_;
    Loading& loading_;
    std::vector<Repeat> repeats_;
    std::vector<TomlValue> tables_;
    std::set<std::string> parentsWithJoints_;
    std::vector<Object> objects_;
    std::unordered_map<ObjectId, IdRange> partsOfModel_;
    std::unordered_map<std::string, ObjectId> idOfName_;
};

}  // namespace

Hierarchy readObjects(const TomlValue& file, Shading shading, Loading& loading) {
    return ObjectReader(file, shading, loading).read();
}

}  // namespace mirrorlab
