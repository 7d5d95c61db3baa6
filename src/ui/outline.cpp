#include "ui/outline.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace mirrorlab {

bool Outline::isOpen(const EditSession& session, ObjectId id) const {
    const Hierarchy& objects = session.objects();
    const auto isPart = [&](ObjectId child) { return !objects[child].partName.empty(); };
    const auto children = objects.childrenOf(id);
    const bool startsOpen = std::none_of(children.begin(), children.end(), isPart);
    return toggled_.contains(session.lastingIdOf(id)) ? !startsOpen : startsOpen;
}

void Outline::toggleBranch(const EditSession& session, ObjectId id) {
    const LastingId branch = session.lastingIdOf(id);
    if (toggled_.contains(branch))
        toggled_.erase(branch);
    else
        toggled_.insert(branch);
    revision_.reset();
}

void Outline::reveal(const EditSession& session, ObjectId id) {
    const Hierarchy& objects = session.objects();
    for (ObjectId ancestor = objects[id].parent; ancestor != noObject; ancestor = objects[ancestor].parent)
        if (!isOpen(session, ancestor)) toggleBranch(session, ancestor);
}

void Outline::addBranch(const EditSession& session, ObjectId id, int depth) {
    const Hierarchy& objects = session.objects();
    const auto isListed = [&](ObjectId child) { return objects[child].original == noObject; };
    for (const ObjectId child : objects.childrenOf(id)) {
        if (!isListed(child)) continue;
        const auto below = objects.childrenOf(child);
        const bool hasChildren = std::any_of(below.begin(), below.end(), isListed);
        rows_.push_back({child, depth, hasChildren, hasChildren && isOpen(session, child)});
        if (rows_.back().isOpen) addBranch(session, child, depth + 1);
    }
}

void Outline::addMatches(const Hierarchy& objects, const std::string& search) {
    const std::string wanted = foldedName(search);
    for (ObjectId id = 0; id < objects.size(); ++id)
        if (objects[id].original == noObject && foldedName(objects[id].name).find(wanted) != std::string::npos)
            rows_.push_back({id});
}

const std::vector<Outline::Row>& Outline::rowsFor(const EditSession& session, const std::string& search) {
    const ObjectId selected = session.selectedObject();
    const ObjectId parent = selected == noObject ? noObject : session.objects()[selected].parent;
    if (selected != noObject && (selected != selected_ || parent != parentOfSelected_)) reveal(session, selected);
    selected_ = selected;
    parentOfSelected_ = parent;
    if (revision_ == session.committedRevision() && search_ == search) return rows_;

    revision_ = session.committedRevision();
    search_ = search;
    rows_.clear();
    if (search.empty())
        addBranch(session, noObject, 0);
    else
        addMatches(session.objects(), search);
    return rows_;
}

}  // namespace mirrorlab
