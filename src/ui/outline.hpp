#pragma once

#include <set>

#include "ui/workbench.hpp"

namespace mirrorlab {

/// The hierarchy as a list, with branches that fold. It is made anew only when something changes it.
class Outline {
public:
    struct Row {
        ObjectId object;
        int depth = 0;
        bool hasChildren = false, isOpen = false;
    };

    /// With a search, all objects whose names hold it. Otherwise the branches open, to show a new selection.
    const std::vector<Row>& rowsFor(const Workbench& bench, const std::string& search);
    void switchBranch(const Object& object);

private:
    bool isOpen(const Hierarchy& objects, ObjectId id) const;
    void addBranch(const Hierarchy& objects, ObjectId id, int depth);

    std::vector<Row> rows_;
    std::set<std::string> switched_;  // a model starts folded, and anything else open
    std::optional<std::size_t> reading_;
    ObjectId selected_ = noObject;
    std::string search_;
};

}  // namespace mirrorlab
