#include "edit/lasting_ids.hpp"

#include <algorithm>

#include "edit/object_edits.hpp"

namespace mirrorlab {

LastingId TableIds::lastingIdOf(const Hierarchy& objects, ObjectId id) const {
    return {ids_->at(ownerOf(objects, id)), objects[originalOf(objects, id)].partName};
}

ObjectId TableIds::find(const Hierarchy& objects, const LastingId& wanted) const {
    const auto table = std::find(ids_->begin(), ids_->end(), wanted.table);
    if (table == ids_->end()) return noObject;
    const auto owner = static_cast<ObjectId>(table - ids_->begin());
    if (wanted.partName.empty()) return owner;

    for (const ObjectId member : objects.family(owner)) {
        const bool isOriginal = originalOf(objects, member) == member;
        if (isOriginal && lastingIdOf(objects, member) == wanted) return member;
    }
    return noObject;
}

TableIds TableIds::afterEdit(std::span<const ObjectId> removed, const Hierarchy& objects, TableId& nextId) const {
    std::vector<TableId> ids;
    for (ObjectId place = 0; place < ids_->size(); ++place)
        if (!std::binary_search(removed.begin(), removed.end(), place)) ids.push_back((*ids_)[place]);

    const std::size_t count = tableCountOf(objects);
    while (ids.size() < count) {
        ids.push_back(nextId);
        ++nextId;
    }

    TableIds result = *this;
    if (ids != *ids_) result.ids_ = std::make_shared<const std::vector<TableId>>(std::move(ids));
    return result;
}

}  // namespace mirrorlab
