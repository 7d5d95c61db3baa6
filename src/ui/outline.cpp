#include "ui/outline.hpp"

#include "text/unicode.hpp"

namespace mirrorlab {

bool Outline::isOpen(const Hierarchy& objects, ObjectId id) const {
    const auto children = objects.childrenOf(id);
    const bool isModel =
        std::any_of(children.begin(), children.end(), [&](ObjectId child) { return !objects[child].partName.empty(); });
    return isModel == switched_.contains(objects[id].name);
}

void Outline::switchBranch(const Object& object) {
    if (switched_.erase(object.name) == 0) switched_.insert(object.name);
    reading_.reset();
}

void Outline::addBranch(const Hierarchy& objects, ObjectId id, int depth) {
    const auto isListed = [&](ObjectId child) { return objects[child].original == noObject; };
    for (const ObjectId child : objects.childrenOf(id)) {
        if (!isListed(child)) continue;
        const auto below = objects.childrenOf(child);
        const bool hasChildren = std::any_of(below.begin(), below.end(), isListed);
        rows_.push_back({child, depth, hasChildren, hasChildren && isOpen(objects, child)});
        if (rows_.back().isOpen) addBranch(objects, child, depth + 1);
    }
}

const std::vector<Outline::Row>& Outline::rowsFor(const Workbench& bench, const std::string& search) {
    const Hierarchy& objects = bench.scene.objects;
    if (std::exchange(selected_, bench.selected) != bench.selected && selected_ != noObject)
        for (ObjectId id = objects[selected_].parent; id != noObject; id = objects[id].parent)
            if (!isOpen(objects, id)) switchBranch(objects[id]);
    if (reading_ == bench.readings && search_ == search) return rows_;

    reading_ = bench.readings;
    search_ = search;
    rows_.clear();
    if (search.empty()) addBranch(objects, noObject, 0);
    const std::string wanted = foldedName(search);
    for (ObjectId id = 0; !search.empty() && id < objects.size(); ++id)
        if (objects[id].original == noObject && foldedName(objects[id].name).find(wanted) != std::string::npos)
            rows_.push_back({id});
    return rows_;
}

}  // namespace mirrorlab
