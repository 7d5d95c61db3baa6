#pragma once

#include <set>

#include "edit/edit_session.hpp"

namespace mirrorlab {

/// The hierarchy as a list, with branches that fold. It is made anew only when something changes it.
class Outline {
public:
    struct Row {
        ObjectId object;
        int depth = 0;
        bool hasChildren = false;
        bool isOpen = false;
    };

    /// With a search: all the objects whose names hold it. Without one: the tree, opened to show a new selection.
    const std::vector<Row>& rowsFor(const EditSession& session, const std::string& search);
    /// Folds an open branch, or opens a folded one.
    void toggleBranch(const EditSession& session, ObjectId id);

private:
    bool isOpen(const EditSession& session, ObjectId id) const;
    void reveal(const EditSession& session, ObjectId id);
    void addBranch(const EditSession& session, ObjectId id, int depth);
    void addMatches(const Hierarchy& objects, const std::string& search);

    std::vector<Row> rows_;
    std::set<LastingId> toggled_;  // a model starts folded, and anything else open

    // What the rows were made for.
    std::optional<std::size_t> revision_;
    ObjectId selected_ = noObject;
    ObjectId parentOfSelected_ = noObject;
    std::string search_;
};

}  // namespace mirrorlab
